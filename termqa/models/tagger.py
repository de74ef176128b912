"""Parts of speech, from spaCy."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from importlib.metadata import version
from itertools import pairwise

import numpy as np

from termqa.languages.words import Words
from termqa.models.downloads import tagger_folder, tagger_version
from termqa.support.arrays import Ints
from termqa.support.cache import Cache
from termqa.support.progress import Progress

STAGE = "Finding terms"
_LONGEST_PIECE = 400
_PIECES_PER_BATCH = 128
_MOST_THREADS = 4


class Tag(IntEnum):
    UNTAGGED = 0
    NOUN = 1
    VERB = 2
    OTHER = 3
    ADJECTIVE = 4
    ADVERB = 5
    PARTICLE = 6


_PENN_PREFIXES = {"NN": Tag.NOUN, "VB": Tag.VERB, "JJ": Tag.ADJECTIVE, "RB": Tag.ADVERB, "RP": Tag.PARTICLE}


def tag(words: Words, cache: Cache, progress: Progress) -> Ints:
    """A `Tag` for every word."""
    pieces = [
        (first, min(first + _LONGEST_PIECE, stop))
        for start, stop in pairwise(words.bounds.tolist())
        for first in range(start, stop, _LONGEST_PIECE)
    ]
    model = f"tags {tagger_version(progress)} spacy {version('spacy')} {_PENN_PREFIXES}"
    spaced = words.precedes(words.start > np.roll(words.end, 1)).tolist()
    sentences = [(words.spelled(first, stop), spaced[first:stop]) for first, stop in pieces]
    keys = [cache.key(model, [*spelled, str(spaces)]) for spelled, spaces in sentences]
    known = cache.get(keys)
    if new := {key: sentence for key, sentence in zip(keys, sentences, strict=True) if key not in known}:
        fresh = dict(zip(new, _run_tagger(list(new.values()), progress), strict=True))
        cache.put(fresh)
        known |= fresh
    tags = bytearray(len(words.stem))
    for key, (first, stop) in zip(keys, pieces, strict=True):
        tags[first:stop] = known[key]
    return np.frombuffer(tags, np.int8)


def _run_tagger(sentences: list[tuple[list[str], list[bool]]], progress: Progress) -> Iterator[bytes]:
    import spacy
    from spacy.tokens import Doc
    from thinc.api import NumpyOps
    from threadpoolctl import threadpool_limits

    pipeline = spacy.load(tagger_folder(), exclude=["parser", "senter", "ner", "lemmatizer", "attribute_ruler"])
    for _, component in pipeline.pipeline:
        for layer in component.model.walk() if hasattr(component, "model") else ():
            layer.ops = NumpyOps(use_blis=False)  # NumPy multiplies matrices about twice as fast.

    def tag_batch(start: int) -> list[bytes]:
        # Our own words, since spaCy's tokenizer cuts "ID" and placeholders apart.
        documents = [Doc(pipeline.vocab, *sentence) for sentence in sentences[start : start + _PIECES_PER_BATCH]]
        return [
            bytes(_PENN_PREFIXES.get(token.tag_[:2], Tag.OTHER) for token in document)
            for document in pipeline.pipe(documents)
        ]

    starts = range(0, len(sentences), _PIECES_PER_BATCH)
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        for start, batch in zip(starts, pool.map(tag_batch, starts), strict=True):
            progress(STAGE, start / len(sentences))
            yield from batch
