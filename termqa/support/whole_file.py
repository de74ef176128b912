"""Files and folders that appear whole or not at all. All that termqa writes goes through here."""

import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termqa.support.errors import InputError, WriteError
from termqa.support.leftovers import sweep, working_folder
from termqa.support.private import keep_private

_OPENING_BYTES = 8192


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


def require_replaceable(path: str | Path, mark: str) -> None:
    """A slip must not cost the user a file. `mark` is a pattern that the opening of an earlier export has."""
    path = Path(path)
    if not path.is_file():
        return
    with _writing_to(path), path.open("rb") as file:
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                parts = [name for name in archive.namelist() if name == "xl/workbook.xml"]
                opening = archive.open(parts[0]).read(_OPENING_BYTES) if parts else b"zip"
        else:
            file.seek(0)
            opening = file.read(_OPENING_BYTES)
    # Marks are ASCII, which this keeps whatever encoding a spreadsheet has saved the file in.
    if opening.strip() and not re.search(mark, opening.replace(b"\0", b"").decode("ascii", "ignore")):
        raise WriteError(
            f"Could not write to {path}: that file is no earlier export of this kind, so it is kept. Name another."
        )


@contextmanager
def drafts(folder: Path, private: bool = False) -> Iterator[Path]:
    """A folder to write in. If the block ends well, what it holds moves to `folder`, replacing files there."""
    sweep(folder)
    with _writing_to(folder), working_folder(folder, private) as scratch:
        yield scratch
        for draft in filter(Path.is_file, scratch.rglob("*")):
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        if private:
            keep_private(*scratch.rglob("*"))
        for draft in sorted(scratch.iterdir()):
            draft.replace(folder / draft.name)


@contextmanager
def whole_file(path: str | Path, private: bool = False) -> Iterator[Path]:
    """Where to write what is to become `path`."""
    path = Path(path)
    if path.exists() and not path.is_file():
        raise WriteError(f"{path} is a folder or a device. Name a file to write.")
    with drafts(path.resolve().parent, private) as scratch:
        yield scratch / path.resolve().name


@contextmanager
def _writing_to(folder: str | Path) -> Iterator[None]:
    try:
        yield
    except (OSError, zipfile.BadZipFile) as error:
        raise WriteError(f"Could not write to {folder}: {getattr(error, 'strerror', None) or error}.") from error
