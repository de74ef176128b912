"""Decisions as a log of steps, each of which can be undone."""

from collections.abc import Sequence
from dataclasses import astuple

import pandas as pd

from termqa.decisions.reconciling import Reconciled, reconcile
from termqa.decisions.records import COLUMNS, Decision, in_force
from termqa.support.errors import InputError
from termqa.workspace.database import Database

_COLUMNS = ", ".join(COLUMNS)
_HISTORY = f"""
SELECT step, made, undone, {_COLUMNS} FROM (
    SELECT id AS position, step, {_COLUMNS} FROM decisions UNION ALL
    SELECT 0, step, language_pair, 'glossary', '', '', '', name, '' FROM glossaries
) JOIN steps ON steps.id = step WHERE language_pair = coalesce(?, language_pair) ORDER BY step DESC, position
"""


class DecisionLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, decisions: Sequence[Decision]) -> int:
        """Save decisions as one step, and return its number."""
        for decision in decisions:
            decision.check()
        with self._database.step() as (connection, step):
            connection.executemany(
                f"INSERT INTO decisions (step, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(step, *astuple(decision)) for decision in decisions],
            )
        return step

    def preview(self, incoming: Sequence[Decision]) -> Reconciled:
        """What importing would add, and where it disagrees with the workspace. Saves nothing."""
        return reconcile(self.current(), incoming)

    def take(self, incoming: Sequence[Decision], overwrite: bool = False) -> int | None:
        """Import as one step, if anything changes. In a conflict the workspace wins, unless told to `overwrite`."""
        changes = self.preview(incoming).changes(overwrite)
        return self.record(changes) if changes else None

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
            rows = connection.execute(
                f"SELECT {_COLUMNS} FROM decisions JOIN steps ON steps.id = step WHERE NOT undone"
                " AND language_pair = coalesce(?, language_pair) AND step <= coalesce(?, step) ORDER BY decisions.id",
                (language_pair, up_to_step),
            ).fetchall()
        return in_force(Decision(*row) for row in rows)

    def history(self, language_pair: str | None = None) -> pd.DataFrame:
        """Every decision and change of glossary, the newest first, with its `step`, `made` (UTC) and `undone`."""
        with self._database.transaction() as connection:
            rows = connection.execute(_HISTORY, (language_pair,)).fetchall()
        return pd.DataFrame(rows, columns=["step", "made", "undone", *COLUMNS]).astype({"undone": bool})
