"""The SQLite file that several processes may write at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from termqa.support.errors import WorkspaceError

FORMAT = 1
_WAIT_SECONDS = 30
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS decisions (
    id INTEGER PRIMARY KEY,
    step INTEGER NOT NULL REFERENCES steps,
    language_pair TEXT NOT NULL, kind TEXT NOT NULL, term TEXT NOT NULL, translation TEXT NOT NULL,
    product TEXT NOT NULL, value TEXT NOT NULL, note TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS glossaries (
    step INTEGER PRIMARY KEY REFERENCES steps,
    language_pair TEXT NOT NULL, name TEXT NOT NULL, replaces INTEGER NOT NULL, entries TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS classifiers (
    id INTEGER PRIMARY KEY,
    made TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    language_pair TEXT NOT NULL, profile TEXT NOT NULL, recipe TEXT NOT NULL, model TEXT NOT NULL,
    labels INTEGER NOT NULL, last_step INTEGER NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """What is written is on disk when the block ends; after an error, none of it is."""
        try:
            with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None)) as connection:
                (stored,) = connection.execute("PRAGMA user_version").fetchone()
                if stored > FORMAT:
                    raise WorkspaceError(f"{self._path} was written by a newer termqa. Upgrade to open it.")
                if stored == 0:
                    connection.executescript(_SCHEMA)
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise WorkspaceError(f"{self._path} could not be used ({error}). Nothing was changed.") from error

    @contextmanager
    def step(self) -> Iterator[tuple[sqlite3.Connection, int]]:
        """A transaction whose changes can be undone together, and its number."""
        with self.transaction(write=True) as connection:
            yield connection, connection.execute("INSERT INTO steps DEFAULT VALUES").lastrowid or 0

    def revision(self) -> tuple[int, ...]:
        """Changes whenever a decision, glossary or classifier does. Rows are only added or marked, never removed."""
        with self.transaction() as connection:
            return tuple(
                connection.execute(
                    "SELECT (SELECT count(*) + total(undone) FROM steps),"
                    " (SELECT count(*) + total(retired) FROM classifiers)"
                ).fetchone()
            )
