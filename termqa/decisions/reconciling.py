"""New decisions set against those in force, whatever inflection each of them names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import pandas as pd

from termqa.decisions.records import COLUMNS, MEANING_KINDS, Decision, DecisionKind, Label
from termqa.languages.english.keys import term_key
from termqa.languages.folding import FINAL_MARKS
from termqa.languages.phrases import locator
from termqa.languages.variants import same_translation

_LONGEST_INNER_TERM = 6
_EXCUSING = (DecisionKind.NOT_A_TERM, DecisionKind.MERGE, DecisionKind.TWO_MEANINGS)


@dataclass
class Reconciled:
    new: list[Decision] = field(default_factory=list)
    known: list[Decision] = field(default_factory=list)
    conflicts: list[tuple[Decision, Decision]] = field(default_factory=list)
    """One in force, and an incoming one that would replace it or change what it asks for."""

    def changes(self, overwrite: bool) -> list[Decision]:
        """What to record."""
        conflicts = self.conflicts if overwrite else []
        withdrawals = [ours.withdrawn() for ours, theirs in conflicts if _replaces(theirs, ours)]
        taken = [*self.new, *(theirs for _, theirs in conflicts)]
        return list(dict.fromkeys(withdrawals + sorted(taken, key=lambda each: each.is_dismissal)))

    def conflict_table(self) -> pd.DataFrame:
        rows = [
            (*theirs.subject[:5], _verdict(ours, beside=theirs), _verdict(theirs, beside=ours))
            for ours, theirs in self.conflicts
        ]
        return pd.DataFrame(rows, columns=[*COLUMNS[:5], "ours", "theirs"], dtype="str")


def reconcile(current: Iterable[Decision], incoming: Iterable[Decision]) -> Reconciled:
    standing, reconciled, earlier = Standing(current), Reconciled(), Standing(())
    for theirs in incoming:
        # In a file too, a preference overrules the dismissals before it.
        for overruled in (each for each in earlier.replaced_by(theirs) if each.is_dismissal):
            reconciled.new = [each for each in reconciled.new if each != overruled]
        earlier.add(theirs)
        twins = [ours for ours in standing.about(theirs) if _same_question(ours, theirs) and _agree(ours, theirs)]
        # Forms that were split apart can rightly have different labels.
        if theirs in twins:
            reconciled.known.append(theirs)
        elif opposed := [] if twins else standing.opposed_to(theirs):
            reconciled.conflicts += [(ours, theirs) for ours in opposed]
        elif twins and (not theirs.note or any(ours.note for ours in twins)):
            reconciled.known.append(theirs)
        else:
            reconciled.new.append(theirs)
    return reconciled


def topic(term: str) -> str:
    """The same for every decision about a term, or about a segment of its words."""
    return term_key(term.rstrip(FINAL_MARKS))


class Standing:
    """Decisions in force, by what they are about."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self._by_topic: dict[tuple[str, str], list[Decision]] = {}
        for decision in decisions:
            self.add(decision)

    def add(self, decision: Decision) -> None:
        self._by_topic.setdefault((decision.language_pair, topic(decision.term)), []).append(decision)

    def about(self, decision: Decision) -> list[Decision]:
        return self._by_topic.get((decision.language_pair, topic(decision.term)), [])

    def replaced_by(self, new: Decision) -> list[Decision]:
        """Those that cannot stand beside a new decision."""
        return [old for old in self.about(new) if _replaces(new, old)]

    def opposed_to(self, theirs: Decision) -> list[Decision]:
        """Those that someone else's decision would replace, or whose corrections it would change."""
        same_topic = [
            ours for ours in self.about(theirs) if _replaces(theirs, ours) or _changes_corrections(theirs, ours)
        ]
        return same_topic + list(self._overruled_inside(theirs))

    def _overruled_inside(self, theirs: Decision) -> Iterator[Decision]:
        """The preferences for terms inside a longer one, whose preferred translation lacks theirs."""
        words = topic(theirs.term).split() if theirs.is_preference else []
        for length in range(1, min(len(words), _LONGEST_INNER_TERM + 1)):
            for inner in dict.fromkeys(" ".join(words[at : at + length]) for at in range(len(words) - length + 1)):
                for ours in self._by_topic.get((theirs.language_pair, inner), []):
                    applies = ours.kind == DecisionKind.PREFER and _share_a_product(ours, theirs)
                    if applies and not locator(ours.language).find(theirs.value, ours.value):
                        yield ours


def _same_question(one: Decision, other: Decision) -> bool:
    kinds = {one.kind, other.kind}
    if kinds <= set(MEANING_KINDS):
        return _are_about_the_same_two(one, other)
    if len(kinds) > 1 and kinds != {DecisionKind.ADD_TERM, DecisionKind.NOT_A_TERM}:
        return False
    if (one.product.casefold(), one.context) != (other.product.casefold(), other.context):
        return False
    if one.kind == DecisionKind.SPLIT:
        return one.translation.lower() == other.translation.lower()
    return same_translation(one.language, one.translation, other.translation)


def _are_about_the_same_two(one: Decision, other: Decision) -> bool:
    same = one.language.same_family
    is_reversed = same(one.translation, other.value) and same(one.value, other.translation)
    return is_reversed or same(one.translation, other.translation)


def _agree(one: Decision, other: Decision) -> bool:
    return (one.kind, one.value) == (other.kind, other.value)


def _replaces(new: Decision, old: Decision) -> bool:
    """A preference would do nothing beside a dismissal or "not a term"."""
    sets_aside = old.is_dismissal or old.kind == DecisionKind.NOT_A_TERM
    return _same_question(new, old) or (new.is_preference and sets_aside and _bears_on(new, old))


def _changes_corrections(theirs: Decision, ours: Decision) -> bool:
    if not (ours.is_preference and _bears_on(ours, theirs)):
        return False
    if theirs.chosen and same_translation(ours.language, theirs.chosen, ours.value):
        return False
    if theirs.is_preference:
        # A product's own preference outranks a general one, and a segment's that of its term.
        return bool(theirs.product) or (theirs.is_of_segment and not ours.product)
    if theirs.kind == DecisionKind.LABEL:
        return theirs.value == Label.INVALID
    return theirs.is_synonym or theirs.is_dismissal or theirs.kind in _EXCUSING


def _bears_on(preference: Decision, other: Decision) -> bool:
    """Whether some place can be under both."""
    if not _share_a_product(preference, other):
        return False
    if not preference.is_of_segment:
        return True
    return other.is_of_segment and (other.is_dismissal or other.context == preference.context)


def _share_a_product(one: Decision, other: Decision) -> bool:
    return not one.product or not other.product or one.product.casefold() == other.product.casefold()


def _verdict(decision: Decision, beside: Decision) -> str:
    """The value alone, where both answer one question."""
    if decision.kind in (DecisionKind.ADD_TERM, DecisionKind.NOT_A_TERM) or decision.is_dismissal:
        return decision.kind
    if _same_question(decision, beside) and decision.kind not in MEANING_KINDS:
        return decision.value
    said = decision.chosen or f"{decision.translation} as {decision.value}"
    return f"{decision.kind} {said} for “{decision.term}” in {decision.product or 'all products'}"
