"""Parts of speech, from spaCy."""

from enum import IntEnum

import numpy as np

from termqa.arrays import Ints
from termqa.models import tagger_folder
from termqa.progress import Progress
from termqa.words import Words

STAGE = "Finding terms"
_LONGEST_PIECE = 400


class Tag(IntEnum):
    UNTAGGED = 0
    NOUN = 1
    VERB = 2
    ADJECTIVE = 3
    OTHER = 4


_PENN_PREFIXES = {"NN": Tag.NOUN, "VB": Tag.VERB, "JJ": Tag.ADJECTIVE}


def tag(words: Words, texts: Ints, progress: Progress) -> Ints:
    """A `Tag` for every word; those outside the chosen texts stay untagged."""
    import spacy
    from spacy.tokens import Doc

    pipeline = spacy.load(tagger_folder(progress), exclude=["parser", "senter", "ner", "lemmatizer", "attribute_ruler"])
    pieces = [
        (first, min(first + _LONGEST_PIECE, stop))
        for start, stop in zip(words.bounds[texts].tolist(), words.bounds[texts + 1].tolist(), strict=True)
        for first in range(start, stop, _LONGEST_PIECE)
    ]
    # Our own words, since spaCy's tokenizer cuts "ID" and placeholders apart.
    documents = (Doc(pipeline.vocab, words=words.spelled(*piece)) for piece in pieces)
    tags = np.zeros(len(words.stem), np.int8)
    for done, document in enumerate(pipeline.pipe(documents, batch_size=128)):
        tags[slice(*pieces[done])] = [_PENN_PREFIXES.get(token.tag_[:2], Tag.OTHER) for token in document]
        if done % 512 == 0:
            progress(STAGE, done / len(pieces))
    return tags
