"""The commonest variant of each ballot. The order of the rows never matters, so a tie rules nothing."""

import numpy as np
import pandas as pd

from termqa.findings.places import Basis
from termqa.support.arrays import Bools, Ints

CLEAR_SHARE = 0.75
"""A translation with this share of the occurrences is clearly the dominant one."""
_VOTE = 1 << 24
"""A synonym's vote is one less, so that it loses a tie and nothing else."""


def elect(places: pd.DataFrame, ballot: str, votes: Bools | None = None, trusted: Bools | None = None) -> pd.DataFrame:
    """For each place: `expected`, `departs`, `basis`, `share`, whether it `leads`, and whether its ballot `is_set`.

    Only places with `votes` count. Where some of those lie in `trusted` segments, they alone count, and set the ballot.
    """
    group = pd.factorize(places[ballot])[0]
    variant, names = pd.factorize(places["variant"])
    votes = np.ones(len(places), bool) if votes is None else votes
    is_trusted = np.zeros(len(places), bool) if trusted is None else trusted[places["segment"]]
    is_set = _any(votes & is_trusted, group)
    weights = np.where(votes & (is_trusted | ~is_set), np.where(places.get("allowed", False), _VOTE - 1, _VOTE), 0)

    option, options = pd.factorize(group * len(names) + variant)
    total, its_group = np.bincount(option, weights, len(options)), options // max(len(names), 1)
    most = np.zeros(len(places))
    np.maximum.at(most, its_group, total)
    is_leader = (total == most[its_group]) & (total > 0)
    leaders = np.bincount(its_group, is_leader, len(places))[group]
    winner = np.full(len(places), -1)
    winner[its_group[is_leader]] = options[is_leader] % max(len(names), 1)

    leads = is_leader[option]
    # Trusted segments are never blamed, so to agree with some of them is enough.
    is_tied = leads & (leaders > 1) & ~is_set
    return pd.DataFrame(
        {
            "expected": names.array.take(np.where(leaders == 1, winner[group], -1), allow_fill=True, fill_value=""),
            "departs": ~leads | is_tied,
            "basis": np.where(leaders == 1, Basis.MAJORITY, Basis.DISPUTED).astype(np.int8),
            "share": np.where(is_tied, 1 - 1 / np.maximum(leaders, 1), 1),
            "leads": leads,
            "is_set": is_set,
        },
        places.index,
    )


def commonest(places: pd.DataFrame, group: str, column: str) -> pd.Series:
    """For each row, its group's commonest value of a column. For names, where a tie may go by the alphabet."""
    counts = places.groupby([group, column]).size().sort_values(ascending=False, kind="stable")
    chosen = counts.index.to_frame(index=False).drop_duplicates(group).set_index(group)[column]
    return chosen.reindex(places[group]).set_axis(places.index)


def _any(marked: Bools, group: Ints) -> Bools:
    found: Bools = np.bincount(group, marked)[group] > 0
    return found
