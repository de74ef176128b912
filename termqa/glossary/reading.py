"""Glossary files: TBX 2008 and 2019, CSV, TSV and XLSX."""

import re
from collections.abc import Iterator
from pathlib import Path

from termqa.corpus.document import Document
from termqa.corpus.formats.headers import Role, heading_of
from termqa.corpus.formats.table import Table
from termqa.corpus.formats.xml_stream import XML_LANG, Element, elements, local_name
from termqa.corpus.language_tags import ENGLISH, matching, primary, tag_of
from termqa.corpus.problems import NoTranslations
from termqa.corpus.single_file import open_document, tables
from termqa.glossary.entries import ADMITTED, FORBIDDEN, PREFERRED, Entry, Glossary
from termqa.support.csv_file import restore
from termqa.support.errors import InputError

_FORBIDDING = re.compile(
    r"deprecat|supersed|forbid|prohibit|obsolete|reject|banned|not.?(recomm|use|approv|allow)|avoid"
)
_STATUS_FIELDS = {"administrativestatus", "normativeauthorization", "usagestatus", "status", "forbidden"}
_HEADINGS = {
    "term": r"(source |english )?terms?",
    "translation": r"(target term|(approved|preferred)( translation| term)?|translations)",
    "synonyms": r"(synonyms?|admitted|allowed|alternatives?)( translations?| terms?)?",
    "forbidden": r"(forbidden|deprecated|prohibited|banned|avoid|do not use)( translations?| terms?)?",
    "status": r"(term |usage )?status",
    "note": r"notes?|comments?|definition|description|explanation",
}
_SEPARATORS = ["\n", "|", ";", "；", "、", "，", ",", " / ", "／"]
_REMARK = re.compile(r"(?<=\S)(\s+\(|\s*（)[^()（）]*[)）]")
_YES, _NO = ("true", "yes", "x", "1"), ("false", "no", "0")


def read_glossary(path: str | Path, target_lang: str) -> Glossary:
    """The English terms of a file with their translations into one language."""
    with open_document(path) as document:
        read = _read_tbx if document.file.suffix in (".tbx", ".xml") else _read_tables
        entries = [entry for entry in read(document, target_lang) if entry.term and (entry.approved or entry.forbidden)]
    if not entries:
        raise InputError(f"{document.file.name}: no entry has both an English term and a translation in {target_lang}.")
    return Glossary(entries)


def _status(text: str) -> str:
    if _FORBIDDING.search(text.lower()):
        return FORBIDDEN
    return PREFERRED if "prefer" in text.lower() else ADMITTED


def _read_tbx(document: Document, target_lang: str) -> Iterator[Entry]:
    document.format = "TBX"
    try:
        concepts = [_concept(element) for element in elements(document, "martif", ["termEntry"])]
    except NoTranslations:
        concepts = [_concept(element) for element in elements(document, "tbx", ["conceptEntry", "termEntry"])]
    targets = matching(target_lang, list({tag for terms, _ in concepts for tag, _, _ in terms}))
    for terms, note in concepts:
        translations = sorted((each for each in terms if each[0] in targets), key=lambda each: each[2] != PREFERRED)
        approved = tuple(text for _, text, status in translations if status != FORBIDDEN)
        forbidden = tuple(text for _, text, status in translations if status == FORBIDDEN)
        yield from (Entry(text, approved, forbidden, note) for tag, text, _ in terms if primary(tag) == ENGLISH)


def _concept(concept: Element) -> tuple[list[tuple[str, str, str]], str]:
    """The language, text and status of each term, and a note."""
    terms = []
    for language in concept.iter("{*}langSet", "{*}langSec"):
        tag = tag_of(language.get(XML_LANG) or language.get("lang") or "") or ""
        for group in language.iter("{*}tig", "{*}ntig", "{*}termSec"):
            stated = [
                "forbidden" if _field(field) == "forbidden" and _text(field).lower() in _YES else _text(field)
                for field in group.iter("{*}*")
                if _field(field) in _STATUS_FIELDS
            ]
            if text := _text(next(group.iter("{*}term"), None)):
                terms.append((tag, text, _status(" ".join(stated))))
    notes = (field for field in concept.iter("{*}*") if _field(field) in ("note", "definition"))
    return terms, _text(next(notes, None))


def _field(element: Element) -> str:
    return (element.get("type") or local_name(element.tag)).lower()


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def _read_tables(document: Document, target_lang: str) -> Iterator[Entry]:
    def is_header(cells: list[str]) -> bool:
        return {"term", "translation"} <= _columns(cells, target_lang).keys() or (
            {"term", "forbidden"} <= _columns(cells, target_lang).keys()
        )

    for position, table in enumerate(tables(document, is_header)):
        header = next(filter(is_header, table.opening_cells), None)
        if header:
            rows = (cells for _, cells in table)
            next(cells for cells in rows if cells is header)
            columns = _columns(header, target_lang)
            yield from (_entry(cells, columns) for cells in rows)
        elif position == 0 and _is_plain_list(table):
            yield from (_entry(cells, {"term": 0, "translation": 1}) for _, cells in table)


def _is_plain_list(table: Table) -> bool:
    """Two columns with no header. One that names other languages, or only some roles, is not guessed at."""
    rows = table.opening_cells
    return bool(rows) and len(rows[0]) == 2 and not any(heading_of(cell).is_text for cell in rows[0])


def _columns(cells: list[str], target_lang: str) -> dict[str, int]:
    headings = [heading_of(re.sub(r"(?i)\bterms?\b", "", cell).strip()) for cell in cells]
    targets = matching(target_lang, [heading.language for heading in headings if heading.language])
    columns: dict[str, int] = {}
    for at, (cell, heading) in enumerate(zip(cells, headings, strict=True)):
        words = cell.strip().lower().replace("_", " ")
        role = next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)
        if role is None and heading.language:
            role = "term" if heading.is_english else "translation" if heading.language in targets else None
        elif role is None and heading.is_text:
            role = "term" if heading.role == Role.SOURCE else "translation"
        if role:
            columns.setdefault(role, at)
    # A column of forbidden translations is in the language of the approved ones.
    is_other_language = not targets and any(heading.language and not heading.is_english for heading in headings)
    return {} if is_other_language else columns


def _entry(cells: list[str], columns: dict[str, int]) -> Entry:
    row = {role: restore(cells[at]).strip() for role, at in columns.items() if at < len(cells)}
    term, translation, banned = (row.get(role, "") for role in ("term", "translation", "forbidden"))
    if row.get("status", "").lower() in (PREFERRED, ADMITTED, FORBIDDEN):
        # One row for each translation, as termqa writes it: no cell is a list.
        approved: tuple[str, ...] = (translation,) if translation else ()
    else:
        term = _REMARK.sub("", term)
        approved = _listed(translation, term)
    forbidden = () if banned.lower() in _YES + _NO else _listed(banned, term)
    if banned.lower() in _YES or _status(row.get("status", "")) == FORBIDDEN:
        approved, forbidden = (), approved + forbidden
    return Entry(term, approved + _listed(row.get("synonyms", ""), term), forbidden, row.get("note", ""))


def _listed(cell: str, term: str) -> tuple[str, ...]:
    """The translations in a cell, without remarks in brackets. A mark that the term has too separates nothing."""
    marks = [
        mark for mark in _SEPARATORS if (mark.strip() or mark).translate(str.maketrans("、，；／", ",,;/")) not in term
    ]
    pieces = re.split("|".join(map(re.escape, marks)) or "\n", _REMARK.sub("", cell))
    return tuple(" ".join(piece.split()) for piece in pieces if piece.strip())
