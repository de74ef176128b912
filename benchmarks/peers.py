"""Print the seconds that a peer needs for a corpus. Loading, reading and word splitting are not counted."""

import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from termqa import read_corpus
from termqa.languages import get_language
from termqa.models.downloads import encoder_folder, tagger_folder

SIMALIGN_SAMPLE = 300


def simalign(segments: pd.DataFrame, language: str) -> float:
    """Its defaults, on a random sample, scaled to the corpus."""
    from simalign import SentenceAligner

    aligner = SentenceAligner(str(encoder_folder("google-bert/bert-base-multilingual-cased")))
    sample = segments.sample(SIMALIGN_SAMPLE, random_state=0)
    pairs = list(zip(_spaced(sample["source"], "en"), _spaced(sample["target"], language), strict=True))
    start = time.perf_counter()
    for source, target in pairs:
        aligner.get_word_aligns(source, target)
    return (time.perf_counter() - start) * len(segments) / SIMALIGN_SAMPLE


def spacy(segments: pd.DataFrame, language: str) -> float:
    from spacy import load

    pipeline = load(tagger_folder(), exclude=["parser", "ner"])
    start = time.perf_counter()
    for _ in pipeline.pipe(segments["source"].unique()):
        pass
    return time.perf_counter() - start


def eflomal(segments: pd.DataFrame, language: str) -> float:
    from eflomal import Aligner

    sources, targets = _spaced(segments["source"], "en"), _spaced(segments["target"], language)
    with tempfile.TemporaryDirectory() as scratch:
        start = time.perf_counter()
        Aligner().align(sources, targets, f"{scratch}/forward", f"{scratch}/backward")
        return time.perf_counter() - start


def _spaced(texts: pd.Series, language: str) -> list[str]:
    words = get_language(language).words
    return [" ".join(text[start:end] for start, end, _ in words(text)) for text in texts.tolist()]


if __name__ == "__main__":
    corpus = read_corpus([Path(sys.argv[2])])
    peer = {peer.__name__: peer for peer in (simalign, spacy, eflomal)}[sys.argv[1]]
    print(peer(corpus.segments, corpus.target_lang))
