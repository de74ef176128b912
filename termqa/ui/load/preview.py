"""Reads uploads as the analysis will, and keeps only what the preview shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from termqa.corpus import FileReport, ReadOptions, read_corpus
from termqa.progress import Progress, silent
from termqa.sides import EnglishIsTarget, require_english_source
from termqa.workspace.runs import Runs, Upload

_ROWS = 5


@dataclass(frozen=True)
class Preview:
    source_lang: str
    target_lang: str
    reports: list[FileReport]
    segments: int
    products: int
    examples: pd.DataFrame
    needs_swap: bool


def read_preview(runs: Runs, uploads: Sequence[Upload], options: ReadOptions, progress: Progress = silent) -> Preview:
    with runs.on_disk(uploads) as paths:
        corpus = read_corpus(paths, options, progress)
    needs_swap = False
    try:
        require_english_source(corpus)
    except EnglishIsTarget:
        needs_swap = True
    segments = corpus.segments
    return Preview(
        corpus.source_lang,
        corpus.target_lang,
        corpus.reports,
        len(segments),
        segments["product"].nunique(),
        segments.iloc[:: max(1, len(segments) // _ROWS)].head(_ROWS).copy(),
        needs_swap,
    )
