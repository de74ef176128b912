"""A glossary as TBX 2008 or CSV. Both load back the same."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from lxml import etree

from termqa.glossary.entries import ADMITTED, FORBIDDEN, PREFERRED, Entry, Glossary
from termqa.support.csv_file import header_mark, write_csv
from termqa.support.errors import InputError
from termqa.support.whole_file import require_replaceable, whole_file
from termqa.support.xml_file import XML_LANG, add, write_xml

_WRITTEN_BY = "Written by termqa"


def write_glossary(glossary: Glossary, target_lang: str, path: str | Path) -> None:
    """The file's suffix chooses the format."""
    entries = sorted(glossary.entries, key=lambda entry: entry.term.casefold())
    suffix = Path(path).suffix.lower()
    if suffix == ".csv":
        require_replaceable(path, header_mark("source", "en", "target", r"[\w-]+", "status", "note"))
        rows = [(entry.term, text, status, entry.note) for entry in entries for text, status in _translations(entry)]
        columns = ["source (en)", f"target ({target_lang})", "status", "note"]
        write_csv(pd.DataFrame(rows, columns=columns, dtype="str"), path, to_read_back=True)
    elif suffix == ".tbx":
        require_replaceable(path, _WRITTEN_BY)
        with whole_file(path) as draft:
            write_xml(_tbx(entries, target_lang), draft)
    else:
        raise InputError(f"{Path(path).name}: a glossary is written as .tbx or .csv.")


def _translations(entry: Entry) -> Iterator[tuple[str, str]]:
    yield from ((text, ADMITTED if position else PREFERRED) for position, text in enumerate(entry.approved))
    yield from ((text, FORBIDDEN) for text in entry.forbidden)


def _tbx(entries: list[Entry], target_lang: str) -> etree._Element:
    root = etree.Element("martif", {"type": "TBX", XML_LANG: "en"})
    add(add(add(add(root, "martifHeader"), "fileDesc"), "sourceDesc"), "p", _WRITTEN_BY)
    body = add(add(root, "text"), "body")
    for number, entry in enumerate(entries, start=1):
        concept = add(body, "termEntry", id=f"c{number}")
        if entry.note:
            add(concept, "note", entry.note)
        add(add(add(concept, "langSet", lang="en"), "tig"), "term", entry.term)
        translations = add(concept, "langSet", lang=target_lang)
        for text, status in _translations(entry):
            group = add(translations, "tig")
            add(group, "term", text)
            add(group, "termNote", f"{status}Term-admn-sts", type="administrativeStatus")
    return root
