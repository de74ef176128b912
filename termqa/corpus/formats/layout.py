"""Finds a table's header, and which of its columns hold the text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from termqa.corpus.formats.headers import Heading, Role, heading_of, id_rank
from termqa.corpus.options import ReadOptions
from termqa.corpus.problems import AmbiguousInput, NoTranslations

Rows = Sequence[list[str]]
"""The first rows of a table that are not empty."""

_LETTER = re.compile(r"[^\W\d_]")
_FOREIGN_LETTER = re.compile(r"(?![\x00-\u024f\u1e00-\u1eff])[^\W\d_]")
_TWO_WORDS = re.compile(r"[^\W\d_] [^\W\d_]")
_KEY = re.compile(r"\A(?=.*\w[._]\w)[\w.:/-]+\Z", re.ASCII)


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


def find_header(rows: Rows, options: ReadOptions) -> int | None:
    """The row that names most columns. Titles may stand above it."""
    chosen = {_folded(name) for name in (options.source_column, options.target_column) if name}
    best, best_score = None, 1
    for at, row in enumerate(rows):
        headings = [heading_of(cell) for cell in row]
        texts = [heading for heading in headings if heading.is_text]
        named = sum(_folded(cell) in chosen and not cell.strip().isdecimal() for cell in row)
        # "Source,Quelle" and "German,Deutsch" are segments, so equal headings count once.
        score = len(set(headings) - {Heading()}) + 2 * named
        if at == 0 and len(texts) == 1 and texts[0].is_english:
            score += 1
        # So is "To,An", although both are codes. Below a row as full as itself, a header has to be plain.
        is_plain = named or any(heading.is_english or heading.role is Role.SOURCE for heading in texts)
        if score > best_score and (is_plain or all(_filled(above) < _filled(row) for above in rows[:at])):
            best, best_score = at, score
            if len(set(texts)) + named >= 2 and _filled(row) >= max(map(_filled, rows[: at + 3])):
                break
    return best


def find_layout(rows: Rows, options: ReadOptions, place: str) -> Layout:
    """The options decide first, then the headings, then the content. `place` is for messages."""
    columns = _Columns(rows, options, place)
    source = columns.named(options.source_column, "source_column")
    target = columns.named(options.target_column, "target_column")
    if source is not None and source == target:
        raise columns.question("the source and the target are the same column", "target_column")
    if source is None:
        source = columns.headed_source(target)
    targets = columns.headed_targets(source) if target is None else [target]
    if len(targets) + (source is not None) < 2:
        source, targets = columns.by_content(source, targets)
    return Layout(columns.header, columns.names, columns.headings, source, targets)


class _Columns:
    def __init__(self, rows: Rows, options: ReadOptions, place: str) -> None:
        self._options = options
        self._place = place
        self._first_row = rows[0]
        self.header = find_header(rows, options)
        if self.header is None:
            cells, self._body = [""] * max(map(len, rows)), rows
        else:
            cells, self._body = (
                [" ".join(cell.split()) for cell in rows[self.header]],
                rows[self.header + 1 :],
            )
        self.names = [cell if cell and cells.count(cell) == 1 else str(at + 1) for at, cell in enumerate(cells)]
        self.headings = [self._heading(cell, at) for at, cell in enumerate(cells)]
        # Some tools export a message's English text as its key.
        if [heading.role for heading in self.headings] == [Role.ID, Role.VALUE]:
            self._check_first_is_source(0, 1)
            self.headings = [Heading(Role.SOURCE), Heading(Role.TARGET)]

    def _heading(self, cell: str, at: int) -> Heading:
        """The headings id and no are Indonesian and Norwegian above sentences, or when asked for."""
        code = _folded(cell)
        if code in ("id", "no"):
            asked_for = code == "no" or code in (self._options.source_lang, self._options.target_lang)
            if self._share(at, _LETTER if asked_for else _TWO_WORDS) > (0.5 if asked_for else 0.3):
                return Heading(language=code)
        return heading_of(cell)

    def named(self, wanted: str | None, option: str) -> int | None:
        if not wanted:
            return None
        positions = [str(at + 1) for at in range(len(self.names))]
        for spellings in ([_folded(name) for name in self.names], positions):
            if _folded(wanted) in spellings:
                return spellings.index(_folded(wanted))
        raise self.question(f"there is no column “{wanted}”", option)

    def headed_source(self, target: int | None) -> int | None:
        """None where languages alone name the columns, since the options may then pick any two."""
        headings = {at: heading for at, heading in enumerate(self.headings) if at != target}
        languages = [at for at, heading in headings.items() if heading.language]
        sources = [at for at, heading in headings.items() if heading.role is Role.SOURCE]
        english = [at for at in languages if headings[at].is_english]
        if english and len(languages) + (target is not None) >= 2:
            # Beside English and another language, a plain "Source" says where the row came from.
            sources = [at for at in sources if headings[at].language]
        has_plain_target = any(heading == Heading(Role.TARGET) for heading in headings.values())
        if not sources and (target is not None or (has_plain_target and len(languages) == 1)):
            wanted = [at for at in languages if headings[at].language == self._options.source_lang]
            sources = wanted or english or languages
        return self._only(sources, "several columns could be the source", "source_column")

    def headed_targets(self, source: int | None) -> list[int]:
        headings = {at: heading for at, heading in enumerate(self.headings) if at != source}
        targets = [at for at, heading in headings.items() if heading.role is Role.TARGET]
        languages = [at for at, heading in headings.items() if heading.language]
        plain = [at for at in targets if at not in languages]
        if plain and len(languages) + (source is not None) < 2:
            self._only(plain, "several columns could be the target", "target_column")
            return plain
        if plain and source is not None:
            raise self.question("several columns could be the target", "target_column", sorted(plain + languages))
        for at in languages:
            same = [other for other in languages if headings[other].language == headings[at].language]
            option = "source_column" if headings[at].is_english and source is None else "target_column"
            self._only(same, f"several columns are in {headings[at].language}", option)
        return languages

    def by_content(self, source: int | None, targets: list[int]) -> tuple[int, list[int]]:
        """Without a header, two columns of words are the source and the target. Anything else is asked."""
        if source is None and targets and self.headings[targets[0]].is_english and not self._options.target_column:
            source, targets = targets[0], []
        unheaded = [at for at, heading in enumerate(self.headings) if heading.role is None]
        free = [at for at in unheaded if at != source and at not in targets and self._share(at, _LETTER)]
        missing = (source is None) + (not targets)
        if len(free) < missing:
            raise NoTranslations(self._place, "it has text in one column at most, and no target column")
        if len(free) > missing or self.header is not None:
            side = "source" if source is None else "target"
            raise self.question(f"no heading says which is the {side} column", f"{side}_column", free)
        if missing == 2:
            self._check_first_is_source(*free)
        source = free.pop(0) if source is None else source
        return source, targets or free

    def _check_first_is_source(self, first: int, second: int) -> None:
        if self._share(first, _KEY) > 0.5 > self._share(second, _KEY):
            raise NoTranslations(self._place, "it has keys and text in one language, and no target column")
        wants_english = (self._options.source_lang or "en").startswith("en") and self._options.target_lang != "en"
        if wants_english and self._share(first, _FOREIGN_LETTER) > 0.5 > self._share(second, _FOREIGN_LETTER):
            raise self.question("the first column is not English, so it may not be the source", "source_column")

    def _share(self, at: int, pattern: re.Pattern[str]) -> float:
        """Of the column's filled cells, those that show the pattern."""
        cells = [row[at] for row in self._body if at < len(row) and row[at].strip()]
        return sum(bool(pattern.search(cell)) for cell in cells) / len(cells) if cells else 0

    def _only(self, columns: list[int], cause: str, option: str) -> int | None:
        if len(columns) > 1:
            raise self.question(cause, option, columns)
        return columns[0] if columns else None

    def question(self, cause: str, option: str, columns: Sequence[int] = ()) -> AmbiguousInput:
        text = f"{self._place}: {cause}."
        if self.header is None:
            cells = [f"{at + 1} “{' '.join(cell.split())[:30]}”" for at, cell in enumerate(self._first_row[:10])]
            text += f" The first row is {', '.join(cells)}."
        return AmbiguousInput(text, option, [self.names[at] for at in columns] or self.names)


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
