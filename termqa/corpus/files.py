"""Turns paths into named byte streams, looking inside folders, zips and .gz files.

Nothing is unpacked under its own name, so no name in an archive decides where anything is written.
"""

import glob
import gzip
import lzma
import tempfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from termqa.corpus import limits
from termqa.support.errors import InputError

CHUNK_BYTES = 2**16
# zipfile raises RuntimeError for a password, and its subclass NotImplementedError for an unknown method.
UNPACKING_ERRORS = (
    OSError, EOFError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error, lzma.LZMAError,
)  # fmt: skip


@dataclass
class InputFile:
    name: str
    """What the user sees."""
    outer_folders: tuple[str, ...]
    """The folders and zips around `name`, outermost first."""
    size: int
    """In bytes, before any .gz is unpacked."""
    open_stored: Callable[[], IO[bytes]]
    named_by_user: bool
    """False for a file that was found in a folder or zip."""
    path: PurePosixPath
    """`name` as it was before any lengthening, and without .gz."""
    gzipped: bool
    is_repeated: bool = False
    """Whether it was given more than once."""
    on_read: Callable[[int], None] = lambda position: None

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def folder(self) -> str:
        """The folders in the name, else the one that holds the file."""
        inner = self.name.rpartition("/")[0]
        return inner or (self.outer_folders[-1].removesuffix(".zip") if self.outer_folders else "")

    @property
    def place(self) -> tuple[str, ...]:
        """Equal for files that lie side by side."""
        return self.outer_folders + self.path.parent.parts

    def chunks(self) -> Iterator[bytes]:
        try:
            with self.open_stored() as stored:
                stream = gzip.GzipFile(fileobj=stored) if self.gzipped else stored
                unpacked = 0
                while chunk := stream.read(CHUNK_BYTES):
                    unpacked += len(chunk)
                    if self.gzipped:
                        check_unpacked_size(self.name, stored.tell(), unpacked)
                    self.on_read(stored.tell())
                    yield chunk
        except UNPACKING_ERRORS as error:
            raise _unreadable(self.name, error) from error

    def copy_to(self, copy: IO[bytes]) -> None:
        """For libraries that need to seek."""
        copy.writelines(self.chunks())
        copy.seek(0)


def find_files(paths: Sequence[str | Path], stack: ExitStack) -> list[InputFile]:
    """Every file under the paths, each once and under a name of its own. `stack` keeps zips open."""
    files: list[InputFile] = []
    by_path: dict[Path, list[InputFile]] = {}
    for given in (path for pattern in paths for path in _expanded(pattern)):
        for path, file in _on_disk(given):
            if path in by_path:
                for earlier in by_path[path]:
                    earlier.is_repeated = True
                continue
            by_path[path] = list(_Unzipper(file, stack).members(file, 1)) if file.suffix == ".zip" else [file]
            files += by_path[path]
            _check_count(given.name, len(files))
    _make_names_distinct(files)
    return files


def check_unpacked_size(name: str, packed: int, unpacked: int) -> None:
    if unpacked > limits.UNPACKED_BYTES:
        raise InputError(f"{name}: unpacks to over {limits.UNPACKED_BYTES // limits.GIGABYTE} GB, the limit.")
    if unpacked > max(limits.PACKING_RATIO_FROM_BYTES, packed * limits.PACKING_RATIO):
        raise InputError(f"{name}: unpacks to over {limits.PACKING_RATIO} times its size, the limit.")


def check_unstreamed_size(name: str, size: int) -> None:
    if size > limits.UNSTREAMED_BYTES:
        megabytes = limits.UNSTREAMED_BYTES // limits.MEGABYTE
        raise InputError(f"{name}: holds over {megabytes} MB of text, the limit for this format.")


def _check_count(name: str, count: int) -> None:
    if count > limits.FILES:
        raise InputError(f"{name}: holds over {limits.FILES:,} files, the limit.")


def _expanded(pattern: str | Path) -> list[Path]:
    """Windows' shells leave *.tmx to the program."""
    matches = [] if Path(pattern).exists() else sorted(glob.glob(str(pattern)))  # noqa: PTH207 - it may be absolute.
    return [Path(match) for match in matches] or [Path(pattern)]


def _on_disk(given: Path) -> Iterator[tuple[Path, InputFile]]:
    try:
        is_folder = given.is_dir()
        root = given.resolve() if is_folder else given.parent.resolve()
        for path in sorted(root.rglob("*")) if is_folder else [root / given.name]:
            parts = path.relative_to(root).parts
            if is_folder and (_is_clutter(parts) or not path.is_file()):
                continue
            size = path.stat().st_size
            file = _input_file(parts, root.parts[1:], size, partial(_open, path), named_by_user=not is_folder)
            yield path.resolve(), file
    except OSError as error:
        raise _unreadable(given.name, error) from error


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _input_file(
    parts: Sequence[str],
    outer_folders: tuple[str, ...],
    size: int,
    open_stored: Callable[[], IO[bytes]],
    *,
    named_by_user: bool = False,
) -> InputFile:
    # A name on disk need not be valid Unicode, and a table cannot hold one that is not.
    name = "/".join(parts).encode(errors="replace").decode()
    path = PurePosixPath(name)
    gzipped = path.suffix.lower() == ".gz"
    path = PurePosixPath(name[: -len(".gz")]) if gzipped else path
    return InputFile(name, outer_folders, size, open_stored, named_by_user, path, gzipped)


class _Unzipper:
    """Lists one zip and the zips inside it, which share its limits."""

    def __init__(self, outermost: InputFile, stack: ExitStack) -> None:
        self._outermost = outermost
        self._stack = stack
        self._unpacked = 0
        self._count = 0

    def members(self, file: InputFile, depth: int) -> Iterator[InputFile]:
        if depth > limits.ZIP_DEPTH:
            raise InputError(f"{self._outermost.name}: zips are nested over {limits.ZIP_DEPTH} deep, the limit.")
        archive = self._open(file, depth)
        entries = sorted(archive.infolist(), key=lambda entry: entry.filename)
        # zipfile never yields more than an entry declares, so the declared sizes can be trusted.
        self._unpacked += sum(entry.file_size for entry in entries)
        self._count += len(entries)
        check_unpacked_size(self._outermost.name, self._outermost.size, self._unpacked)
        _check_count(self._outermost.name, self._count)
        # A zip that the user named is left out of its members' names, like a folder.
        prefix = [] if file.named_by_user else file.name.split("/")
        outer_folders = (*file.outer_folders, file.name) if file.named_by_user else file.outer_folders
        for entry in entries:
            stored_name = entry.filename.replace("\\", "/")
            parts = [part for part in stored_name.split("/") if part not in {"", ".", ".."}]
            if stored_name.endswith("/") or not parts or _is_clutter(parts):
                continue
            member = _input_file(prefix + parts, outer_folders, entry.file_size, partial(archive.open, entry))
            yield from self.members(member, depth + 1) if member.suffix == ".zip" else [member]

    def _open(self, file: InputFile, depth: int) -> zipfile.ZipFile:
        try:
            if depth == 1 and not file.gzipped:
                stream = self._stack.enter_context(file.open_stored())
            else:
                # Every backward seek in a packed stream would unpack it again.
                stream = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
                file.copy_to(stream)
            return self._stack.enter_context(zipfile.ZipFile(stream))
        except UNPACKING_ERRORS as error:
            raise _unreadable(file.name, error) from error


def _is_clutter(parts: Sequence[str]) -> bool:
    """Hidden files, the Finder's resource forks, and Office's lock files."""
    return any(part.startswith((".", "~$")) or part == "__MACOSX" for part in parts)


def _unreadable(name: str, error: Exception) -> InputError:
    if isinstance(error, OSError) and error.strerror:
        return InputError(f"{name}: cannot be read: {error.strerror.lower()}.")
    if "password" in str(error):
        return InputError(f"{name}: is protected by a password. Unpack it first.")
    return InputError(f"{name}: cannot be unpacked, as it is damaged or cut short ({error}).")


def _make_names_distinct(files: list[InputFile]) -> None:
    """Lengthens equal names by the folders around them. Names that are equal even so get a number."""
    for level in range(1, 1 + max((len(file.outer_folders) for file in files), default=0)):
        places: dict[str, set[tuple[str, ...]]] = {}
        for file in files:
            places.setdefault(file.name, set()).add(file.outer_folders)
        for file in files:
            if len(places[file.name]) > 1 and level <= len(file.outer_folders):
                file.name = f"{file.outer_folders[-level]}/{file.name}"
    uses: Counter[str] = Counter()
    for file in files:
        while uses[file.name]:
            uses[file.name] += 1
            file.name = f"{file.name} ({uses[file.name]})"
        uses[file.name] = 1
