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
from termqa.findings.kinds import OF_TERMS, OF_TRANSLATIONS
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

    def two_meanings(self, term: str, translation: str, other: str = "") -> int | None:
        """Say that a translation is for another meaning of a term than `other`, by default its commonest rival."""
        return self._decide([self._meaning(DecisionKind.TWO_MEANINGS, term, translation, other)])

    def same_meaning(self, term: str, translation: str, other: str = "") -> int | None:
        """Say that a translation means the same as `other`, by default the commonest, so that one of them should go."""
        return self._decide([self._meaning(DecisionKind.SAME_MEANING, term, translation, other)])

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
        places = self._places_of(finding_id, translation, product)
        decisions = self._choices(places, True, note)
        own = self.results.worklist.by_id(finding_id)["product"].iloc[0]
        standing = Standing(self.results.decisions)
        replaced = [old for new in decisions for old in standing.replaced_by(replace(new, product=own))]
        return self._decide(self._confirmations(places) + decisions, [] if product else replaced)

    def allow_in(self, finding_id: str, translation: str, product: str | None = None, note: str = "") -> int | None:
        """As `prefer_in`, for a synonym."""
        return self._decide(self._choices(self._places_of(finding_id, translation, product), False, note))

    def prefer_expected(self, ids: Iterable[str], note: str = "") -> int | None:
        """For each finding prefer its `expected` translation, in its own product. One that has none is skipped."""
        ids = listed(ids)
        places = self._places(ids)
        # Each context of a whole segment, and each meaning of a word, has an expected translation of its own.
        places["text"] = places["expected_of_finding"].where(
            places["of_terms"] & (places["context"] == ""), places["expected"]
        )
        worklist = self.results.worklist
        answers = {
            other: answer
            for number, expected in worklist.by_id(ids)[["expected"]].itertuples(name=None)
            for other, answer in worklist.answers(number, expected).items()
            if other != number
        }
        for name in ("text", "expected_of_finding"):
            places[name] = places["finding"].map(answers).astype("str").fillna(places[name])
        places = places[places["departs"] | (places["context"] == "") | ~places["of_terms"]]
        places = places[(places["text"] != "") & (places["expected_of_finding"] != "")]
        if places.empty:
            raise InputError("No translation is expected here, as after a tie. Open the finding, and choose one.")
        places = places.sort_values(["departs", "decided"], ascending=[False, True], kind="stable")
        choices = self._choices(places.drop_duplicates(["finding", "context"]), True, note)
        return self._decide(self._confirmations(places) + choices)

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
        findings = worklist.with_alike(worklist.by_id(ids))
        changing = findings[(findings["status"] != Status.DISMISSED) | (findings["note"] != note.strip())]
        if changing.empty and len(findings):
            return None
        seen = (
            worklist.variants(changing)
            .query("departs or not doubtful")
            .groupby("finding")["variant"]
            .agg(lambda each: as_cell(sorted(each)))
        )
        return self._decide(self._dismissals(changing.assign(value=seen), note))

    def reopen(self, ids: Iterable[str]) -> int | None:
        """Take back the dismissal of findings."""
        worklist = self.results.worklist
        return self._decide(self._dismissals(worklist.with_alike(worklist.by_id(ids)).assign(value=""), ""))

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
        worklist = self.results.worklist
        findings = worklist.with_alike(worklist.by_id(ids))
        findings = findings[findings["kind"].isin(OF_TRANSLATIONS)]
        about = findings[["term", "product"]].assign(
            of_terms=findings["kind"].isin(OF_TERMS),
            expected_of_finding=findings["expected"],
        )
        return self.results.worklist.places.join(about, on="finding", how="inner")

    def _places_of(self, finding_id: str, translation: str, product: str | None) -> pd.DataFrame:
        """With the `text` that each gets. A translation is meant for the contexts or meanings that have it."""
        worklist = self.results.worklist
        places = self._places(finding_id)
        answers = worklist.answers(worklist.by_id(finding_id).index[0], translation)
        places = places.assign(text=places["finding"].map(answers)).dropna(subset="text")
        has_it = (places["variant"] == places["text"]).groupby([places["finding"], places["context"]]).transform("any")
        places = places[has_it] if has_it.any() else places
        return places if product is None else places.assign(product=product)

    def _meaning(self, kind: str, term: str, translation: str, other: str) -> Decision:
        results = self.results
        pair = results.counts.regrouped.final[_pair(results, term, translation)]
        if not other:
            table = results.meanings(results.matcher.term(term) or 0)
            rest = table[table.index != pair]
            rivals = rest[rest["meaning"] == table["meaning"].get(pair)]
            other = next(iter([*rivals["translation"], *rest["translation"]]), translation)
        if results.matcher.same(term, translation, other):
            raise InputError(f"“{term}” needs a second translation to compare “{translation}” with.")
        return self._new(kind, term, translation, value=other)

    def _confirmations(self, places: pd.DataFrame) -> list[Decision]:
        """To prefer a translation in a doubtful finding is to say that its variants mean the same."""
        asked = places[places["doubtful"] & places["departs"]].drop_duplicates(["term", "variant"])
        matcher, confirmations = self.results.matcher, []
        for term, variant, *others in asked[["term", "variant", "text", "expected"]].to_numpy().tolist():
            main = self.results.counts.main_pair.get(matcher.term(term))
            for other in [*others, self.results.pairs["translation"].get(main, "")]:
                if matcher.pair(term, other) not in (None, matcher.pair(term, variant)):
                    confirmations.append(self._new(DecisionKind.SAME_MEANING, term, variant, value=other))
                    break
        return confirmations

    def _choices(self, places: pd.DataFrame, is_preference: bool, note: str) -> list[Decision]:
        """A preference or a synonym for the `text` of each place."""
        choices, meaning_of = [], self.results.counts.meaning_of
        for of_term, term, product, context, text in (
            places[["of_terms", "term", "product", "context", "text"]].drop_duplicates().to_numpy().tolist()
        ):
            if of_term and context == meaning_of(term, text) == meaning_of(term, ""):
                context = ""  # The commonest meaning needs no name.
            if is_preference:
                kind = DecisionKind.PREFER if of_term else DecisionKind.PREFER_SEGMENT
                choices.append(replace(self._new(kind, term, "", product, text, note), context=context))
            else:
                kind = DecisionKind.SYNONYM if of_term else DecisionKind.SYNONYM_SEGMENT
                choices.append(
                    replace(self._new(kind, term, text, product, YES, note), context="" if of_term else context)
                )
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
