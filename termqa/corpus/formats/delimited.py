"""CSV, TSV and the tab-separated text that Excel saves."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from termqa.corpus import limits
from termqa.corpus.decoding import check_guess, choose_encoding, text_lines
from termqa.corpus.document import Document
from termqa.corpus.formats.layout import find_header
from termqa.corpus.formats.table import OPENING_ROWS, Row, Table, read_table
from termqa.corpus.problems import NoTranslations, bad_line
from termqa.support.errors import InputError

DELIMITERS = [",", ";", "\t", "|"]
SAMPLE_LINES = 100
SAMPLE_CHARACTERS = 20_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_TEXT_AFTER_QUOTES = re.compile(r'(?:^|\t)"(?:[^"\t]|"")++"[^"\t\n]')


def read_delimited(document: Document) -> None:
    def has_header(rows: list[list[str]]) -> bool:
        header = find_header(rows, document.options) if any(len(row) > 1 for row in rows) else None
        return header is not None and len(rows[header]) > 1

    read_table(document, delimited_table(document, has_header), {}, strict_width=True)
    if not document.options.encoding:
        check_guess(document.file, document.encoding, document.languages)


def delimited_table(document: Document, has_header: Callable[[list[list[str]]], bool]) -> Table:
    """`has_header` tells from the opening rows whether a delimiter gives the headings that are expected."""
    file = document.file
    document.encoding = choose_encoding(file, document.options.encoding)
    lines = text_lines(file, document.encoding)
    opening = list(islice(lines, SAMPLE_LINES))
    separator_line = _SEPARATOR_LINE.fullmatch(opening[0]) if opening else None
    if separator_line:
        del opening[0]
    stated = _chosen_delimiter(document) or (separator_line[1] if separator_line else None)
    trials = {delimiter: _trial_rows(opening, delimiter) for delimiter in DELIMITERS}
    headed = [delimiter for delimiter, rows in trials.items() if has_header(rows)]
    splitting = [delimiter for delimiter, rows in trials.items() if _splits_every_row(rows)]
    if file.suffix == ".txt" and not (stated or headed or "\t" in splitting):
        raise NoTranslations(file.name, "it is plain text, with no line-aligned file beside it")
    # Sentences are full of commas and semicolons, so only those that could make a table are on offer.
    delimiter = stated or _detect(opening, headed or splitting or DELIMITERS)
    document.format = "TSV" if delimiter == "\t" else "CSV"
    # Excel quotes the cells of a TSV file. Google Sheets and scripts do not, so their quotes are text.
    unquoted = delimiter == "\t" and any(map(_TEXT_AFTER_QUOTES.search, text_lines(file, document.encoding)))
    rows = _rows(chain(opening, lines), file.name, delimiter, unquoted, 2 if separator_line else 1)
    return Table(rows, file.name)


def _chosen_delimiter(document: Document) -> str | None:
    chosen = document.options.delimiter
    if chosen in ("tab", "\\t"):
        return "\t"
    if chosen and (len(chosen) != 1 or chosen in '"\r\n'):
        raise InputError(f"“{chosen}” cannot separate cells. Give one character, or the word tab.")
    return chosen


def _trial_rows(opening: list[str], delimiter: str) -> list[list[str]]:
    reader = csv.reader(io.StringIO("".join(opening)[:SAMPLE_CHARACTERS]), delimiter=delimiter)
    return list(islice((row for row in reader if any(map(str.strip, row))), OPENING_ROWS))


def _splits_every_row(rows: list[list[str]]) -> bool:
    """Comment lines aside, as in OmegaT's glossaries."""
    return all(len(row) > 1 for row in rows if not row[0].startswith("# "))


def _detect(opening: list[str], candidates: list[str]) -> str:
    if len(candidates) == 1:
        return candidates[0]
    from clevercsv import Detector

    # The library cannot take a null character.
    sample = "".join(opening)[:SAMPLE_CHARACTERS].replace("\0", "")
    dialect = Detector().detect(sample, delimiters=candidates)
    return (dialect and dialect.delimiter) or candidates[0]


def _rows(lines: Iterator[str], file: str, delimiter: str, unquoted: bool, first_line: int) -> Iterator[Row]:
    line_is_ended = True

    def watched_lines() -> Iterator[str]:
        nonlocal line_is_ended
        for text in lines:
            line_is_ended = text.endswith("\n")
            yield text

    reader = csv.reader(
        watched_lines(),
        delimiter=delimiter,
        quotechar=None if unquoted else '"',
        skipinitialspace=delimiter != " ",
        strict=True,
    )
    line, previous_width = first_line, 0
    try:
        for cells in reader:
            if not line_is_ended and len(cells) < previous_width and any(map(str.strip, cells)):
                raise bad_line(file, line, "the file ends in the middle of a row, so it may be cut short")
            yield line, cells
            line, previous_width = first_line + reader.line_num, len(cells)
    except csv.Error as error:
        if "field limit" in str(error):
            cause = f"a quote is left open, or a cell has over {limits.SEGMENT_CHARACTERS:,} characters"
        elif "end of data" in str(error):
            cause = "a quote opens here and is never closed, so the file may be cut short"
        else:
            cause = 'text follows the closing quote of a cell. Inside a quoted cell, write a quote as ""'
        raise bad_line(file, line, cause) from error
