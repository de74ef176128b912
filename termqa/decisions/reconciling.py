"""Incoming decisions set against those in force, whatever inflection each of them names."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import pandas as pd

from termqa.decisions.records import COLUMNS, Decision, DecisionKind
from termqa.languages import get_language
from termqa.languages.english.keys import term_key
from termqa.languages.variants import same_translation


@dataclass
class Reconciled:
    new: list[Decision] = field(default_factory=list)
    known: list[Decision] = field(default_factory=list)
    conflicts: list[tuple[Decision, Decision]] = field(default_factory=list)
    """One in force, and the incoming one that contradicts it."""

    def changes(self, overwrite: bool) -> list[Decision]:
        """What to record."""
        overruled = self.conflicts if overwrite else []
        return [replace(ours, value="") for ours, _ in overruled] + self.new + [theirs for _, theirs in overruled]

    def conflict_table(self) -> pd.DataFrame:
        rows = [(*theirs.subject, _verdict(ours), _verdict(theirs)) for ours, theirs in self.conflicts]
        return pd.DataFrame(rows, columns=[*COLUMNS[:5], "ours", "theirs"], dtype="str")


def reconcile(current: Iterable[Decision], incoming: Iterable[Decision]) -> Reconciled:
    standing = Standing(current)
    reconciled = Reconciled()
    for theirs in incoming:
        rivals = standing.rivals(theirs)
        differing = [ours for ours in rivals if (ours.kind, ours.value) != (theirs.kind, theirs.value)]
        # Forms that were split apart can rightly have different labels.
        if any(ours == theirs for ours in rivals):
            reconciled.known.append(theirs)
        elif differing:
            reconciled.conflicts += [(ours, theirs) for ours in differing]
        elif rivals and not (theirs.note and not any(ours.note for ours in rivals)):
            reconciled.known.append(theirs)
        else:
            reconciled.new.append(theirs)
    return reconciled


class Standing:
    def __init__(self, decisions: Iterable[Decision]) -> None:
        self._by_topic: dict[tuple[str, ...], list[Decision]] = {}
        for decision in decisions:
            self._by_topic.setdefault(_topic(decision), []).append(decision)

    def rivals(self, decision: Decision) -> list[Decision]:
        """The decisions that settle the same question."""
        return [each for each in self._by_topic.get(_topic(decision), []) if _same_translation(each, decision)]


def _topic(decision: Decision) -> tuple[str, ...]:
    kind = DecisionKind.NOT_A_TERM if decision.kind == DecisionKind.ADD_TERM else decision.kind
    return decision.language_pair, kind, term_key(decision.term), decision.product


def _same_translation(ours: Decision, theirs: Decision) -> bool:
    if ours.kind not in (DecisionKind.LABEL, DecisionKind.MERGE, DecisionKind.SYNONYM):
        return ours.translation.lower() == theirs.translation.lower()
    return same_translation(get_language(ours.language_pair.partition(">")[2]), ours.translation, theirs.translation)


def _verdict(decision: Decision) -> str:
    return decision.kind if decision.kind in (DecisionKind.ADD_TERM, DecisionKind.NOT_A_TERM) else decision.value
