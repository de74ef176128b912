"""What decisions say of whether the translations of a word were worth unifying."""

from collections.abc import Iterable

import pandas as pd

from termqa.decisions.matching import Matcher
from termqa.decisions.records import Decision, DecisionKind, Label, from_cell

_CHANGES_NOTHING = (DecisionKind.SYNONYM, DecisionKind.TWO_MEANINGS, DecisionKind.MERGE)


def lessons(decisions: Iterable[Decision], rivals: pd.DataFrame, matcher: Matcher) -> dict[Decision, dict[int, bool]]:
    """For each decision that teaches something, whether the reviewer acted on each of some rows of `rivals`."""
    likeliest = rivals["rival"].groupby(rivals["pair"]).idxmax().to_dict()
    found = {}
    for each in decisions:
        term = matcher.term(each.term)
        forms = matcher.forms(term) if term is not None and not each.is_of_segment else {}
        rows = sorted({likeliest[pair] for pair in forms.values() if pair in likeliest})
        named = (matcher.own_pair(each.term, text) for text in _named(each)) if rows else ()
        if each.is_preference or each.kind == DecisionKind.NOT_A_TERM:
            # One translation of the word is enough to bring either about.
            rows = [max(rows, key=rivals["rival"].__getitem__)] if rows else []
        else:
            rows = [likeliest[pair] for pair in named if pair in likeliest]
        if rows:
            found[each] = dict.fromkeys(rows, each.is_preference or each.kind == DecisionKind.SAME_MEANING)
    return found


def _named(decision: Decision) -> list[str]:
    if decision.is_dismissal:
        return from_cell(decision.value)
    is_about_it = decision.kind in (*_CHANGES_NOTHING, DecisionKind.SAME_MEANING) or decision.value == Label.INVALID
    return [decision.translation] if is_about_it else []
