"""Labels and all other decisions as one sorted CSV file, to keep in git or edit in a spreadsheet."""

from collections.abc import Iterable
from dataclasses import astuple
from pathlib import Path
from typing import TextIO

import pandas as pd

from termqa.corpus.single_file import records
from termqa.errors import InputError
from termqa.export.csv_file import restore, write_csv
from termqa.review.decisions import COLUMNS, Decision, in_force


def write_decisions(decisions: Iterable[Decision], target: str | Path | TextIO) -> None:
    """Sorted by term and without dates, so that a diff shows only what was decided."""
    ordered = sorted(in_force(decisions), key=lambda each: (each.language_pair, each.term.casefold(), each.subject))
    write_csv(pd.DataFrame(map(astuple, ordered), columns=COLUMNS, dtype="str"), target, to_read_back=True)


def read_decisions(path: str | Path) -> list[Decision]:
    found: dict[tuple[str, ...], Decision] = {}
    for place, cells in records(path, ["language_pair", "kind", "term", "value"], "a file of decisions"):
        decision = Decision(*(restore(cells.get(name, "")).strip() for name in COLUMNS))
        try:
            decision.check()
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
        if not decision.value:
            raise InputError(f"{place}: the value is missing.")
        if found.setdefault(decision.subject, decision).value != decision.value:
            raise InputError(f"{place}: an earlier row decides the same thing otherwise. Keep one of them.")
    return list(found.values())
