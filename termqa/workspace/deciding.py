"""What a reviewer can decide. Each method saves one step and returns its number, for `undo`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.decisions.reconciling import Standing
from termqa.decisions.records import YES, Decision, DecisionKind, Label, as_cell, listed
from termqa.findings.kinds import KINDS
from termqa.results import Results
from termqa.support.errors import InputError


class Deciding(ABC):
    analysis: Analysis

    @property
    @abstractmethod
    def results(self) -> Results: ...

    @abstractmethod
    def record(self, decisions: Sequence[Decision]) -> int: ...

    def label(self, pairs: Iterable[tuple[str, str]], valid: bool | None) -> int:
        """Label (term, translation) pairs, or with None leave them to the classifier."""
        results, pairs = self.results, list(pairs)
        own_pair = results.matcher.own_pair
        numbers = {_pair(results, *pair) for pair in pairs}
        # An earlier label may name the same pair in another inflection.
        earlier = [
            old
            for old in results.decisions
            if old.kind == DecisionKind.LABEL and own_pair(old.term, old.translation) in numbers
        ]
        value = Label.VALID if valid else Label.INVALID
        labels = [] if valid is None else [self._new(DecisionKind.LABEL, *pair, value=value) for pair in pairs]
        return self.record(_withdrawals(earlier) + labels)

    def prefer(self, term: str, translation: str, product: str = "", note: str = "") -> int:
        """Choose the translation of a term or segment for one product, or for all that have no choice of their own."""
        if not translation.strip():
            raise InputError("The preferred translation is missing.")
        return self._decide([self._new(DecisionKind.PREFER, term, "", product, translation, note)])

    def allow(self, term: str, translation: str, product: str = "", note: str = "") -> int:
        """Allow a synonym."""
        return self._decide([self._new(DecisionKind.SYNONYM, term, translation, product, YES, note)])

    def merge(self, term: str, translation: str, into: str) -> int:
        """Count one translation as another."""
        source, target = _pair(self.results, term, translation), _pair(self.results, term, into)
        if source == target:
            raise InputError(f"“{translation}” and “{into}” count as one translation already.")
        earlier = self._merges_of({source, target})
        return self.record([*_withdrawals(earlier), self._new(DecisionKind.MERGE, term, translation, value=into)])

    def split(self, term: str, form: str) -> int:
        """Count a form on its own, whether it was merged by you or as an inflection."""
        pair, matcher = _pair(self.results, term, form), self.results.matcher
        if merges := self._merges_of({pair}):
            return self.record(_withdrawals(merges))
        forms = {each.lower() for each, its in matcher.forms(matcher.term(term) or 0).items() if its == pair}
        if form.lower() not in forms or len(forms) < 2:
            raise InputError(f"“{form}” is not counted together with another form, so there is nothing to split.")
        return self._decide([self._new(DecisionKind.SPLIT, term, form, value=YES)])

    def reject_terms(self, terms: Iterable[str], note: str = "") -> int:
        """Mark as "not a term"."""
        return self._decide([self._new(DecisionKind.NOT_A_TERM, term, value=YES, note=note) for term in listed(terms)])

    def add_terms(self, terms: Iterable[str]) -> int:
        """Track terms in every later analysis of this language pair."""
        return self._decide(
            [self._new(DecisionKind.ADD_TERM, " ".join(term.split()), value=YES) for term in listed(terms)]
        )

    def prefer_expected(self, ids: Iterable[str], note: str = "") -> int:
        """For each finding prefer its `expected` translation, in its own product if it has one."""
        findings = self._of_translations(ids)
        rows = findings.loc[findings["expected"] != "", ["term", "product", "expected"]].to_numpy().tolist()
        return self._decide(
            [self._new(DecisionKind.PREFER, term, "", product, text, note) for term, product, text in rows]
        )

    def allow_variants(self, ids: Iterable[str], note: str = "") -> int:
        """Allow the departing translations of each finding as synonyms."""
        findings = self._of_translations(ids)
        places = self.results.worklist.places.join(findings[["term", "product"]], on="finding", how="inner")
        rows = places.loc[places["departs"] & (places["variant"] != ""), ["term", "variant", "product"]]
        cells = rows.drop_duplicates().to_numpy().tolist()
        return self._decide(
            [self._new(DecisionKind.SYNONYM, term, text, product, YES, note) for term, text, product in cells]
        )

    def dismiss(self, ids: Iterable[str], note: str = "") -> int:
        """Set findings aside, until they have a variant that they do not have now."""
        worklist = self.results.worklist
        findings = worklist.by_id(ids)
        seen = worklist.variants(findings).groupby("finding")["variant"].agg(lambda each: as_cell(sorted(each)))
        return self._decide(self._dismissals(findings.assign(value=seen), note))

    def reopen(self, ids: Iterable[str]) -> int:
        """Take back the dismissal of findings."""
        return self._decide(self._dismissals(self.results.worklist.by_id(ids).assign(value=""), ""))

    def withdraw(self, decisions: Iterable[Decision]) -> int:
        """Take back decisions of any kind, however long ago they were made."""
        return self.record(_withdrawals(decisions))

    def _decide(self, decisions: list[Decision]) -> int:
        if not decisions:
            raise InputError("There is nothing to decide in this selection.")
        standing = Standing(self.results.decisions)
        rivals = [old for new in decisions for old in standing.rivals(new) if old.subject != new.subject]
        return self.record(_withdrawals(rivals) + decisions)

    def _new(
        self, kind: str, term: str, translation: str = "", product: str = "", value: str = "", note: str = ""
    ) -> Decision:
        cells = (cell.strip() for cell in (term, translation, product, value, note))
        return Decision(self.analysis.summary.language_pair, kind, *cells)

    def _merges_of(self, pairs: set[int]) -> list[Decision]:
        """The merges that take one of these pairs away."""
        results = self.results
        merges = (each for each in results.decisions if each.kind == DecisionKind.MERGE)
        return [each for each in merges if results.matcher.own_pair(each.term, each.translation) in pairs]

    def _of_translations(self, ids: Iterable[str]) -> pd.DataFrame:
        findings = self.results.worklist.by_id(ids)
        return findings[findings["kind"].isin([kind.id for kind in KINDS.values() if kind.of_translations])]

    def _dismissals(self, findings: pd.DataFrame, note: str) -> list[Decision]:
        rows = findings[["kind", "term", "product", "value"]].to_numpy().tolist()
        return [
            self._new(DecisionKind.DISMISS + kind, term, "", product, value, note)
            for kind, term, product, value in rows
        ]


def _pair(results: Results, term: str, translation: str) -> int:
    if (number := results.matcher.own_pair(term, translation)) is None:
        raise InputError(f"This analysis has no pair of {term!r} and {translation!r}.")
    return number


def _withdrawals(decisions: Iterable[Decision]) -> list[Decision]:
    return [replace(each, value="", note="") for each in decisions]
