"""The preferences and synonyms in force, under what the glossary forbids."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from termqa.counting.counts import Counts
from termqa.decisions.records import Decision, DecisionKind
from termqa.glossary.entries import Glossary
from termqa.glossary.prohibitions import Breach, prohibitions
from termqa.languages.english.keys import term_key
from termqa.languages.folding import fold_segments, fold_terms, folded


class Subject(NamedTuple):
    """A term in one of its meanings, or a whole segment in its context."""

    text: str
    key: str
    is_segment: bool = False
    context: str = ""


class Verdict(NamedTuple):
    decision: int
    """The position of the preference that applies, or -1."""
    preferred: str
    note: str
    allowed: bool
    forbidden: bool
    is_for_another_meaning: bool
    """The preference is, and this meaning has none."""


class Conflict(NamedTuple):
    """A preference or a synonym that does not apply, since the glossary forbids it."""

    decision: Decision
    breach: Breach

    def __str__(self) -> str:
        verb = "preferred" if self.decision.is_preference else "allowed"
        return (
            f"“{self.decision.chosen}” cannot be {verb} for “{self.decision.term}”: "
            f"the glossary forbids “{self.breach.forbidden}” for “{self.breach.term}”."
        )


def conflict_of(decision: Decision, glossary: Glossary) -> Conflict | None:
    if not (decision.chosen and glossary):
        return None
    breach = prohibitions(glossary, decision.language).breach(decision.term, decision.chosen)
    return breach and Conflict(decision, breach)


class Rules:
    def __init__(self, decisions: Sequence[Decision], glossary: Glossary, counts: Counts) -> None:
        self.decisions, self._glossary, self._same = decisions, glossary, counts.matcher.same
        self._counts = counts
        self._apart: dict[str, list[Decision]] = {}
        for each in decisions:
            if each.kind == DecisionKind.TWO_MEANINGS:
                self._apart.setdefault(term_key(each.term), []).append(each)
        self.prohibitions = prohibitions(glossary, counts.matcher.language)
        self.conflicts: list[Conflict] = []
        self.by_term: dict[str, list[int]] = {}
        self.by_segment: dict[str, list[int]] = {}
        """The positions of the decisions, by key. A plain one is for a segment of its words as well."""
        numbers = [number for number, each in enumerate(decisions) if each.chosen]
        terms = [decisions[number].term for number in numbers]
        for number, as_term, as_segment in zip(
            numbers, folded(fold_terms, terms), folded(fold_segments, terms), strict=True
        ):
            if conflict := conflict_of(decisions[number], glossary):
                self.conflicts.append(conflict)
                continue
            self.by_segment.setdefault(as_segment, []).append(number)
            if not decisions[number].is_of_segment:
                self.by_term.setdefault(as_term, []).append(number)

    def preference(self, subject: Subject, product: str) -> int:
        """A meaning's own first, a product's before the general one, a segment's before a term's, then the latest."""
        preferences = [
            (self._is_for(each, subject), bool(each.product), each.is_of_segment, number)
            for number, each in self._applying(subject, product)
            if each.is_preference
        ]
        return max(preferences)[-1] if preferences else -1

    def judge(self, subject: Subject, product: str, variant: str) -> Verdict:
        accepted = [each.chosen for _, each in self._applying(subject, product) if each.is_synonym]
        number, preferred, note = self.preference(subject, product), "", ""
        if number >= 0 and self._are_apart(subject, variant, self.decisions[number].value):
            number = -1
        if number >= 0:
            preferred, note = self.decisions[number].value, self.decisions[number].note
            entry = self._glossary.entry(subject.text)
            approved = entry.approved if entry else ()
            # To choose among the glossary's translations is not to overrule the glossary.
            keeps_glossary = any(self._same(subject.text, preferred, each) for each in approved)
            accepted += [preferred, *(approved if keeps_glossary else ())]
        forbidden = bool(self.prohibitions.breach(subject.text, variant))
        allowed = bool(variant) and not forbidden and any(self._same(subject.text, variant, each) for each in accepted)
        is_for_another = number >= 0 and not self._is_for(self.decisions[number], subject)
        return Verdict(number, preferred, note, allowed, forbidden, is_for_another)

    def _is_for(self, preference: Decision, subject: Subject) -> bool:
        if subject.is_segment or not (subject.context or preference.context):
            return True
        if not preference.context:
            return self._counts.meaning_of(subject.text, preference.value) == subject.context
        # It is for a lesser meaning, which this analysis may lack.
        known = (
            text
            for text in (preference.context, preference.value)
            if self._counts.matcher.pair(subject.text, text) is not None
        )
        named = next(known, None)
        return named is not None and self._counts.meaning_of(subject.text, named) == subject.context

    def _are_apart(self, subject: Subject, variant: str, preferred: str) -> bool:
        """By the reviewer's word, which holds even where the analysis has only one of the two."""
        return any(
            self._same(subject.text, variant, one) and self._same(subject.text, preferred, other)
            for each in self._apart.get(subject.key, [])
            for one, other in ((each.translation, each.value), (each.value, each.translation))
        )

    def _applying(self, subject: Subject, product: str) -> Iterator[tuple[int, Decision]]:
        for number in (self.by_segment if subject.is_segment else self.by_term).get(subject.key, []):
            each = self.decisions[number]
            is_here = not each.is_of_segment or each.context == subject.context
            if is_here and each.product.casefold() in ("", product.casefold()):
                yield number, each
