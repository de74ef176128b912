"""Finds a table's header, and which of its columns hold the text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from termqa.corpus.formats.headers import Heading, Role, heading_of, id_rank
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput, NoTranslations

_LETTER = re.compile(r"[^\W\d_]")
_FOREIGN_LETTER = re.compile(r"(?![\x00-\u024f])[^\W\d_]")


@dataclass(frozen=True)
class Layout:
    header: int | None
    """The header's place among the rows that are not empty."""
    names: list[str]
    """Headings, or positions from 1 where a heading is missing or repeated."""
    headings: list[Heading]
    source: int | None
    """None where the columns are named by language alone."""
    others: list[int]
    """The other columns of text."""

    def column(self, role: Role) -> int | None:
        columns = [at for at, heading in enumerate(self.headings) if heading.role is role]
        free = [at for at in columns if at != self.source and at not in self.others]
        return min(free, key=lambda at: id_rank(self.names[at]), default=None)


def find_header(rows: Sequence[list[str]], options: ReadOptions) -> int | None:
    """The row that names most columns, if it names two. Titles may stand above it."""
    chosen = {
        _folded(name)
        for name in (options.source_column, options.target_column)
        if name and not name.isdecimal()
    }
    best, best_score = None, 1
    for at, row in enumerate(rows):
        headings = [heading_of(cell) for cell in row]
        texts = [heading for heading in headings if heading.is_text]
        named = sum(_folded(cell) in chosen for cell in row)
        # "Source,Quelle" and "German,Deutsch" are segments, so equal headings count once.
        known = {heading for heading in headings if heading != Heading()}
        score = len(known) + 2 * named if texts or named or at == 0 else 0
        if score > best_score:
            best, best_score = at, score
            if len(set(texts)) + named >= 2 and len(row) >= max(map(len, rows[: at + 3])):
                break
    return best


def find_layout(rows: Sequence[list[str]], options: ReadOptions, place: str) -> Layout:
    """`rows` are the first rows that are not empty; `place` names the file or sheet in messages."""
    header = find_header(rows, options)
    width = max(map(len, rows)) if header is None else len(rows[header])
    cells = [""] * width if header is None else [" ".join(cell.split()) for cell in rows[header]]
    names = [cell if cell and cells.count(cell) == 1 else str(at + 1) for at, cell in enumerate(cells)]
    headings = [heading_of(cell) for cell in cells]
    body = rows if header is None else rows[header + 1 :]
    worded = [at for at in range(width) if any(_LETTER.search(text) for text in _column(body, at))]
    _recover_languages(cells, headings, worded, options)
    finder = _ColumnFinder(place, names, headings)
    source = finder.named(options.source_column, "source_column")
    target = finder.named(options.target_column, "target_column")
    if source is not None and source == target:
        raise finder.question("the source and the target are the same column", "target_column")

    by_language = [
        at for at, heading in enumerate(headings) if heading.language and at not in (source, target)
    ]
    if source is None:
        source = finder.with_role(
            Role.SOURCE, "source_column", target, len(by_language) + (target is not None)
        )
    by_language = [at for at in by_language if at != source]
    if target is None and not (by_language and all(h.language for h in headings if h.role is Role.TARGET)):
        target = finder.with_role(
            Role.TARGET, "target_column", source, len(by_language) + (source is not None)
        )
    if target is None and len(by_language) + (source is not None) >= 2:
        finder.check_distinct(by_language)
        return Layout(header, names, headings, source, by_language)

    # What is left must be plain from the number of columns that hold words.
    free = [at for at in worded if at not in (source, target) and headings[at].role is None]
    if source is None and by_language:
        english = [at for at in by_language if (headings[at].language or "").startswith("en")]
        if target is not None and len(english or by_language) == 1:
            source = (english or by_language)[0]
        elif target is None:
            source, target = (english[0], None) if english else (None, by_language[0])
        free = [at for at in free if at not in (source, target)]
    missing = (source is None) + (target is None)
    if len(free) < missing:
        raise NoTranslations(place, "it has text in one column at most, and no target column")
    if missing and (len(free) > missing or (header is not None and missing == 1)):
        side = "source" if source is None else "target"
        raise finder.question(f"no heading says which is the {side} column", f"{side}_column", free)
    if missing == 2:
        _check_order(body, free, options, finder)
    source = free.pop(0) if source is None else source
    return Layout(header, names, headings, source, [free[0] if target is None else target])


def _recover_languages(
    cells: list[str], headings: list[Heading], worded: list[int], options: ReadOptions
) -> None:
    """ "id" and "no" head an id, unless the user asks for Indonesian or Norwegian."""
    for at in worded:
        if _folded(cells[at]) in (options.source_lang, options.target_lang) and headings[at].role is Role.ID:
            headings[at] = Heading(language=_folded(cells[at]))


def _check_order(
    body: Sequence[list[str]], columns: list[int], options: ReadOptions, finder: "_ColumnFinder"
) -> None:
    """With no headings the source comes first, but a column in another script cannot be English."""
    first, second = (sum(bool(_FOREIGN_LETTER.search(text)) for text in _column(body, at)) for at in columns)
    source_is_english = (options.source_lang or "en").startswith("en") and options.target_lang != "en"
    if source_is_english and first > len(body) / 2 > second:
        raise finder.question("the first column is not English, so it may not be the source", "source_column")


class _ColumnFinder:
    def __init__(self, place: str, names: list[str], headings: list[Heading]) -> None:
        self._place = place
        self._names = names
        self._headings = headings

    def named(self, wanted: str | None, option: str) -> int | None:
        if not wanted:
            return None
        for spellings in (map(_folded, self._names), map(str, range(1, len(self._names) + 1))):
            if _folded(wanted) in (listed := list(spellings)):
                return listed.index(_folded(wanted))
        raise self.question(f"there is no column “{wanted}”", option)

    def with_role(self, role: Role, option: str, taken: int | None, other_text_columns: int) -> int | None:
        columns = [at for at, heading in enumerate(self._headings) if heading.role is role and at != taken]
        if other_text_columns >= 2 and role is Role.SOURCE:
            # Beside two languages, a plain "Source" says where the row came from.
            columns = [at for at in columns if self._headings[at].language]
        if len(columns) > 1:
            raise self.question(f"several columns could be the {role.name.lower()}", option, columns)
        return columns[0] if columns else None

    def check_distinct(self, columns: list[int]) -> None:
        for at in columns:
            language = self._headings[at].language or ""
            same = [other for other in columns if self._headings[other].language == language]
            if len(same) > 1:
                option = "source_column" if language.startswith("en") else "target_column"
                raise self.question(f"several columns are in {language}", option, same)

    def question(self, cause: str, option: str, columns: Sequence[int] = ()) -> AmbiguousInput:
        choices = [self._names[at] for at in columns] or self._names
        return AmbiguousInput(f"{self._place}: {cause}.", option, choices)


def _column(rows: Sequence[list[str]], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row)]


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
