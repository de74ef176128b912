"""Places that share words, as "preview panel" does with "entry preview panel". They must get one answer."""

import numpy as np
import pandas as pd

from termqa.decisions.matching import Matcher
from termqa.findings.places import Basis
from termqa.support.arrays import Bools, positions_within

_WHOLE_SEGMENT = 1 << 20


class Nesting:
    """Places go by their positions."""

    def __init__(self, places: pd.DataFrame) -> None:
        start = places["source_start"].to_numpy() + 1
        end = np.where(start == 0, _WHOLE_SEGMENT, places["source_end"].to_numpy() + 1)
        offset = places["segment"].to_numpy() * 2 * _WHOLE_SEGMENT
        order = np.lexsort((-end, offset + start))
        # In this order, the places that begin inside one follow it.
        following = np.searchsorted((offset + start)[order], (offset + end)[order]) - np.arange(len(order)) - 1
        earlier = np.repeat(np.arange(len(order)), following)
        one, other = order[earlier], order[earlier + 1 + positions_within(following)]
        differ = (start[one] != start[other]) | (end[one] != end[other])
        one, other = one[differ], other[differ]
        # Of two that merely overlap, the later has the head noun, and takes the part of the outer.
        self._is_nested = end[other] <= end[one]
        self._outer, self._inner = np.where(self._is_nested, one, other), np.where(self._is_nested, other, one)

    def following_a_longer(self, places: pd.DataFrame) -> Bools:
        """The places that a preference or glossary entry for a longer term or their segment settles."""
        has_rule = ((places["basis"] <= Basis.GLOSSARY) & (places["expected"] != "")).to_numpy()
        outer, inner, decision = self._outer, self._inner, places["decision"].to_numpy()
        settles = has_rule[outer] & (self._is_nested | has_rule[inner])
        settles &= (decision[outer] != decision[inner]) | (decision[outer] < 0)
        # A forbidden word is let be only where the longer one's correction takes it away.
        settles &= ~places["forbidden"].to_numpy()[inner] | places["departs"].to_numpy()[outer]
        return _marked(inner[settles], places)

    def around_a_breach(self, places: pd.DataFrame) -> Bools:
        """The places whose variant, somewhere in its cell, holds a departure from a preference or the glossary."""
        breaks = (places["departs"] & ~places["doubtful"] & (places["basis"] <= Basis.GLOSSARY)).to_numpy()
        holds = pd.Series(_marked(self._outer[self._is_nested & breaks[self._inner]], places))
        if not holds.any():
            return holds.to_numpy()
        return holds.groupby([places[name] for name in ("origin", "cell", "variant")]).transform("any").to_numpy()

    def contradicting_an_inner(self, places: pd.DataFrame, matcher: Matcher) -> Bools:
        """The departing places whose majority would undo what a term inside them should say."""
        by_majority = (places["basis"] == Basis.MAJORITY).to_numpy()
        is_in_question = (places["mixed"] | places["divided"] | (places["basis"] <= Basis.GLOSSARY)).to_numpy()
        is_firm = self._is_nested & ~places["doubtful"].to_numpy()[self._inner]
        outer, inner = self._outer[is_firm], self._inner[is_firm]

        def columns(at: np.ndarray, *names: str) -> dict[str, object]:
            return {name: places[name].array.take(at) for name in names}

        carried = pd.DataFrame(
            {
                "expected": places["variant"].array.take(outer),
                **columns(outer, "subject"),
                **columns(inner, "key", "context", "variant"),
            }
        ).drop_duplicates()
        is_asked = by_majority[outer] & places["departs"].to_numpy()[outer] & is_in_question[inner]
        outer, inner = outer[is_asked], inner[is_asked]
        asked = pd.DataFrame(
            {"place": outer, "wanted": places["expected"].array.take(inner), **columns(outer, "subject", "expected")}
            | columns(inner, "key", "context")
        )
        both = asked[asked["wanted"] != ""].merge(carried, on=["subject", "expected", "key", "context"])
        agrees = list(map(matcher.same, both["key"].tolist(), both["wanted"].tolist(), both["variant"].tolist()))
        kept = pd.Series(agrees, both.index, bool).groupby([both["place"], both["key"]]).transform("any")
        return _marked(both.loc[~kept, "place"].to_numpy(), places)


def _marked(positions: np.ndarray, places: pd.DataFrame) -> Bools:
    marked = np.zeros(len(places), bool)
    marked[positions] = True
    return marked
