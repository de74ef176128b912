"""Glossary files: TBX 2008 and 2019, Qt phrase books, CSV, TSV and XLSX."""

import re
from collections.abc import Iterator
from pathlib import Path

from termqa.corpus.cleaning import clean_pair
from termqa.corpus.document import Document
from termqa.corpus.formats.headers import Role, heading_of
from termqa.corpus.formats.table import Table
from termqa.corpus.formats.xml_stream import XML_LANG, Element, child, elements, local_name
from termqa.corpus.identifying import language_name, other_language_of_terms
from termqa.corpus.language_tags import ENGLISH, matching, primary, script, tag_of, variant
from termqa.corpus.problems import ImplausibleInput, NoTranslations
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
    "note": r"(developer |translator )?(notes?|comments?)|definition|description|explanation",
    "source language": r"source (lang|language|locale)",
    "target language": r"(target )?(lang|language|locale)",
}
_DECISION_HEADINGS = {"language pair", "kind", "value"}
_SEPARATORS = ["\n", "|", ";", "；", "、", "，", ",", " / ", "／"]
_REMARK = re.compile(r"(?<=\S)(\s+\(|\s*（)[^()（）]*[)）]")
_YES, _NO = ("true", "yes", "x", "1"), ("false", "no", "0")


def read_glossary(path: str | Path, target_lang: str, as_is: bool = False) -> Glossary:
    """The English terms of a file with their translations into one language. `as_is` skips the language check."""
    with open_document(path) as document:
        read = {".tbx": _read_tbx, ".xml": _read_tbx, ".qph": _read_phrase_book}.get(document.file.suffix, _read_tables)
        entries = [entry for entry in read(document, target_lang) if entry.term and (entry.approved or entry.forbidden)]
    if not entries:
        raise InputError(f"{document.file.name}: no entry has both an English term and a translation in {target_lang}.")
    if not as_is:
        _require_languages(document.file.name, entries, target_lang)
    return Glossary(entries)


def _require_languages(name: str, entries: list[Entry], target_lang: str) -> None:
    """In another language, every entry would be missing from every segment."""
    translations = [text for each in entries for text in each.approved + each.forbidden if text != each.term]
    for side, texts, tag in (
        ("terms", [each.term for each in entries], ENGLISH),
        ("translations", translations, target_lang),
    ):
        if other := other_language_of_terms(texts, tag):
            raise ImplausibleInput(
                f"{name}: the {side} look like {other}, not {language_name(tag)}. "
                f"Load a glossary from English to {language_name(target_lang)}, or name each column's language."
            )


def _variants_meant(target_lang: str, tags: list[str]) -> list[str]:
    """Each variant has words of its own, so zh does not take zh-TW's. Plain pt may mean the only one that there is."""
    same = [tag for tag in tags if variant(tag) == variant(target_lang)]
    others = [tag for tag in matching(target_lang, tags) if script(tag) == script(target_lang)]
    if not same and len({variant(tag) for tag in others}) > 1:
        raise InputError(
            f"The glossary has several variants of {target_lang}: {', '.join(sorted(set(others)))}. "
            "Give the segments the language of one of them, with --target-lang."
        )
    return same or others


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
    targets = _variants_meant(target_lang, list({tag for terms, _ in concepts for tag, _, _ in terms}))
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
            # Weblate flags a whole entry, or one term of it.
            stated += [each.get("weblate-flags", "") for each in (concept, group)]
            if text := _text(next(group.iter("{*}term"), None)):
                terms.append((tag, text, _status(" ".join(stated))))
    notes = (field for field in concept.iter("{*}*") if _field(field) in ("note", "definition"))
    return terms, _text(next(notes, None))


def _field(element: Element) -> str:
    return (element.get("type") or local_name(element.tag)).lower()


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(map(str, element.itertext())).split())


def _read_phrase_book(document: Document, target_lang: str) -> Iterator[Entry]:
    document.format = "a Qt phrase book"
    for phrase in elements(document, "QPH", ["phrase"]):
        stated = tag_of(phrase.getroottree().getroot().get("language", ""))
        if stated is None or _variants_meant(target_lang, [stated]):
            term, translation = clean_pair(_text(child(phrase, "source")), _text(child(phrase, "target")))
            yield Entry(term, (translation,) if translation else (), (), _text(child(phrase, "definition")))


def _read_tables(document: Document, target_lang: str) -> Iterator[Entry]:
    def is_header(cells: list[str]) -> bool:
        return {"term", "translation"} <= _columns(cells, target_lang).keys() or (
            {"term", "forbidden"} <= _columns(cells, target_lang).keys()
        )

    for position, table in enumerate(tables(document, is_header)):
        if any(set(map(_words, cells)) >= _DECISION_HEADINGS for cells in table.opening_cells):
            raise InputError(f"{table.place}: this is a file of decisions, not a glossary. Import it as decisions.")
        header = next(filter(is_header, table.opening_cells), None)
        if header:
            rows = (cells for _, cells in table)
            next(cells for cells in rows if cells is header)
            columns = _columns(header, target_lang)
            named = [_named(cells, columns) for cells in rows]
            tags = {row.get("target language", ""): tag_of(row.get("target language", "")) for row in named}
            meant = [None, *_variants_meant(target_lang, list(filter(None, tags.values())))]
            for row in named:
                is_english = primary(tag_of(row.get("source language", "")) or ENGLISH) == ENGLISH
                if is_english and tags[row.get("target language", "")] in meant:
                    yield _entry(row)
        elif position == 0 and _is_plain_list(table, document):
            rows = (cells for _, cells in table if not cells[0].startswith("#"))
            yield from (_entry(_named(cells, {"term": [0], "translation": [1], "note": [2]})) for cells in rows)


def _is_plain_list(table: Table, document: Document) -> bool:
    """Two columns with no header, or OmegaT's three. One that names other languages is not guessed at."""
    first = next((cells for cells in table.opening_cells if not cells[0].startswith("#")), [])
    widths = (2, 3) if document.file.suffix in (".txt", ".utf8") else (2,)
    return len(first) in widths and not any(heading_of(cell).is_text for cell in first[:2])


def _words(cell: str) -> str:
    return re.sub(r"(?<=[a-z]{3})(?=[A-Z])|_", " ", cell.strip()).lower()


def _columns(cells: list[str], target_lang: str) -> dict[str, list[int]]:
    headings = [heading_of(re.sub(r"(?i)\bterms?\b", "", cell).strip()) for cell in cells]
    targets = _variants_meant(target_lang, [heading.language for heading in headings if heading.language])
    columns: dict[str, list[int]] = {}
    for at, (cell, heading) in enumerate(zip(cells, headings, strict=True)):
        role = next((role for role, pattern in _HEADINGS.items() if re.fullmatch(pattern, _words(cell))), None)
        if role is None and heading.language:
            role = "term" if heading.is_english else "translation" if heading.language in targets else None
        elif role is None and heading.is_text:
            role = "term" if heading.role == Role.SOURCE else "translation"
        if role:
            columns.setdefault(role, []).append(at)
    # A column of forbidden translations is in the language of the approved ones.
    is_other_language = not targets and any(heading.language and not heading.is_english for heading in headings)
    return {} if is_other_language else columns


def _named(cells: list[str], columns: dict[str, list[int]]) -> dict[str, str]:
    """Of several columns with one role the first counts, but all notes do."""
    texts = {role: [restore(cells[at]).strip() for at in places if at < len(cells)] for role, places in columns.items()}
    return {role: "; ".join(filter(None, each if role == "note" else each[:1])) for role, each in texts.items()}


def _entry(row: dict[str, str]) -> Entry:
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
