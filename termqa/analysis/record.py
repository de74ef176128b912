"""What is kept of the slow half of the method."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import pandas as pd

from termqa.analysis.settings import Settings
from termqa.analysis.term_kinds import TermKind
from termqa.support.arrays import Bools

RELATIONS = ("rival", "free_wording", "other_meaning", "form")
"""What is left to 1 is the probability that one of the two is misaligned."""
SIGNS = ("typo", "english")
RIVAL_COLUMNS = dict.fromkeys(RELATIONS, "float32") | dict.fromkeys(SIGNS, "bool")


def with_kinds(terms: pd.DataFrame) -> pd.DataFrame:
    """Terms that were stored without their kind were all aligned and grouped as compound nouns."""
    return terms if "kind" in terms else terms.assign(kind=TermKind.COMPOUND.value)


def no_rivals() -> pd.DataFrame:
    return _empty("pair other", **RIVAL_COLUMNS)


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
    """`term`, and its `kind`."""
    occurrences: pd.DataFrame
    """`segment`, `term`, `source_start`, `source_end`, and the aligned `pair`, `target_start` and `target_end`."""
    pairs: pd.DataFrame
    """`term`, `translation`, `count`, `phrase_count` (the translation in all targets), and mean `confidence`."""
    forms: pd.DataFrame
    """`pair`, `form`: each way in which the corpus inflects a pair's translation."""
    sightings: pd.DataFrame
    """`occurrence`, `pair`, `target_start`, `target_end`: where a target has any translation of its term."""
    rivals: pd.DataFrame = field(default_factory=no_rivals)
    """For a word's `pair` and a commoner `other`, the probability of each of the `RELATIONS`, and the `SIGNS`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "terms", with_kinds(self.terms))

    @cached_property
    def is_word(self) -> Bools:
        """By term number."""
        return (self.terms["kind"] != TermKind.COMPOUND).to_numpy()

    @cached_property
    def in_index(self) -> Bools:
        """By term number, whether it counts in the paper's index."""
        is_noun = (self.terms["kind"] == TermKind.NOUN).to_numpy()
        return ~self.is_word | (is_noun & self.summary.settings.single_nouns)

    @cached_property
    def product(self) -> pd.Series:
        """The product of each segment, as categories, which group quickly."""
        return self.segments["product"].astype("category")


TABLES = ("segments", "terms", "occurrences", "pairs", "forms", "sightings", "rivals")


def without_terms(summary: Summary, segments: pd.DataFrame) -> Analysis:
    return Analysis(
        summary,
        segments,
        terms=_empty("", term="str", kind="str"),
        occurrences=_empty("segment term source_start source_end pair target_start target_end", confidence="float"),
        pairs=_empty("term count phrase_count", translation="str", confidence="float"),
        forms=_empty("pair", form="str"),
        sightings=_empty("occurrence pair target_start target_end"),
    )


def _empty(numbers: str, **others: str) -> pd.DataFrame:
    types = dict.fromkeys(numbers.split(), "int64") | others
    return pd.DataFrame(columns=list(types)).astype(types)
