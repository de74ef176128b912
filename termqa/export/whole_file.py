"""Files that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from termqa.errors import InputError


def make_folder(folder: str | Path) -> Path:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise InputError(f"{folder} is a file. Name a folder to write to.") from error
    except OSError as error:
        raise InputError(f"Could not write to {folder}: {error.strerror or error}.") from error
    return Path(folder)


def require_suffix(path: str | Path, *suffixes: str) -> None:
    """Under another suffix the file would not open, and might replace the user's input."""
    if Path(path).suffix.lower() not in suffixes:
        raise InputError(f"{Path(path).name}: this export is written as {suffixes[0]}.")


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
