"""TMX 1.1 to 1.4b."""

import re
from typing import Any

from termqa.corpus.document import Document
from termqa.corpus.formats.inline import inline_text
from termqa.corpus.formats.xml_stream import XML_LANG, elements, line_of, local_name
from termqa.corpus.language_tags import tag_of
from termqa.corpus.problems import bad_line

# Pontoon's tuid is "project:resource:key", and its resource is a file.
_PONTOON_ID = re.compile(r"([\w-]+):[^:]*\.\w+:")


def read_tmx(document: Document) -> None:
    document.format = "TMX"
    name = document.file.name
    shared: dict[str, str] = {}
    from_pontoon = False
    language_of_code: dict[str | None, tuple[str, bool]] = {}

    # This loop runs millions of times. lxml is quicker with slices than with iterators, and with
    # attribute names as bytes; and a name needs splitting only in the rare file that has a namespace.
    unit: Any
    for unit in elements(document, "tmx", ["header", "tu"], part="tuv"):
        if (kind := unit.tag) != "tu" and local_name(kind) == "header":
            shared = {prop.get("type", ""): prop.text or "" for prop in unit.iterchildren("{*}prop")}
            from_pontoon = "pontoon" in unit.get("creationtool", "").lower()
            if source := tag_of(unit.get("srclang", "").replace("*all*", "")):
                document.stated_sources.add(source)
            continue

        properties = shared.copy()
        languages: tuple[str, ...] = ()
        texts: tuple[str, ...] = ()
        for part in unit[:]:
            if (kind := part.tag) == "tuv" or (kind != "prop" and local_name(kind) == "tuv"):
                values = part.values()  # The language is required, so a lone attribute is that.
                code = values[0] if len(values) == 1 else part.get(XML_LANG) or part.get(b"lang")
                if code not in language_of_code:
                    language_of_code[code] = _language(document, code, line_of(part))
                tag, kept = language_of_code[code]
                text = None if kept else ""
                for inner in part[:] if kept else ():
                    if (kind := inner.tag) == "seg" or local_name(kind) == "seg":
                        text = (text or "") + (inline_text(inner, name) if len(inner) else inner.text or "")
                    elif local_name(kind) == "prop" and inner.text:
                        properties[inner.get("type", "")] = inner.text
                if text is None and (part.text or "").strip():
                    raise bad_line(name, line_of(part), "the text of a <tuv> must stand in a <seg>, which is missing")
                languages += (tag,)
                texts += (text or "",)
            elif kind == "prop" or local_name(kind) == "prop":
                properties[part.get(b"type", "")] = part.text or ""
            elif len(part):
                document.skipped[f"a <tuv> inside <{local_name(kind)}>, which is not TMX"] += len(
                    part.findall(".//{*}tuv")
                )
        own_id = unit.get(b"tuid")
        if own_id and ":" in own_id and (from_pontoon or _PONTOON_ID.match(own_id)):
            properties["tuid project"] = own_id.partition(":")[0]
        if languages:
            document.add(languages, texts, properties, line_of(unit), own_id)
        else:
            document.skip("no text")


def _language(document: Document, code: str | None, line: int) -> tuple[str, bool]:
    """The tag, and whether text in this language is kept."""
    tag = tag_of(code or "")
    if tag is None:
        cause = f"“{code}” is not a language" if code else "a <tuv> names no language"
        raise bad_line(document.file.name, line, cause)
    return tag, document.keeps(tag)
