"""Model output kept under a hash of its input, so that the next release pays only for what changed."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from termqa.support.private import make_private_file

_MOST_ENTRIES = 3_000_000
_KEYS_PER_QUERY = 900


class Cache:
    """Holds numbers and hashes, never text. With no path, or a file that cannot be used, it holds nothing.

    A damaged file is begun afresh, and a damaged entry is worked out again.
    """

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
        return {key: value[4:] for key, value in found.items() if value and value[:4] == _checksum(key, value[4:])}

    def put(self, entries: Mapping[bytes, bytes]) -> None:
        rows = ((key, _checksum(key, value) + value) for key, value in entries.items())
        with suppress(sqlite3.Error), self._connection() as connection, connection:
            connection.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?)", rows)
            oldest_kept = "(SELECT max(rowid) FROM entries) - ?"
            connection.execute(f"DELETE FROM entries WHERE rowid < {oldest_kept}", (_MOST_ENTRIES,))

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(make_private_file(self._path) if self._path else ":memory:")) as connection:
                connection.execute("CREATE TABLE IF NOT EXISTS entries (key BLOB UNIQUE, value BLOB)")
                yield connection
        except sqlite3.DatabaseError as error:
            if self._path and error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                with suppress(OSError):
                    self._path.unlink()
            raise


def _checksum(key: bytes, value: bytes) -> bytes:
    return zlib.crc32(key + value).to_bytes(4)


NO_CACHE = Cache()
