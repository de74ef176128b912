"""Decisions as a log of steps, each of which can be undone."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple

import pandas as pd

from termqa.decisions.reconciling import Reconciled, reconcile
from termqa.decisions.records import COLUMNS, Decision, in_force
from termqa.support.errors import InputError, StaleError
from termqa.workspace.database import Database, new_step
from termqa.workspace.given import Given

_COLUMNS = ", ".join(COLUMNS)
_HISTORY = f"""
SELECT step, made, undone, {_COLUMNS} FROM (
    SELECT id AS position, step, {_COLUMNS} FROM decisions UNION ALL
    SELECT 0, step, language_pair, 'glossary', '', '', '', name, '', '' FROM glossaries
) JOIN steps ON steps.id = step WHERE language_pair = coalesce(?, language_pair) ORDER BY step DESC, position
"""


class DecisionLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, decisions: Sequence[Decision]) -> int:
        """Save decisions as one step, and return its number."""
        with self._database.transaction(write=True) as connection:
            return _record(connection, decisions)

    def preview(self, incoming: Sequence[Decision]) -> Reconciled:
        """What importing would add, and where it disagrees with the workspace. Saves nothing."""
        return reconcile(self.current(), incoming)

    def take(self, incoming: Sequence[Decision], overwrite: bool = False, seen: Reconciled | None = None) -> int | None:
        """Import as one step, if anything changes. In a conflict the workspace wins, unless told to `overwrite`.

        Given the preview that was `seen`, raises `StaleError` if the conflicts are now others.
        """
        with self._database.transaction(write=True) as connection:
            found = reconcile(in_force(_logged(connection)), incoming)
            if seen is not None and found.conflicts != seen.conflicts:
                raise StaleError("The decisions have changed meanwhile, so nothing was imported. Look again.")
            changes = found.changes(overwrite)
            return _record(connection, changes) if changes else None

    def undo(self, step: int) -> None:
        with self._database.transaction(write=True) as connection:
            # As text, which SQLite converts, since a mistyped number can be too long for its integers.
            if not connection.execute("UPDATE steps SET undone = 1 WHERE id = ?", (str(step),)).rowcount:
                raise InputError(f"There is no step {step} to undo.")

    def last_step(self) -> int:
        with self._database.transaction() as connection:
            return int(connection.execute("SELECT coalesce(max(id), 0) FROM steps").fetchone()[0])

    def current(self, language_pair: str | None = None, up_to_step: int | None = None) -> list[Decision]:
        """The decisions in force, the oldest first."""
        with self._database.transaction() as connection:
            return in_force(_logged(connection, language_pair, up_to_step=up_to_step))

    def current_with(self, language_pair: str, given: Given) -> list[Decision]:
        if not given.decisions:
            return self.current(language_pair)
        with self._database.transaction() as connection:
            earlier = in_force(_logged(connection, language_pair, up_to_step=given.step))
            later = _logged(connection, language_pair, after_step=given.step)
        return in_force([*earlier, *reconcile(earlier, given.decisions).changes(overwrite=True), *later])

    def history(self, language_pair: str | None = None) -> pd.DataFrame:
        """Every decision and change of glossary, the newest first, with its `step`, `made` (UTC) and `undone`."""
        with self._database.transaction() as connection:
            rows = connection.execute(_HISTORY, (language_pair,)).fetchall()
        return pd.DataFrame(rows, columns=["step", "made", "undone", *COLUMNS]).astype({"undone": bool})


def _record(connection: sqlite3.Connection, decisions: Sequence[Decision]) -> int:
    for decision in decisions:
        decision.check()
    step = new_step(connection)
    connection.executemany(
        f"INSERT INTO decisions (step, {_COLUMNS}) VALUES (?{', ?' * len(COLUMNS)})",
        [(step, *astuple(decision)) for decision in decisions],
    )
    return step


def _logged(
    connection: sqlite3.Connection, language_pair: str | None = None, after_step: int = 0, up_to_step: int | None = None
) -> list[Decision]:
    """All that is not undone, withdrawals too, the oldest first."""
    rows = connection.execute(
        f"SELECT {_COLUMNS} FROM decisions JOIN steps ON steps.id = step WHERE NOT undone AND step > ?"
        " AND step <= coalesce(?, step) AND language_pair = coalesce(?, language_pair) ORDER BY step, decisions.id",
        (after_step, up_to_step, language_pair),
    )
    return [Decision(*row) for row in rows]
