"""Qt Linguist's TS files."""

from termqa.corpus.decoding import choose_encoding, text_chunks
from termqa.corpus.document import NO_SOURCE, NOT_TRANSLATED, UNFINISHED, Document
from termqa.corpus.formats.inline import character
from termqa.corpus.formats.xml_stream import Element, child, elements, line_of, local_name
from termqa.corpus.problems import NoTranslations
from termqa.corpus.units import WHOLE_MESSAGE, Form


def read_ts(document: Document) -> None:
    file = document.file
    if not next(text_chunks(file, choose_encoding(file, document.options.encoding, None))).lstrip().startswith("<"):
        raise NoTranslations(file.name, "it is not XML, so it may be TypeScript rather than Qt TS")
    document.format = "Qt TS"
    properties: dict[str, str] = {}
    languages = None
    for position, element in enumerate(elements(document, "TS", ["name", "message"])):
        if local_name(element.tag) == "name":
            properties = {"context": element.text or ""}
            continue
        source, translation = child(element, "source"), child(element, "translation")
        if source is None or translation is None:
            document.skip(NO_SOURCE if source is None else NOT_TRANSLATED)
            continue
        forms, kind, own_id = (
            list(translation.iterchildren("{*}numerusform")),
            translation.get("type"),
            element.get("id"),
        )
        for number, text in enumerate(map(_text, forms or [translation])):
            if not text.strip():
                document.skip(NOT_TRANSLATED)
            elif kind in ("obsolete", "vanished"):
                document.skip("obsolete")
            elif not document.skips_unfinished(UNFINISHED if kind == "unfinished" else ""):
                languages = languages or _languages(document, element.getroottree().getroot())
                form = Form(str(position), str(number)) if forms else WHOLE_MESSAGE
                form_id = f"{own_id}[{number}]" if own_id and len(forms) > 1 else own_id
                document.add(languages, (_text(source), text), properties, line_of(element), form_id, form)


def _languages(document: Document, root: Element) -> tuple[str, str]:
    return document.pair(root.get("sourcelanguage"), root.get("language") or document.unstated_target())


def _text(element: Element) -> str:
    # Length variants shorten one translation for small screens. The first is the full one.
    if (longest := child(element, "lengthvariant")) is not None:
        element = longest
    text = element.text or ""
    for byte in element:
        value = byte.get("value", "")
        text += character(value.removeprefix("x"), 16 if value.startswith("x") else 10) + (byte.tail or "")
    return text
