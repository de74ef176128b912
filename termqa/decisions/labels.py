"""Labels applied to pairs."""

from collections.abc import Iterable

from termqa.decisions.matching import Matcher
from termqa.decisions.records import Decision, DecisionKind


def labels_by_pair(decisions: Iterable[Decision], matcher: Matcher) -> dict[int, Decision]:
    """The latest label of each pair of an analysis."""
    labels = (
        (matcher.own_pair(label.term, label.translation), label)
        for label in decisions
        if label.kind == DecisionKind.LABEL
    )
    return {pair: label for pair, label in labels if pair is not None and label.value}
