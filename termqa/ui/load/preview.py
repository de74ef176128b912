"""Reads uploads as the analysis will, and keeps only what the preview shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from termqa import (
    EnglishIsTarget,
    FileReport,
    Progress,
    ReadOptions,
    Upload,
    Workspace,
    english_first,
    read_corpus,
    require_plausible,
)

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
    options: ReadOptions
    """Those that it was read with."""


def read_preview(workspace: Workspace, uploads: Sequence[Upload], options: ReadOptions, progress: Progress) -> Preview:
    with workspace.runs.on_disk(uploads) as paths:
        corpus = read_corpus(paths, options, progress)
        languages = [tag for report in corpus.reports for tag in report.languages]
        # A memory of several languages may call another its source. Terms are found in English.
        if (
            not options.source_lang
            and _has_english(languages)
            and not _has_english([corpus.source_lang, corpus.target_lang])
        ):
            options = replace(options, source_lang="en")
            corpus = read_corpus(paths, options, progress)
    needs_swap = False
    try:
        english_first(corpus)
    except EnglishIsTarget:
        needs_swap = True
    require_plausible(corpus)
    segments = corpus.segments
    return Preview(
        corpus.source_lang,
        corpus.target_lang,
        corpus.reports,
        len(segments),
        segments["product"].nunique(),
        segments.iloc[:: max(1, len(segments) // _ROWS)].head(_ROWS).copy(),
        needs_swap,
        options,
    )


def _has_english(tags: list[str]) -> bool:
    return any(tag.partition("-")[0] == "en" for tag in tags)
