"""One reader for each format. A reader is a function that fills a Document."""

from collections.abc import Callable, Iterator
from functools import partial

from termqa.corpus.document import Document
from termqa.corpus.files import InputFile
from termqa.corpus.formats.aligned import find_aligned, read_aligned
from termqa.corpus.formats.delimited import read_delimited
from termqa.corpus.formats.gettext import read_mo, read_po
from termqa.corpus.formats.qt import read_ts
from termqa.corpus.formats.tmx import read_tmx
from termqa.corpus.formats.workbook import read_workbook
from termqa.corpus.formats.xliff import read_xliff
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import NoTranslations

Reader = Callable[[Document], None]

READERS: dict[str, Reader] = {
    ".tmx": read_tmx,
    **dict.fromkeys([".xlf", ".xlf2", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"], read_xliff),
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], read_delimited),
    **dict.fromkeys([".xlsx", ".xlsm"], read_workbook),
    **dict.fromkeys([".po", ".pot"], read_po),
    **dict.fromkeys([".mo", ".gmo"], read_mo),
    ".ts": read_ts,
}
SUFFIXES = (*READERS, ".zip", ".gz")
"""Line-aligned files may also end in a language code, as help.en and help.de do."""


def readers_for(files: list[InputFile], options: ReadOptions) -> Iterator[tuple[InputFile, Reader]]:
    """Each file with its reader. A set of line-aligned files comes once, under its first file."""
    plain = [file for file in files if file.suffix == ".txt" or file.suffix not in READERS]
    aligned = {file.name: members for members in find_aligned(plain, options) for file in members}
    catalogs = {(file.place, file.path.stem) for file in files if file.suffix == ".po"}
    for file in files:
        reader = READERS.get(file.suffix)
        if members := aligned.get(file.name):
            if file is members[0]:
                yield file, partial(read_aligned, files=members)
        elif reader is read_mo and not file.named_by_user and (file.place, file.path.stem) in catalogs:
            yield file, partial(_pass_over, cause="it is compiled from the PO file beside it")
        else:
            yield file, reader or partial(_pass_over, cause=_UNKNOWN)


_UNKNOWN = f"its format is not one that termqa reads ({' '.join(SUFFIXES)}, or two line-aligned files)"


def _pass_over(document: Document, cause: str) -> None:
    raise NoTranslations(document.file.name, cause)
