"""Model output kept under a hash of its input, so that the next release pays only for what changed."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

_MOST_ENTRIES = 3_000_000
_KEYS_PER_QUERY = 900


class Cache:
    """Holds numbers and hashes, never text. With no path, or a file that cannot be used, it holds nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path

    @staticmethod
    def key(model: str, words: Iterable[str]) -> bytes:
        """`model` must name all that the value depends on beside the words."""
        return hashlib.blake2b("\0".join([model, *words]).encode(errors="replace"), digest_size=16).digest()

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with suppress(sqlite3.Error), self._connection() as connection:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                some = keys[start : start + _KEYS_PER_QUERY]
                marks = ",".join("?" * len(some))
                found.update(connection.execute(f"SELECT key, value FROM entries WHERE key IN ({marks})", some))
        return found

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        with suppress(sqlite3.Error), self._connection() as connection, connection:
            connection.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?)", entries.items())
            oldest_kept = "(SELECT max(rowid) FROM entries) - ?"
            connection.execute(f"DELETE FROM entries WHERE rowid < {oldest_kept}", (_MOST_ENTRIES,))

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path or ":memory:")) as connection:
            connection.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, value BLOB)")
            yield connection


NO_CACHE = Cache()
