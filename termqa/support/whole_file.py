"""Files and folders that appear whole or not at all. All that termqa writes goes through here."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termqa.support.errors import InputError, WriteError


def make_folder(folder: str | Path) -> Path:
    if Path(folder).is_file():
        raise WriteError(f"{folder} is a file. Name a folder to write to.")
    with _writing_to(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
    return Path(folder)


def require_suffix(path: str | Path, *suffixes: str) -> None:
    """Under another suffix the file would not open, and might replace the user's input."""
    if Path(path).suffix.lower() not in suffixes:
        raise InputError(f"{Path(path).name}: this export is written as {suffixes[0]}.")


@contextmanager
def drafts(folder: Path) -> Iterator[Path]:
    """A folder to write in. If the block ends well, what it holds moves to `folder`, replacing files there."""
    with _writing_to(folder), tempfile.TemporaryDirectory(prefix=".termqa-", dir=folder) as scratch:
        yield Path(scratch)
        for draft in filter(Path.is_file, Path(scratch).rglob("*")):
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        for draft in sorted(Path(scratch).iterdir()):
            draft.replace(folder / draft.name)


@contextmanager
def whole_file(path: str | Path) -> Iterator[Path]:
    """Where to write what is to become `path`."""
    path = Path(path)
    if path.exists() and not path.is_file():
        raise WriteError(f"{path} is a folder or a device. Name a file to write.")
    with drafts(path.resolve().parent) as scratch:
        yield scratch / path.resolve().name


@contextmanager
def _writing_to(folder: str | Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WriteError(f"Could not write to {folder}: {error.strerror or error}.") from error
