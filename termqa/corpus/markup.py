"""Removes HTML, XML and Pango tags, BBCode and entities that stand in a segment as text."""

import html
import re
from html.entities import html5

_BLOCKS = frozenset({
    "p", "br", "hr", "div", "li", "ul", "ol", "dl", "dt", "dd", "table", "tr", "td", "th", "thead", "tbody",
    "h1", "h2", "h3", "h4", "h5", "h6", "pre", "blockquote", "center", "caption", "title", "head", "body",
    "html", "qt", "img", "option", "section", "header", "footer", "para", "item", "listitem", "nl",
})  # fmt: skip
# These are tags even when nothing closes them. <label>, <table> and <time> are as often placeholders.
_NEVER_PLACEHOLDERS = frozenset({
    "p", "br", "hr", "div", "li", "ul", "ol", "dl", "dt", "dd", "tr", "td", "th", "h1", "h2", "h3", "h4",
    "h5", "h6", "pre", "blockquote", "center", "html", "qt", "b", "i", "u", "tt", "em", "strong", "big",
    "small", "span", "nobr", "wbr", "sup",
})  # fmt: skip
_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*+|\d++)(\s[^<>]*+|/)?>")
_ATTRIBUTE = re.compile(r"""\s[\w:-]++\s*+=\s*+\\?["']""")
_CLOSING_TAG = re.compile(r"</([\w:.-]++)\s*+>")
_HIDDEN = re.compile(
    r"<!--[^<>]*-->|<!DOCTYPE[^<>]*+>|<\?xml[^<>]*+>|<(style|script)\b[^<>]*+>[^<]*+</\1>", re.IGNORECASE
)
_BBCODE = re.compile(
    r"\[(/?)(b|i|u|s|code|kbd|url|color|bgcolor|font|font_size|size|hint|sub|sup"
    r"|(br|p|codeblock|center|left|right|indent|quote|list|ul|ol|img))(?:=[^\[\]]*+)?\]"
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z]\w{1,31}));")


def remove_tags(text: str) -> str:
    text = _HIDDEN.sub(" ", text)
    closed = {name.lower() for name in _CLOSING_TAG.findall(text)}

    def replacement(tag: re.Match[str]) -> str:
        name, rest = tag[2].lower(), tag[3] or ""
        is_markup = (
            name in closed
            or rest.endswith("/")
            or (name in _NEVER_PLACEHOLDERS and (not rest.strip() or "=" in rest))
            or _ATTRIBUTE.search(rest)
        )
        if not is_markup:
            return tag[0]
        return " " if name in _BLOCKS else ""

    return _TAG.sub(replacement, text)


def remove_bbcode(text: str) -> str:
    """Only tags that are opened and closed go, so that "items[i]" and "address[/size]" stay."""
    tags = {(tag[1], tag[2]) for tag in _BBCODE.finditer(text)}

    def replacement(tag: re.Match[str]) -> str:
        if tag[2] != "br" and not {("", tag[2]), ("/", tag[2])} <= tags:
            return tag[0]
        return " " if tag[3] else ""

    return _BBCODE.sub(replacement, text) if tags else text


def decode_entities(text: str) -> str:
    """Entities that HTML does not define, such as &product;, are placeholders and stay."""

    def replacement(entity: re.Match[str]) -> str:
        return html.unescape(entity[0]) if entity[1] is None else html5.get(entity[1] + ";", entity[0])

    return _ENTITY.sub(replacement, text) if ";" in text else text
