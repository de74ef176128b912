"""One reader for each format. A reader is a function that fills a Document."""

from collections.abc import Callable, Iterator

from termqa.corpus.document import Document
from termqa.corpus.files import InputFile
from termqa.corpus.formats.delimited import read_delimited
from termqa.corpus.formats.tmx import read_tmx
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import NoTranslations

Reader = Callable[[Document], None]

READERS: dict[str, Reader] = {
    ".tmx": read_tmx,
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], read_delimited),
}
SUFFIXES = (*READERS, ".zip", ".gz")


def readers_for(files: list[InputFile], options: ReadOptions) -> Iterator[tuple[InputFile, Reader]]:
    for file in files:
        yield file, READERS.get(file.suffix, _refuse_unknown)


def _refuse_unknown(document: Document) -> None:
    raise NoTranslations(document.file.name, f"termqa reads only {', '.join(SUFFIXES)}")
