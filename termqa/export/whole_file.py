"""Files that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termqa.errors import InputError


@contextmanager
def drafts(folder: Path) -> Iterator[Path]:
    """A scratch folder. If the block ends well, its files replace those of the same names in `folder`."""
    try:
        with tempfile.TemporaryDirectory(prefix=".termqa-", dir=folder) as scratch:
            yield Path(scratch)
            written = sorted(Path(scratch).iterdir())
            for draft in written:
                with draft.open("rb+") as file:
                    os.fsync(file.fileno())
            for draft in written:
                draft.replace(folder / draft.name)
    except OSError as error:
        raise InputError(f"Could not write to {folder}: {error.strerror or error}.") from error


@contextmanager
def whole_file(path: str | Path) -> Iterator[Path]:
    """Where to write what is to become `path`."""
    path = Path(path)
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is a folder or a device. Name a file to write.")
    with drafts(path.resolve().parent) as scratch:
        yield scratch / path.resolve().name
