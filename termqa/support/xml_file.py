"""What the XML writers share."""

import re
from pathlib import Path

from lxml import etree

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
FORBIDDEN = "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"


def add(parent: etree._Element, tag: str, text: str | None = None, lang: str = "", **attributes: str) -> etree._Element:
    """A new child, without the control characters that XML cannot hold."""
    child = etree.SubElement(parent, tag, {name: re.sub(FORBIDDEN, "", value) for name, value in attributes.items()})
    if lang:
        child.set(XML_LANG, lang)
    child.text = text and re.sub(FORBIDDEN, "", text)
    return child


def write_xml(root: etree._Element, path: Path) -> None:
    path.write_bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))
