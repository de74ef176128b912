"""Labels and all other decisions as one sorted CSV file, to keep in git or edit in a spreadsheet."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, replace
from pathlib import Path
from typing import TextIO

import pandas as pd

from termqa.corpus.sides import respelled_pair
from termqa.corpus.single_file import records
from termqa.decisions.reconciling import topic
from termqa.decisions.records import COLUMNS, Decision, DecisionKind, in_force
from termqa.support.csv_file import header_mark, restore, write_csv
from termqa.support.errors import InputError
from termqa.support.whole_file import require_replaceable


def write_decisions(decisions: Iterable[Decision], target: str | Path | TextIO) -> None:
    """Sorted by term and without dates, so that a diff shows only what was decided."""
    # A dismissal holds only if it follows the preferences for its term.
    ordered = sorted(
        in_force(decisions), key=lambda each: (each.language_pair, topic(each.term), each.is_dismissal, each.subject)
    )
    if isinstance(target, str | Path):
        require_replaceable(target, header_mark(*COLUMNS[:3]))
    table = pd.DataFrame(map(astuple, ordered), columns=COLUMNS, dtype="str")
    write_csv(table if (table["context"] != "").any() else table.drop(columns="context"), target, to_read_back=True)


def read_decision_file(path: str | Path, finding_kinds: Collection[str]) -> list[Decision]:
    found: dict[tuple[str, ...], Decision] = {}
    for place, cells in records(path, ["language_pair", "kind", "term", "value"], "a file of decisions"):
        decision = Decision(*(restore(cells.get(name, "")).strip() for name in COLUMNS))
        # Analyses of ja-JP are of en>ja, and a decision under any other name would apply to none.
        decision = replace(decision, language_pair=respelled_pair(decision.language_pair))
        try:
            decision.check()
        except InputError as error:
            raise InputError(f"{place}: {error}") from error
        if decision.is_dismissal and decision.kind.removeprefix(DecisionKind.DISMISS) not in finding_kinds:
            raise InputError(f"{place}: “{DecisionKind.DISMISS}” is followed by one of {', '.join(finding_kinds)}.")
        if not decision.value:
            raise InputError(f"{place}: the value is missing.")
        if found.setdefault(decision.subject, decision).value != decision.value:
            raise InputError(f"{place}: an earlier row decides the same thing otherwise. Keep one of them.")
    return list(found.values())


def for_pair(decisions: Sequence[Decision], language_pair: str) -> list[Decision]:
    """Those of a file that are for a language pair. With none for Brazil, it may mean Brazil by plain en>pt."""
    own = [each for each in decisions if each.language_pair == language_pair]
    if own or not language_pair.endswith(">pt-BR"):
        return own
    plain = language_pair.removesuffix("-BR")
    return [replace(each, language_pair=language_pair) for each in decisions if each.language_pair == plain]
