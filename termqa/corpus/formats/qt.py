"""Qt Linguist's TS files."""

from termqa.corpus.decoding import choose_encoding, text_chunks
from termqa.corpus.document import NO_SOURCE, NOT_TRANSLATED, Document
from termqa.corpus.formats.inline import character
from termqa.corpus.formats.xml_stream import Element, child, elements, line_of, local_name
from termqa.corpus.problems import NoTranslations

_SKIPPED_TYPES = {"unfinished": "unfinished", "obsolete": "obsolete", "vanished": "obsolete"}


def read_ts(document: Document) -> None:
    file = document.file
    if not next(text_chunks(file, choose_encoding(file, document.options.encoding, None))).lstrip().startswith("<"):
        raise NoTranslations(file.name, "it is not XML, so it may be TypeScript rather than Qt TS")
    document.format = "Qt TS"
    properties: dict[str, str] = {}
    languages = None
    for element in elements(document, "TS", ["name", "message"]):
        if local_name(element.tag) == "name":
            properties = {"context": element.text or ""}
            continue
        source, translation = child(element, "source"), child(element, "translation")
        if source is None or translation is None:
            document.skip(NO_SOURCE if source is None else NOT_TRANSLATED)
            continue
        for form in list(translation.iterchildren("{*}numerusform")) or [translation]:
            text, kind = _text(form), translation.get("type", "")
            if not text.strip():
                document.skip(NOT_TRANSLATED)
            elif kind in _SKIPPED_TYPES:
                document.skip(_SKIPPED_TYPES[kind])
            else:
                if languages is None:
                    root = element.getroottree().getroot()
                    target = root.get("language") or document.unstated_target()
                    languages = document.pair(root.get("sourcelanguage"), target)
                document.add(languages, (_text(source), text), properties, line_of(element), element.get("id"))


def _text(element: Element) -> str:
    # Length variants shorten one translation for small screens. The first is the full one.
    if (longest := child(element, "lengthvariant")) is not None:
        element = longest
    text = element.text or ""
    for byte in element:
        value = byte.get("value", "")
        text += character(value.removeprefix("x"), 16 if value.startswith("x") else 10) + (byte.tail or "")
    return text
