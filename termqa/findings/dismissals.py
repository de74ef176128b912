"""Dismissals, which name a finding by its kind, term and product."""

from collections.abc import Sequence
from pathlib import Path

from termqa.decisions.file import read_decision_file
from termqa.decisions.records import Decision, DecisionKind
from termqa.findings.kinds import KINDS
from termqa.findings.tally import finding_id
from termqa.languages.folding import folded


def dismissals_by_id(decisions: Sequence[Decision]) -> dict[str, Decision]:
    dismissals = {}
    for kind in KINDS.values():
        own = [each for each in decisions if each.kind == DecisionKind.DISMISS + kind.id]
        for key, each in zip(folded(kind.fold, (each.term for each in own)), own, strict=True):
            dismissals[finding_id(kind.id, each.language_pair, key, each.product)] = each
    return dismissals


def read_decisions(path: str | Path) -> list[Decision]:
    """A file of decisions, whose dismissals must be of kinds that there are."""
    return read_decision_file(path, KINDS)
