"""What a reviewer can decide.

Each method saves one step and returns its number for `undo`, or None if nothing changes.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.decisions.reconciling import Standing
from termqa.decisions.records import YES, Decision, DecisionKind, Label, as_cell, listed
from termqa.findings.kinds import KINDS
from termqa.findings.rules import conflict_of
from termqa.findings.status import Status
from termqa.results import Results
from termqa.support.errors import InputError


class Deciding(ABC):
    analysis: Analysis

    @property
    @abstractmethod
    def results(self) -> Results: ...

    @abstractmethod
    def record(self, decisions: Sequence[Decision]) -> int | None: ...

    def label(self, pairs: Iterable[tuple[str, str]], valid: bool | None) -> int | None:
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

    def prefer(self, term: str, translation: str, product: str = "", note: str = "") -> int | None:
        """Choose the translation of a term or segment for one product, or for all that have no choice of their own."""
        if not translation.strip():
            raise InputError("The preferred translation is missing.")
        return self._decide([self._new(DecisionKind.PREFER, term, "", product, translation, note)])

    def allow(self, term: str, translation: str, product: str = "", note: str = "") -> int | None:
        """Allow a synonym."""
        return self._decide([self._new(DecisionKind.SYNONYM, term, translation, product, YES, note)])

    def merge(self, term: str, translation: str, into: str) -> int | None:
        """Count one translation as another."""
        source, target = _pair(self.results, term, translation), _pair(self.results, term, into)
        if source == target:
            raise InputError(f"“{translation}” and “{into}” count as one translation already.")
        earlier = self._merges_of({source, target})
        return self.record([*_withdrawals(earlier), self._new(DecisionKind.MERGE, term, translation, value=into)])

    def split(self, term: str, form: str) -> int | None:
        """Count a form on its own, whether it was merged by you or as an inflection."""
        pair, matcher = _pair(self.results, term, form), self.results.matcher
        if merges := self._merges_of({pair}):
            return self.record(_withdrawals(merges))
        forms = {each.lower() for each, its in matcher.forms(matcher.term(term) or 0).items() if its == pair}
        if form.lower() not in forms or len(forms) < 2:
            raise InputError(f"“{form}” is not counted together with another form, so there is nothing to split.")
        return self._decide([self._new(DecisionKind.SPLIT, term, form, value=YES)])

    def reject_terms(self, terms: Iterable[str], note: str = "") -> int | None:
        """Mark as "not a term"."""
        return self._decide([self._new(DecisionKind.NOT_A_TERM, term, value=YES, note=note) for term in listed(terms)])

    def add_terms(self, terms: Iterable[str]) -> int | None:
        """Track terms in every later analysis of this language pair."""
        return self._decide(
            [self._new(DecisionKind.ADD_TERM, " ".join(term.split()), value=YES) for term in listed(terms)]
        )

    def prefer_in(self, finding_id: str, translation: str, product: str | None = None, note: str = "") -> int | None:
        """Choose the translation of what a finding is about, by default in its own product if it has one.

        A choice for all products replaces that of the finding's own, which would otherwise still hold there.
        """
        if not translation.strip():
            raise InputError("The preferred translation is missing.")
        decisions = self._choices(
            self._places_of(finding_id, translation, product).assign(text=translation), True, note
        )
        own = self.results.worklist.by_id(finding_id)["product"].iloc[0]
        standing = Standing(self.results.decisions)
        replaced = [old for new in decisions for old in standing.replaced_by(replace(new, product=own))]
        return self._decide(decisions, [] if product else replaced)

    def allow_in(self, finding_id: str, translation: str, product: str | None = None, note: str = "") -> int | None:
        """As `prefer_in`, for a synonym."""
        places = self._places_of(finding_id, translation, product)
        return self._decide(self._choices(places.assign(text=translation), False, note))

    def prefer_expected(self, ids: Iterable[str], note: str = "") -> int | None:
        """For each finding prefer its `expected` translation, in its own product. One that has none is skipped."""
        places = self._places(ids)
        # Each context of a whole segment has an expected translation of its own.
        places["text"] = places["expected_of_finding"].where(places["of_terms"], places["expected"])
        places = places[(places["text"] != "") & (places["expected_of_finding"] != "")]
        if places.empty:
            raise InputError("No translation is expected here, as after a tie. Open the finding, and choose one.")
        places = places.sort_values(["departs", "decided"], ascending=[False, True], kind="stable")
        return self._decide(self._choices(places.drop_duplicates(["finding", "context"]), True, note))

    def allow_variants(self, ids: Iterable[str], note: str = "") -> int | None:
        """Allow the departing translations of each finding as synonyms, unless they are forbidden."""
        places = self._places(ids)
        departing = places[places["departs"] & (places["variant"] != "")]
        if len(departing) and departing["forbidden"].all():
            raise InputError("The glossary forbids these translations, so they cannot be allowed.")
        allowed = departing[~departing["forbidden"]]
        return self._decide(self._choices(allowed.assign(text=allowed["variant"]), False, note))

    def dismiss(self, ids: Iterable[str], note: str = "") -> int | None:
        """Set findings aside, until they have a variant that they do not have now."""
        worklist = self.results.worklist
        findings = worklist.by_id(ids)
        changing = findings[(findings["status"] != Status.DISMISSED) | (findings["note"] != note.strip())]
        if changing.empty and len(findings):
            return None
        seen = worklist.variants(changing).groupby("finding")["variant"].agg(lambda each: as_cell(sorted(each)))
        return self._decide(self._dismissals(changing.assign(value=seen), note))

    def reopen(self, ids: Iterable[str]) -> int | None:
        """Take back the dismissal of findings."""
        return self._decide(self._dismissals(self.results.worklist.by_id(ids).assign(value=""), ""))

    def withdraw(self, decisions: Iterable[Decision]) -> int | None:
        """Take back decisions of any kind, however long ago they were made."""
        return self.record(_withdrawals(decisions))

    def _decide(self, decisions: list[Decision], replaced: Sequence[Decision] = ()) -> int | None:
        if not decisions:
            raise InputError("There is nothing to decide in this selection.")
        results = self.results
        if conflict := next(filter(None, (conflict_of(each, results.glossary) for each in decisions)), None):
            raise InputError(f"{conflict} Choose another, or change the glossary.")
        standing = Standing(results.decisions)
        replaced = [*replaced, *(old for new in decisions for old in standing.replaced_by(new))]
        subjects = {new.subject for new in decisions}
        return self.record(
            _withdrawals(old for old in dict.fromkeys(replaced) if old.subject not in subjects) + decisions
        )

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

    def _places(self, ids: Iterable[str]) -> pd.DataFrame:
        """Those of the findings that are about translations, with the finding's `term` and `product`."""
        findings = self.results.worklist.by_id(ids)
        findings = findings[findings["kind"].isin([kind.id for kind in KINDS.values() if kind.of_translations])]
        about = findings[["term", "product"]].assign(
            of_terms=findings["kind"].isin([kind.id for kind in KINDS.values() if kind.of_terms]),
            expected_of_finding=findings["expected"],
        )
        return self.results.worklist.places.join(about, on="finding", how="inner")

    def _places_of(self, finding_id: str, translation: str, product: str | None) -> pd.DataFrame:
        """A segment may be at odds in several contexts, and a translation is meant for those that have it."""
        places = self._places(finding_id)
        having = places[places["variant"] == translation]
        places = having if len(having) else places
        return places if product is None else places.assign(product=product)

    def _choices(self, places: pd.DataFrame, is_preference: bool, note: str) -> list[Decision]:
        """A preference or a synonym for the `text` of each place."""
        choices = []
        for of_term, term, product, context, text in (
            places[["of_terms", "term", "product", "context", "text"]].drop_duplicates().to_numpy().tolist()
        ):
            if is_preference:
                kind = DecisionKind.PREFER if of_term else DecisionKind.PREFER_SEGMENT
                choices.append(replace(self._new(kind, term, "", product, text, note), context=context))
            else:
                kind = DecisionKind.SYNONYM if of_term else DecisionKind.SYNONYM_SEGMENT
                choices.append(replace(self._new(kind, term, text, product, YES, note), context=context))
        return choices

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
    return [each.withdrawn() for each in decisions]
