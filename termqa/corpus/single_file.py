"""The readers of tables and XML, for files that hold something other than segments."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from termqa.corpus.document import Document
from termqa.corpus.files import find_files
from termqa.corpus.formats.delimited import delimited_table
from termqa.corpus.formats.table import Table
from termqa.corpus.formats.workbook import workbook_tables
from termqa.corpus.options import ReadOptions
from termqa.support.errors import InputError


@contextmanager
def open_document(path: str | Path) -> Iterator[Document]:
    with ExitStack() as stack:
        files = find_files([path], stack)
        if len(files) != 1:
            raise InputError(f"{Path(path).name}: holds {len(files)} files, and one is needed.")
        yield Document(files[0], ReadOptions())


def tables(document: Document, is_header: Callable[[list[str]], bool]) -> Iterator[Table]:
    """The sheets of a workbook, or the one table of a CSV or TSV file."""
    if document.file.suffix in (".xlsx", ".xlsm"):
        with workbook_tables(document.file) as sheets:
            yield from (table for _, table in sheets)
    else:
        yield delimited_table(document, lambda rows: any(map(is_header, rows)))


def records(path: str | Path, required: list[str], what: str) -> Iterator[tuple[str, dict[str, str]]]:
    """The place and the cells by heading of each row of a table that termqa wrote, perhaps saved again since."""

    def headings(cells: list[str]) -> list[str]:
        return [cell.strip().lower().replace(" ", "_") for cell in cells]

    with open_document(path) as document:
        sheets = tables(document, lambda cells: set(required) <= set(headings(cells)))
        table = next(sheets, Table([], document.file.name))
        rows = iter(table)
        header = headings(next(rows, (1, []))[1])
        if missing := [name for name in required if name not in header]:
            raise InputError(f"{table.place}: this is not {what}, as it has no column “{missing[0]}”.")
        for line, cells in rows:
            place = f"{table.place}, line {line}"
            if any(cells[len(header) :]):
                raise InputError(f"{place}: the row has more cells than the table has columns.")
            yield place, dict(zip(header, [*cells, *[""] * len(header)], strict=False))
