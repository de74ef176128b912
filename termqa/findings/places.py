"""What findings are made of: a table with one row for each occurrence or whole segment that is in question."""

from enum import IntEnum
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

SOURCE_SPAN, TARGET_SPAN = ["source_start", "source_end"], ["target_start", "target_end"]
SPANS = SOURCE_SPAN + TARGET_SPAN


class Basis(IntEnum):
    """Why a place should say what it should, the strongest first."""

    LONGER = 0
    """It lies in a longer term or a segment that has a preference or a glossary entry, and follows that."""
    PREFERENCE = 1
    GLOSSARY = 2
    MAJORITY = 3
    DISPUTED = 4
    """A tie, or majorities that contradict each other. It takes a decision, so no correction is asked for."""


# Each column's type, and its value where nothing is said.
_COLUMNS: dict[str, tuple[Any, Any]] = {
    "group": ("int64", 0),  # The same for the places of one finding.
    "term": ("str", ""),  # What the finding is about.
    "key": ("str", ""),  # `term`, folded.
    "product": ("str", ""),  # Empty where the finding spans products.
    "context": ("str", ""),  # Of a whole segment. For a term with several meanings, what names this one.
    "segment": ("int64", -1),
    "variant": ("str", ""),  # What this place has. Empty if that is not known.
    "expected": ("str", ""),  # What it should have. Empty if nothing rules that.
    "departs": ("bool", False),
    "doubtful": ("bool", False),  # It would depart, but is likely fine as it is.
    "sign": ("int8", 0),  # A `Sign`.
    "basis": ("int8", Basis.MAJORITY),
    "decision": ("int64", -1),  # The position of its preference among the decisions.
    "allowed": ("bool", False),  # The variant is preferred, or a synonym.
    "forbidden": ("bool", False),
    "note": ("str", ""),
    "flagged": ("bool", True),  # It would be in a finding if nothing were decided.
    "weight": ("float64", 1.0),  # How sure it is that a departure needs fixing, from 0 to 1.
    "real": ("float64", 1.0),  # The share of such departures that reviewers act on, however sure they are.
    "share": ("float64", 1.0),  # Of two tied variants one may stay, so each place counts half.
    **dict.fromkeys(SPANS, ("int64", -1)),
}


def as_places(table: pd.DataFrame, **more: int | bool) -> pd.DataFrame:
    """With every column of a place, and `more` of them by their defaults. The rows are numbered anew."""
    columns: dict[str, Any] = {}
    for name, (kind, default) in (_COLUMNS | {name: (type(value), value) for name, value in more.items()}).items():
        if kind == "str":
            columns[name] = pd.array(table[name].array if name in table else pa.repeat(default, len(table)), kind)
        else:
            columns[name] = table[name].to_numpy(kind) if name in table else np.full(len(table), default, kind)
    return pd.DataFrame(columns)
