"""The filter by kind of term."""

import pandas as pd

from termqa import TermKind
from termqa.ui.widgets import choice

WORDS = "All but compound nouns"


def choose_kind(key: str) -> str | None:
    return choice("Kind", key, [WORDS, *(kind.capitalize() for kind in TermKind)], "All kinds")


def of_kind(table: pd.DataFrame, chosen: str | None) -> pd.DataFrame:
    """The terms or pairs of a kind from `choose_kind`."""
    if chosen is None:
        return table
    return table[table["kind"] != TermKind.COMPOUND] if chosen == WORDS else table[table["kind"] == chosen.lower()]
