"""CSV in which no cell runs as a spreadsheet formula."""

import re
from pathlib import Path
from typing import TextIO

import pandas as pd

from termqa.support.whole_file import whole_file

# Apostrophes that are already there count too, so that `restore` is an exact inverse.
_FORMULA = r"'*[\s\xa0　]*[=+\-@＝＋－＠\t\r]"
_FORMULA_OR_VALUE = _FORMULA + r"|'*(?:[(.$]?[0-9][0-9 .,:/%eE+)-]*|(?i:true|false))$"
_MARKED = re.compile(f"'(?:{_FORMULA_OR_VALUE})", re.ASCII)


def write_csv(table: pd.DataFrame, target: str | Path | TextIO, *, to_read_back: bool = False) -> None:
    """Write a table. A file gets a byte order mark, without which Excel misreads UTF-8.

    `to_read_back` also guards text that Excel would save as a number, a date or a truth value.
    """
    unsafe = _FORMULA_OR_VALUE if to_read_back else _FORMULA
    safe = pd.DataFrame({name: _neutralise(column, unsafe) for name, column in table.items()})
    if isinstance(target, str | Path):
        with whole_file(target) as draft:
            safe.to_csv(draft, index=False, encoding="utf-8-sig", lineterminator="\n")
    else:
        safe.to_csv(target, index=False, lineterminator="\n")


def header_mark(*columns: str) -> str:
    """For `require_replaceable`: the first headings of a table, with any separator and quotes."""
    return r"\A\W*" + r"\W+".join(columns) + r"\b"


def restore(cell: str) -> str:
    """Take off the apostrophe that `write_csv` added to a table that is to be read back."""
    return cell[1:] if _MARKED.match(cell) else cell


def _neutralise(column: pd.Series, unsafe: str) -> pd.Series:
    if pd.api.types.is_bool_dtype(column):
        return column.map({True: "true", False: "false"})
    if pd.api.types.is_numeric_dtype(column):
        return column.round(4)
    cells = column.astype("str")
    return cells.mask(cells.str.match(f"(?:{unsafe})"), "'" + cells)
