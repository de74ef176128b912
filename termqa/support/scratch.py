"""Tables that are slow to work out, kept on disk for other processes."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

import pandas as pd

from termqa.support.errors import WriteError
from termqa.support.parquet_file import DAMAGE, read_parquet, write_parquet
from termqa.support.whole_file import whole_file


@dataclass(frozen=True)
class Scratch:
    """Belongs to one analysis. With no folder, or one that cannot be used, it only costs time."""

    folder: Path | None = None

    def table(self, name: str, work_out: Callable[[], pd.DataFrame], inputs: object = None) -> pd.DataFrame:
        """`inputs` is all that the table depends on beside the analysis and the software, in a form for JSON."""
        if self.folder is None:
            return work_out()
        digest = blake2b(_software_digest() + json.dumps(inputs).encode(), digest_size=8).hexdigest()
        path = self.folder / f"{name}-{digest}.parquet"
        with suppress(*DAMAGE):
            return read_parquet(path)
        table = work_out()
        with suppress(OSError, WriteError):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            # The one before is kept as well, so that an undo need not wait.
            for outdated in sorted(self.folder.glob(f"{name}-*"), key=lambda file: file.stat().st_mtime)[:-1]:
                outdated.unlink()
            with whole_file(path, private=True) as draft:
                write_parquet(table, draft)
        return table


NO_SCRATCH = Scratch()


@cache
def _software_digest() -> bytes:
    """Of our code, which can change while its version stays, and of the versions of Python and every library."""
    code = b"".join(file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py")))
    # A library's metadata folder is named after its version. Reading the metadata itself is slow.
    libraries = sorted({folder.name for entry in sys.path for folder in Path(entry).glob("*-info")})
    return blake2b(code + json.dumps([sys.version, libraries]).encode()).digest()
