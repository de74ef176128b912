"""XLIFF 1.2 and 2.x, including the dialects of Trados, memoQ and Phrase."""

import re
from collections.abc import Iterator

from termqa.corpus.document import NO_SOURCE, NOT_TRANSLATED, Document
from termqa.corpus.files import InputFile
from termqa.corpus.formats.inline import inline_text
from termqa.corpus.formats.xml_stream import XML_LANG, Element, child, elements, line_of, local_name

Segment = tuple[str | None, Element | None, Element | None, str | None]
"""Its id within the unit, its source, its target and its state."""

# Tools give these states to targets that they filled with the source.
_UNTRANSLATED_STATES = frozenset({"new", "needs-translation", "initial"})
# Phrase writes formatting as text: {1>linked<1} and {b>bold<b}.
_PHRASE_TAG = re.compile(r"\{(?:\d+|[biu^_]+)>|<(?:\d+|[biu^_]+)\}")
_FILE_PROPERTIES = ["product-name", "original", "category"]


def read_xliff(document: Document) -> None:
    document.format = "XLIFF"
    for unit in elements(document, "xliff", ["trans-unit", "unit"]):
        lineage = [unit, *unit.iterancestors()]
        if not any(local_name(element.tag) == "file" for element in lineage):
            continue
        is_version_2 = local_name(unit.tag) == "unit"
        segments = list(_version_2_segments(unit) if is_version_2 else _version_1_segments(unit))
        properties = _properties(lineage)
        for number, (inner_id, source, target, state) in enumerate(segments, start=1):
            source_text, target_text = _text(source, document.file), _text(target, document.file)
            if _inherited(lineage, "translate") == "no":
                document.skip("marked as not to be translated")
            elif not source_text.strip():
                document.skip(NO_SOURCE)
            elif not target_text.strip() or (state in _UNTRANSLATED_STATES and target_text == source_text):
                document.skip(NOT_TRANSLATED)
            else:
                own_id = unit.get("id")
                if own_id and len(segments) > 1:
                    own_id += f":{inner_id or number}"
                languages = document.pair(
                    _inherited(lineage, "source-language", "srcLang") or _own_language(unit, "source"),
                    _inherited(lineage, "target-language", "trgLang") or _own_language(unit, "target"),
                )
                document.add(languages, (source_text, target_text), properties, line_of(unit), own_id)


def _text(side: Element | None, file: InputFile) -> str:
    text = "" if side is None else inline_text(side, file.name)
    return _PHRASE_TAG.sub("", text) if file.suffix == ".mxliff" else text


def _version_1_segments(unit: Element) -> Iterator[Segment]:
    # Only direct children count: <alt-trans> holds suggestions, with a source and target of their own.
    target = child(unit, "target")
    state = None if target is None else target.get("state")
    sources, targets = _marked_segments(child(unit, "seg-source")), _marked_segments(target)
    if sources and (targets or target is None) and targets.keys() <= sources.keys():
        yield from ((mid, source, targets.get(mid), state) for mid, source in sources.items())
    else:
        source = child(unit, "source")
        yield None, child(unit, "seg-source") if source is None else source, target, state


def _marked_segments(side: Element | None) -> dict[str, Element]:
    marks = [] if side is None else side.iter("{*}mrk")
    segments = (mark for mark in marks if mark.get("mtype") == "seg")
    return {mark.get("mid", str(number)): mark for number, mark in enumerate(segments, start=1)}


def _version_2_segments(unit: Element) -> Iterator[Segment]:
    for segment in unit.iterchildren("{*}segment"):
        yield segment.get("id"), child(segment, "source"), child(segment, "target"), segment.get("state")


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
