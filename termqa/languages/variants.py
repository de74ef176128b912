"""Which texts count as one."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import pandas as pd

from termqa.languages.base import Language

Item = TypeVar("Item")


@lru_cache(maxsize=1 << 17)
def same_translation(language: Language, one: str, other: str) -> bool:
    return one == other or language.same_translation(one, other)


@lru_cache(maxsize=1 << 17)
def same_family(language: Language, one: str, other: str) -> bool:
    return one == other or language.same_family(one, other)


def leaders(
    grouped: Iterable[tuple[Hashable, Item]], same: Callable[[Item, Item], bool], chained: bool = False
) -> list[Item]:
    """For each item, the first one in its group that is the same, which may be itself.

    Sameness need not be transitive. If `chained`, to be the same as a follower is enough to join its leader.
    """
    known: dict[Hashable, list[tuple[Item, Item]]] = {}
    chosen = []
    for group, item in grouped:
        earlier = known.setdefault(group, [])
        leader = next((its_leader for other, its_leader in earlier if same(item, other)), item)
        if chained or leader is item:
            earlier.append((item, leader))
        chosen.append(leader)
    return chosen


def representatives(places: pd.DataFrame, same: Callable[[str, str], bool]) -> pd.Series:
    """For each `variant`, the commonest one in its `group` that is the same."""
    distinct = commonest_first(places, ["group", "variant"])
    chosen = dict(zip(distinct, leaders(distinct, same), strict=True))
    variants = [chosen[place] for place in zip(places["group"].tolist(), places["variant"].tolist(), strict=True)]
    return pd.Series(variants, places.index, dtype="str")


def commonest_first(places: pd.DataFrame, columns: list[str]) -> list[Any]:
    """The distinct tuples of some columns. Ties go by their text, so that the order of the rows never matters."""
    return places.groupby(columns).size().sort_values(ascending=False, kind="stable").index.tolist()


def common_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many letters or words they share at their start."""
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
