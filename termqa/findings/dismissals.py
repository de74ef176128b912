"""Dismissals, which name a finding by its kind, term and product."""

from collections.abc import Sequence, Set
from pathlib import Path

from termqa.decisions.file import read_decision_file
from termqa.decisions.records import Decision, DecisionKind
from termqa.findings.kinds import KINDS
from termqa.findings.tally import finding_id
from termqa.languages.folding import folded


def dismissals_by_id(decisions: Sequence[Decision], products: Set[str]) -> dict[str, int]:
    """The position of each dismissal among the decisions."""
    dismissals, spellings = {}, {name.casefold(): name for name in products}
    for kind in KINDS.values():
        own = {number: each for number, each in enumerate(decisions) if each.kind == DecisionKind.DISMISS + kind.id}
        for key, (number, each) in zip(folded(kind.fold, (d.term for d in own.values())), own.items(), strict=True):
            product = each.product if each.product in products else spellings.get(each.product.casefold(), each.product)
            dismissals[finding_id(kind.id, each.language_pair, key, product)] = number
    return dismissals


def read_decisions(path: str | Path) -> list[Decision]:
    """A file of decisions, whose dismissals must be of kinds that there are."""
    return read_decision_file(path, KINDS)
