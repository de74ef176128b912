"""Decisions as a log of steps, each of which can be undone."""

from collections.abc import Sequence
from dataclasses import astuple, fields

from termqa.review.decisions import Decision
from termqa.workspace.database import Database

_COLUMNS = ", ".join(field.name for field in fields(Decision))


class DecisionLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, decisions: Sequence[Decision]) -> int:
        """Save decisions as one step, and return its number."""
        with self._database.transaction(write=True) as connection:
            step = connection.execute("INSERT INTO steps DEFAULT VALUES").lastrowid or 0
            connection.executemany(
                f"INSERT INTO decisions (step, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                [(step, *astuple(decision)) for decision in decisions],
            )
        return step

    def undo(self, step: int) -> None:
        with self._database.transaction(write=True) as connection:
            connection.execute("UPDATE steps SET undone = 1 WHERE id = ?", (step,))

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
        latest: dict[tuple[str, ...], Decision] = {}
        for decision in (Decision(*row) for row in rows):
            latest.pop(decision.subject, None)
            latest[decision.subject] = decision
        return [decision for decision in latest.values() if decision.value]
