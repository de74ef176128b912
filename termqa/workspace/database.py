"""The SQLite file that several processes may write at once."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from termqa.corpus.sides import respelled_pair
from termqa.support.errors import WorkspaceError
from termqa.support.private import make_private_file

FORMAT = 2
_WAIT_SECONDS = 30
_FORMAT_1 = """
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    made TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY,
    step INTEGER NOT NULL REFERENCES steps,
    language_pair TEXT NOT NULL, kind TEXT NOT NULL, term TEXT NOT NULL, translation TEXT NOT NULL,
    product TEXT NOT NULL, value TEXT NOT NULL, note TEXT NOT NULL
);
CREATE TABLE glossaries (
    step INTEGER PRIMARY KEY REFERENCES steps,
    language_pair TEXT NOT NULL, name TEXT NOT NULL, replaces INTEGER NOT NULL, entries TEXT NOT NULL
);
CREATE TABLE classifiers (
    id INTEGER PRIMARY KEY,
    made TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    language_pair TEXT NOT NULL, profile TEXT NOT NULL, recipe TEXT NOT NULL, model TEXT NOT NULL,
    labels INTEGER NOT NULL, last_step INTEGER NOT NULL,
    retired INTEGER NOT NULL DEFAULT 0
);
"""
# Format 1 kept Brazil's Portuguese under en>pt, so what it has there holds for both.
_FORMAT_2 = """
ALTER TABLE decisions ADD COLUMN context TEXT NOT NULL DEFAULT '';
ALTER TABLE glossaries RENAME TO old_glossaries;
CREATE TABLE glossaries (
    step INTEGER NOT NULL REFERENCES steps,
    language_pair TEXT NOT NULL, name TEXT NOT NULL, replaces INTEGER NOT NULL, entries TEXT NOT NULL
);
INSERT INTO glossaries SELECT step, respelled(language_pair), name, replaces, entries FROM old_glossaries;
DROP TABLE old_glossaries;
UPDATE decisions SET language_pair = respelled(language_pair);
UPDATE classifiers SET language_pair = respelled(language_pair);
INSERT INTO glossaries SELECT step, 'en>pt-BR', name, replaces, entries FROM glossaries WHERE language_pair = 'en>pt';
INSERT INTO decisions (step, language_pair, kind, term, translation, product, value, note)
    SELECT step, 'en>pt-BR', kind, term, translation, product, value, note FROM decisions
    WHERE language_pair = 'en>pt' ORDER BY id;
INSERT INTO classifiers (made, language_pair, profile, recipe, model, labels, last_step, retired)
    SELECT made, 'en>pt-BR', profile, recipe, model, labels, last_step, retired FROM classifiers
    WHERE language_pair = 'en>pt' ORDER BY id;
"""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """What is written is on disk when the block ends; after an error, none of it is."""
        try:
            with self._connection(write) as connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise WorkspaceError(f"{self._path} could not be used ({error}). Nothing was changed.") from error

    def revision(self) -> tuple[int, ...]:
        """Changes whenever a decision, glossary or classifier does. Rows are only added or marked, never removed."""
        with self.transaction() as connection:
            return tuple(
                connection.execute(
                    "SELECT (SELECT count(*) + total(undone) FROM steps),"
                    " (SELECT count(*) + total(retired) FROM classifiers)"
                ).fetchone()
            )

    @contextmanager
    def _connection(self, write: bool) -> Iterator[sqlite3.Connection]:
        make_private_file(self._path)
        with closing(sqlite3.connect(self._path, timeout=_WAIT_SECONDS, isolation_level=None)) as connection:
            if (stored := _format(connection)) > FORMAT:
                raise WorkspaceError(f"{self._path} was written by a newer termqa. Upgrade to open it.")
            if stored < FORMAT and not write and not os.access(self._path, os.W_OK):
                # A workspace that cannot be written can still be read, from a copy.
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    connection.backup(copy)
                    yield _migrated(copy)
            else:
                yield _migrated(connection) if stored < FORMAT else connection


def new_step(connection: sqlite3.Connection) -> int:
    """The number under which the changes of this transaction can be undone together."""
    return connection.execute("INSERT INTO steps DEFAULT VALUES").lastrowid or 0


def _format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrated(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.create_function("respelled", 1, respelled_pair)
    connection.execute("BEGIN IMMEDIATE")  # Another process may have been first, so the format is read again.
    for statement in "".join([_FORMAT_1, _FORMAT_2][_format(connection) :]).split(";"):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {FORMAT}")
    connection.execute("COMMIT")
    return connection
