"""The fast half of the method: all that follows from an analysis, a classifier, decisions and a glossary."""

from collections.abc import Sequence
from functools import cached_property

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.counting import tables
from termqa.counting.counts import counts_of
from termqa.decisions.records import Decision, DecisionKind, in_force
from termqa.findings.kinds import KINDS
from termqa.findings.rules import Conflict
from termqa.findings.rulings import Rulings
from termqa.findings.worklist import Worklist
from termqa.glossary.entries import NO_GLOSSARY, Glossary
from termqa.languages.folding import fold_terms, folded
from termqa.scoring.seed import shipped_classifier
from termqa.scoring.validity import Classifier
from termqa.support.arrays import Bools
from termqa.support.scratch import NO_SCRATCH, Scratch


class Results:
    """Each table is worked out when first asked for. Treat them as read-only."""

    def __init__(
        self,
        analysis: Analysis,
        decisions: Sequence[Decision] = (),
        classifier: Classifier | None = None,
        glossary: Glossary | None = None,
        scratch: Scratch = NO_SCRATCH,
    ) -> None:
        self.analysis = analysis
        self.decisions = in_force(each for each in decisions if each.language_pair == analysis.summary.language_pair)
        self.classifier = classifier or shipped_classifier(analysis.summary.profile)
        self.glossary = glossary or NO_GLOSSARY
        self.counts = counts_of(analysis, self.decisions, self.classifier, scratch)
        self.matcher = self.counts.matcher

    @cached_property
    def rulings(self) -> Rulings:
        return Rulings(self.counts, self.decisions, self.glossary)

    @property
    def conflicts(self) -> list[Conflict]:
        """The preferences and synonyms that do not apply, since the glossary forbids them."""
        return self.rulings.rules.conflicts

    @cached_property
    def worklist(self) -> Worklist:
        return Worklist(self.rulings)

    @cached_property
    def findings(self) -> pd.DataFrame:
        """One row per finding, with its evidence. `worklist` is quicker where only some are shown."""
        return self.worklist.describe(self.worklist.findings)

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """One row per term and candidate translation, indexed by pair number."""
        return self.counts.pairs[self.counts.pairs["count"] > 0]

    @cached_property
    def terms(self) -> pd.DataFrame:
        """One row per term, indexed by term number, with the most segments to fix first."""
        return tables.term_table(self.counts, self.rulings.departures)

    @cached_property
    def products(self) -> pd.DataFrame:
        """One row per product, the lowest index first. One that repeats no term has no index."""
        return tables.product_table(self.counts)

    @cached_property
    def occurrences(self) -> pd.DataFrame:
        """One row per occurrence of any term, rejected and unaligned ones too."""
        return self.describe(self.counts.occurrences)

    @property
    def index(self) -> float:
        """The corpus index: the mean of the compound nouns' indices. NaN where none was counted twice."""
        return self._mean("index", self.analysis.in_index)

    @property
    def pooled_index(self) -> float:
        return self._mean("pooled_index", self.analysis.in_index)

    @property
    def word_index(self) -> float:
        """As `index`, over the words."""
        return self._mean("index", self.analysis.is_word)

    @cached_property
    def departs(self) -> pd.Series:
        """Which rows of `counts.occurrences` are to fix."""
        return self.rulings.departures > 0

    def to_fix(self, product: str) -> pd.Series:
        """By term number, how many segments of a product are to fix."""
        occurrences = self.counts.occurrences.assign(share=self.rulings.departures)
        return tables.segments_to_fix(occurrences[self.departs & (occurrences["product"] == product)])

    def breakdown(self, term: int) -> pd.DataFrame:
        """A term's translations by product, with the arithmetic of the HHI (the paper's Table 14)."""
        return tables.breakdown(self.counts, term)

    def meanings(self, term: int) -> pd.DataFrame:
        """A term's valid translations with their `count`, whether each is `doubtful`, and what names its `meaning`."""
        return tables.meanings(self.counts, term)

    def describe(self, occurrences: pd.DataFrame) -> pd.DataFrame:
        """Rows of `counts.occurrences` with their text."""
        return tables.with_text(self.counts, occurrences)

    def decisions_about(self, term: str, kind: str = "") -> list[Decision]:
        """All but the labels about a term, or about the `term` of a finding of some kind."""
        decisions = [each for each in self.decisions if each.kind != DecisionKind.LABEL]
        wanted, *keys = folded(KINDS[kind].fold if kind else fold_terms, [term, *(each.term for each in decisions)])
        about = [each for each, key in zip(decisions, keys, strict=True) if key == wanted]
        return about if kind and not KINDS[kind].of_terms else [each for each in about if not each.is_of_segment]

    def _mean(self, name: str, terms: Bools) -> float:
        indices = self.counts.indices[name]
        return float(indices[terms[indices.index]].mean())
