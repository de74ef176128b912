"""Turns the rows of a CSV file or a sheet into units."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from termqa.corpus.document import FUZZY, Document
from termqa.corpus.formats.headers import Role
from termqa.corpus.formats.layout import Layout, find_layout
from termqa.corpus.language_tags import ENGLISH, primary
from termqa.corpus.problems import NoTranslations
from termqa.corpus.units import Languages
from termqa.support.errors import InputError

Row = tuple[int, list[str]]
"""A line or row number, and the cells."""

OPENING_ROWS = 30
# What a spreadsheet leaves of a text that it took for a formula.
_ERROR_VALUES = frozenset({"#NAME?", "#REF!", "#VALUE!", "#N/A", "#ERROR!", "#ИМЯ?", "#WERT!", "Err:509"})
_STATES = dict.fromkeys(["true", "yes", "1", "wahr", "vrai"], FUZZY)


class Table:
    """Rows that are read once. The first few are held, to find the header in."""

    def __init__(self, rows: Iterable[Row], place: str) -> None:
        self.place = place
        self.empty_rows = 0
        self._rest = self._without_empty(rows)
        self._opening = list(islice(self._rest, OPENING_ROWS))
        self.opening_cells = [cells for _, cells in self._opening]

    def __iter__(self) -> Iterator[Row]:
        return chain(self._opening, self._rest)

    def _without_empty(self, rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            if any(map(str.strip, row[1])):
                yield row
            else:
                self.empty_rows += 1


def read_table(document: Document, table: Table, shared: Mapping[str, str], *, strict_width: bool) -> None:
    """With `strict_width`, text beyond the last column is an error: it shows that cells have shifted."""
    if not table.opening_cells:
        raise NoTranslations(table.place, "it is empty")
    layout = find_layout(table.opening_cells, document.options, table.place)
    width = len(layout.names)
    text_columns = layout.others if layout.source is None else [layout.source, *layout.others]
    other_columns = [(name, at) for at, name in enumerate(layout.names) if at not in text_columns]
    id_column, fuzzy_column = layout.column(Role.ID), layout.column(Role.FUZZY)
    language_columns = [layout.column(Role.SOURCE_LANGUAGE), layout.column(Role.TARGET_LANGUAGE)]
    languages_by_cells: dict[tuple[str, ...], Languages] = {}
    document.columns += [name for name in layout.names if name not in document.columns]

    rows = iter(table)
    header = None
    if layout.header is None:
        document.note("No header was recognised, so the first row is read as a segment.")
    else:
        *titles, (_, header) = islice(rows, layout.header + 1)
        document.skipped.update("title row above the header" for _ in titles)
    for line, cells in rows:
        if len(cells) < width:
            cells += [""] * (width - len(cells))
        elif strict_width and any(map(str.strip, cells[width:])):
            raise InputError(
                f"{table.place}, line {line}: the row has {len(cells)} cells, but the table has {width} "
                "columns. A cell that holds the separator needs quotes around it."
            )
        texts = tuple([cells[at] for at in text_columns])
        if cells == header:
            document.skipped["repeated header"] += 1
        elif not _ERROR_VALUES.isdisjoint(texts[:2]) and texts[0] != texts[1]:
            document.skip("spreadsheet error in place of the text")
        elif fuzzy_column is None or not document.skips_unfinished(_STATES.get(cells[fuzzy_column].lower(), "")):
            stated = tuple(["" if at is None else cells[at] for at in language_columns])
            if stated not in languages_by_cells:
                languages_by_cells[stated] = _languages(document, layout, *stated)
            properties = {**shared, **{name: cells[at] for name, at in other_columns}}
            own_id = None if id_column is None else cells[id_column].strip()
            document.add(languages_by_cells[stated], texts, properties, line, own_id)
    if table.empty_rows:
        document.skipped["empty row"] += table.empty_rows


def _languages(document: Document, layout: Layout, row_source: str, row_target: str) -> Languages:
    """The language of each text column, from its heading, else from the row, else from the options."""
    headed = [layout.headings[at].language for at in layout.others]
    if layout.source is None:
        languages, columns = tuple(filter(None, headed)), layout.others
        if not any(primary(tag) == ENGLISH for tag in languages):
            document.stated_sources.add(languages[0])
    else:
        source = layout.headings[layout.source].language or row_source
        wanted = document.options.target_lang
        pair = document.pair(source, wanted if wanted in headed and wanted else headed[0] or row_target)
        languages = pair if len(headed) == 1 else (pair[0], *filter(None, headed))
        columns = [layout.source, *layout.others]
    for tag, at in zip(languages, columns, strict=True):
        document.column_of_language.setdefault(tag, layout.names[at])
    return languages
