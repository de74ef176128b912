"""Excel workbooks."""

import re
import tempfile
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from termqa.corpus.document import Document
from termqa.corpus.files import InputFile, check_unpacked_size, check_unstreamed_size
from termqa.corpus.formats.inline import character
from termqa.corpus.formats.layout import find_header
from termqa.corpus.formats.table import Row, Table, read_table
from termqa.corpus.problems import NoTranslations
from termqa.support.errors import InputError

EXCEL_ROWS = 1_048_576
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read_workbook(document: Document) -> None:
    document.format = "XLSX"
    with workbook_tables(document.file) as tables:
        headed = [title for title, table in tables if find_header(table.opening_cells, document.options) is not None]
        for title, table in tables:
            try:
                # Beside sheets with a header, one without is a cover page or a list of instructions.
                if headed and title not in headed:
                    raise NoTranslations(table.place, "no header names its source and target columns")
                read_table(document, table, {"sheet": title}, strict_width=False)
            except NoTranslations as problem:
                if len(tables) == 1:
                    raise
                document.skipped[f"row of sheet “{title}”: {problem.cause}"] += sum(1 for _ in table)


@contextmanager
def workbook_tables(file: InputFile) -> Iterator[list[tuple[str, Table]]]:
    """The title and the rows of each sheet that is not empty."""
    name = file.name
    with tempfile.TemporaryFile() as copy, warnings.catch_warnings():
        # openpyxl warns of styles and extensions that it cannot keep, which is no matter when reading.
        warnings.filterwarnings("ignore", module="openpyxl")
        file.copy_to(copy)
        with _damage_as_input_error(name):
            sheets = _open_sheets(name, copy, file.size)
        tables = [(sheet.title, Table(_rows(name, sheet), f"{name}, sheet “{sheet.title}”")) for sheet in sheets]
        yield [(title, table) for title, table in tables if table.opening_cells]


def _open_sheets(name: str, copy: IO[bytes], packed_size: int) -> list[Any]:
    import openpyxl

    with zipfile.ZipFile(copy) as archive:
        parts = archive.infolist()
    check_unpacked_size(name, packed_size, sum(part.file_size for part in parts))
    # Only sheets are streamed.
    check_unstreamed_size(
        name,
        sum(part.file_size for part in parts if not part.filename.startswith(("xl/worksheets/", "xl/media/"))),
    )
    return list(openpyxl.load_workbook(copy, read_only=True, data_only=True, keep_links=False).worksheets)


def _rows(name: str, sheet: Any) -> Iterator[Row]:
    with _damage_as_input_error(name):
        # Many programs write a wrong size for the sheet, and openpyxl would stop at it.
        sheet.reset_dimensions()
        for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            if number > EXCEL_ROWS:
                raise InputError(f"{name}: a sheet has over {EXCEL_ROWS:,} rows, which is Excel's limit.")
            if any(value is not None for value in values):
                yield number, [_text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, str):
        return _ESCAPE.sub(lambda escape: character(escape[1], 16), value) if "_x" in value else value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


@contextmanager
def _damage_as_input_error(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    # openpyxl has no error of its own: damage surfaces as almost any built-in one.
    except Exception as error:
        raise InputError(
            f"{name}: this is not an XLSX workbook, or it is damaged, cut short or protected by a password."
        ) from error
