"""What is kept of the slow half of the method."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from termqa.analysis.settings import Settings


@dataclass(frozen=True)
class Summary:
    """What an analysis is of, and how it was made."""

    name: str
    created: str
    source_lang: str
    target_lang: str
    language_pair: str
    """Decisions are shared among the analyses that have the same one."""
    segments: int
    products: int
    settings: Settings
    profile: str
    versions: dict[str, str]
    """Of termqa and of the models, and the precision that was used."""
    files: list[dict[str, Any]] = field(default_factory=list)
    """How each file was read."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """What the aligners found. Nothing changes it. The tables refer to each other by row number, with -1 for none."""

    summary: Summary
    segments: pd.DataFrame
    """As in `Corpus.segments`."""
    terms: pd.DataFrame
    """`term`."""
    occurrences: pd.DataFrame
    """`segment`, `term`, `source_start`, `source_end`, and the aligned `pair`, `target_start` and `target_end`."""
    pairs: pd.DataFrame
    """`term`, `translation`, `count`, `phrase_count` (the translation in all targets), and mean `confidence`."""
    forms: pd.DataFrame
    """`pair`, `form`: each way in which the corpus inflects a pair's translation."""
    sightings: pd.DataFrame
    """`occurrence`, `pair`, `target_start`, `target_end`: where a target has any translation of its term."""

    @cached_property
    def product(self) -> pd.Series:
        """The product of each segment, as categories, which group quickly."""
        return self.segments["product"].astype("category")


TABLES = ("segments", "terms", "occurrences", "pairs", "forms", "sightings")


def without_terms(summary: Summary, segments: pd.DataFrame) -> Analysis:
    def empty(numbers: str, **others: str) -> pd.DataFrame:
        types = dict.fromkeys(numbers.split(), "int64") | others
        return pd.DataFrame(columns=list(types)).astype(types)

    return Analysis(
        summary,
        segments,
        terms=empty("", term="str"),
        occurrences=empty("segment term source_start source_end pair target_start target_end", confidence="float"),
        pairs=empty("term count phrase_count", translation="str", confidence="float"),
        forms=empty("pair", form="str"),
        sightings=empty("occurrence pair target_start target_end"),
    )
