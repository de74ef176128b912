"""CSV in which no cell runs as a spreadsheet formula."""

from pathlib import Path
from typing import TextIO

import pandas as pd

# Apostrophes that are already there count too, so that `restore` is an exact inverse.
_FORMULA_START = r"'*\s*[=+\-@＝＋－＠\t\r]"


def write_csv(table: pd.DataFrame, target: Path | TextIO) -> None:
    """Write a table. A file gets a byte order mark, without which Excel misreads UTF-8."""
    safe = pd.DataFrame({name: _neutralise(column) for name, column in table.items()})
    encoding = "utf-8-sig" if isinstance(target, Path) else None
    safe.to_csv(target, index=False, encoding=encoding, lineterminator="\n")


def restore(cells: pd.Series) -> pd.Series:
    """Take off the apostrophes that `write_csv` added."""
    return cells.mask(cells.str.match("'" + _FORMULA_START), cells.str[1:])


def _neutralise(column: pd.Series) -> pd.Series:
    if pd.api.types.is_bool_dtype(column):
        return column.map({True: "true", False: "false"})
    if pd.api.types.is_numeric_dtype(column):
        return column.round(4)
    cells = column.astype("str")
    return cells.mask(cells.str.match(_FORMULA_START), "'" + cells)
