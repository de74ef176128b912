"""TMX 1.1 to 1.4b."""

import re
from functools import cache

from termqa.corpus.document import Document
from termqa.corpus.formats.inline import inline_text
from termqa.corpus.formats.xml_stream import XML_LANG, Element, elements, line_of, local_name
from termqa.corpus.language_tags import tag_of
from termqa.corpus.problems import bad_line

# Pontoon's tuid is "project:resource:key", and its resource is a file.
_PONTOON_ID = re.compile(r"([\w-]+):[^:]*\.\w+:")


def read_tmx(document: Document) -> None:
    document.format = "TMX"
    name = document.file.name
    shared: dict[str, str] = {}
    from_pontoon = False

    @cache
    def language_of(code: str | None) -> tuple[str | None, bool]:
        tag = tag_of(code or "")
        return tag, tag is not None and document.keeps(tag)

    for element in elements(document, "tmx", ["header", "tu"]):
        if local_name(element.tag) == "header":
            shared = {prop.get("type", ""): prop.text or "" for prop in element.iterchildren("{*}prop")}
            from_pontoon = "pontoon" in element.get("creationtool", "").lower()
            if source := tag_of(element.get("srclang", "").replace("*all*", "")):
                document.stated_sources.add(source)
            continue

        properties = shared.copy()
        languages, texts = [], []
        for part in element:
            kind = local_name(part.tag)
            if kind == "tuv":
                code = part.get(XML_LANG) or part.get("lang")
                tag, needed = language_of(code)
                if tag is None:
                    cause = f"“{code}” is not a language" if code else "a <tuv> names no language"
                    raise bad_line(name, line_of(part), cause)
                languages.append(tag)
                texts.append(_variant_text(part, properties, name) if needed else "")
            elif kind == "prop":
                properties[part.get("type", "")] = part.text or ""
        own_id = element.get("tuid")
        if own_id and ":" in own_id and (from_pontoon or _PONTOON_ID.match(own_id)):
            properties["tuid project"] = own_id.partition(":")[0]
        if languages:
            document.add(tuple(languages), tuple(texts), properties, line_of(element), own_id)
        else:
            document.skip("no text")


def _variant_text(variant: Element, properties: dict[str, str], file: str) -> str:
    """The text of a <tuv>. Its properties are added to the unit's."""
    text = ""
    for part in variant:
        kind = local_name(part.tag)
        if kind == "seg":
            text += inline_text(part, file)
        elif kind == "prop" and part.text:
            properties[part.get("type", "")] = part.text
    return text
