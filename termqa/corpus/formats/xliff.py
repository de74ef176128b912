"""XLIFF 1.2 and 2.x, including the dialects of Trados, memoQ and Phrase."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from termqa.corpus.document import NO_SOURCE, NOT_TRANSLATED, Document
from termqa.corpus.formats.inline import as_code, inline_text, without_codes
from termqa.corpus.formats.xliff_states import is_prefilled, unfinished_state
from termqa.corpus.formats.xml_stream import XML_LANG, Element, child, elements, line_of, local_name
from termqa.corpus.units import WHOLE_MESSAGE, Form

# Phrase writes formatting as text: {1>linked<1} and {b>bold<b}.
_PHRASE_TAG = re.compile(r"\{(?:\d+|[biu^_]+)>|<(?:\d+|[biu^_]+)\}")
_FILE_PROPERTIES = ["product-name", "original", "category"]
# How Xcode names the forms of a message, from a string catalog and from a .stringsdict file.
_XCODE_FORM = re.compile(r"(.*)\|==\|(.+)|(/.*):dict/(zero|one|two|few|many|other):dict/:string", re.DOTALL)


class _Segment(NamedTuple):
    id: str | None
    """Within its unit."""
    source: Element | None
    target: Element | None


def read_xliff(document: Document) -> None:
    document.format = "XLIFF"
    part_of_id: dict[str, str] = {}
    for unit in elements(document, "xliff", ["trans-unit", "unit"]):
        lineage = [unit, *unit.iterancestors()]
        if unit.get("restype") == "x-gettext-domain-header":
            document.skip("the header of a PO file")
        elif any(local_name(element.tag) == "file" for element in lineage):
            _read_unit(document, lineage, part_of_id)


def _read_unit(document: Document, lineage: list[Element], part_of_id: dict[str, str]) -> None:
    unit, unit_id, properties = lineage[0], lineage[0].get("id"), _properties(lineage)
    segments = list(_version_2_segments(unit) if local_name(unit.tag) == "unit" else _version_1_segments(unit))
    data = {code.get("id", ""): code.text or "" for code in unit.iterfind("{*}originalData/{*}data")}
    for number, segment in enumerate(segments, start=1):
        texts = _text(segment.source, document, data), _text(segment.target, document, data)
        source, target = map(without_codes, texts)
        if _inherited(lineage, "translate") == "no" and not _has_translatable_mark(segment.source):
            document.skip("marked as not to be translated")
        elif not source.strip():
            document.skip(NO_SOURCE)
        elif segment.target is None or not target.strip() or (target == source and is_prefilled(unit, segment.target)):
            document.skip(NOT_TRANSLATED)
        elif not document.skips_unfinished(unfinished_state(unit, segment.target, segment.id)):
            own_id = f"{unit_id}:{segment.id or number}" if unit_id and len(segments) > 1 else unit_id
            # Ids need be unique only within one <file>, so one that returns in a later <file> gets its name.
            part = properties.get("original") or lineage[-2].get("id", "")
            prefix = f"{part}:" if own_id and part_of_id.setdefault(own_id, part) != part else ""
            languages = document.pair(
                _inherited(lineage, "source-language", "srcLang") or _own_language(unit, "source"),
                _inherited(lineage, "target-language", "trgLang") or _own_language(unit, "target"),
            )
            document.add(
                languages,
                texts,
                properties,
                line_of(unit),
                own_id and prefix + own_id,
                _form(lineage, prefix + (unit_id or "")),
            )


def _text(side: Element | None, document: Document, data: dict[str, str]) -> str:
    text = "" if side is None else inline_text(side, document.file.name, data)
    return _PHRASE_TAG.sub(lambda tag: as_code(tag[0]), text) if document.file.suffix == ".mxliff" else text


def _has_translatable_mark(source: Element | None) -> bool:
    return source is not None and any(mark.get("translate") == "yes" for mark in source.iter("{*}mrk", "{*}sm"))


def _form(lineage: list[Element], unit_id: str) -> Form:
    if parts := _XCODE_FORM.fullmatch(unit_id):
        return Form(parts[1] or parts[3], parts[2] or parts[4])
    # Converters from PO and Qt files number the forms in their ids: 7[0], 7[1].
    if lineage[1].get("restype") == "x-gettext-plurals":
        message, _, number = unit_id.removesuffix("]").rpartition("[")
        return Form(lineage[1].get("id") or message or str(line_of(lineage[1])), number)
    return WHOLE_MESSAGE


def _version_1_segments(unit: Element) -> Iterator[_Segment]:
    # Only direct children count: <alt-trans> holds suggestions, with a source and target of their own.
    target = child(unit, "target")
    sources, targets = _marked_segments(child(unit, "seg-source")), _marked_segments(target)
    if sources and (targets or target is None) and targets.keys() <= sources.keys():
        yield from (_Segment(mid, source, targets.get(mid)) for mid, source in sources.items())
    else:
        source = child(unit, "source")
        yield _Segment(None, child(unit, "seg-source") if source is None else source, target)


def _marked_segments(side: Element | None) -> dict[str, Element]:
    marks = [] if side is None else side.iter("{*}mrk")
    segments = (mark for mark in marks if mark.get("mtype") == "seg")
    return {mark.get("mid", str(number)): mark for number, mark in enumerate(segments, start=1)}


def _version_2_segments(unit: Element) -> Iterator[_Segment]:
    for segment in unit.iterchildren("{*}segment"):
        yield _Segment(segment.get("id"), child(segment, "source"), child(segment, "target"))


def _inherited(lineage: list[Element], *names: str) -> str | None:
    """The attribute of the innermost element that has one of the names."""
    return next((value for element in lineage for name in names if (value := element.get(name))), None)


def _own_language(unit: Element, side: str) -> str | None:
    element = child(unit, side)
    return None if element is None else element.get(XML_LANG)


def _properties(lineage: list[Element]) -> dict[str, str]:
    properties = {name: value for name in _FILE_PROPERTIES if (value := _inherited(lineage, name))}
    # XTM puts its own name here.
    if properties.get("product-name", "").endswith("xml:tm"):
        del properties["product-name"]
    unit = lineage[0]
    for group in unit.iterchildren("{*}context-group", "{*}prop-group", "{*}metadata"):
        for item in group.iter("{*}context", "{*}prop", "{*}meta"):
            if name := item.get("context-type") or item.get("prop-type") or item.get("type"):
                properties[name] = item.text or ""
    return properties
