"""The text of a TMX or XLIFF segment, without the native codes that stand in it."""

import re

from termqa.corpus import limits
from termqa.corpus.formats.xml_stream import Element, line_of, local_name
from termqa.corpus.problems import bad_line

_STANDALONE_CODES = frozenset({"ph", "x"})
_CODES = _STANDALONE_CODES | {"bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec", "sm", "em"}
_DELETIONS = frozenset({"x-sdl-deleted", "x-sdl-feedback-deleted", "x-mq-tc-del", "x-deleted"})
_BREAK_CODE = re.compile(
    r"(?:<|&lt;)/?(?:w:)?(?:br|p|li|td|div|tab|cr)\b|\\(?:line|par|tab)\b"
    r"|\\[nt]$|^\s+$|&nbsp;|<mq:ch val=\"\s",
    re.IGNORECASE,
)
_BREAK_TYPE = re.compile(r"(?:^|[-:_ ])(?:lb|pb|cb|br|tab|(?:line-?)?break|newline|softreturn)$", re.IGNORECASE)
# XML cannot hold this character, so it can mark the place of a code that does not say what it is.
_UNKNOWN_CODE = "\0"
_CODES_BETWEEN_CHARACTERS = re.compile(r"(?<=[^\s\0])\0+(?=\w)")


def inline_text(segment: Element, file: str) -> str:
    if not len(segment):
        return segment.text or ""
    text = _text(segment, file, 1)
    if _UNKNOWN_CODE in text:
        text = _CODES_BETWEEN_CHARACTERS.sub(_gap, text).replace(_UNKNOWN_CODE, "")
    return text


def _text(element: Element, file: str, depth: int) -> str:
    if depth > limits.INLINE_DEPTH:
        cause = f"inline tags are nested over {limits.INLINE_DEPTH} deep, the limit"
        raise bad_line(file, line_of(element), cause)
    text = element.text or ""
    for inner in element:
        name = local_name(inner.tag)
        if name in _CODES:
            if _is_break(inner):
                text += " "
            elif name in _STANDALONE_CODES:
                text += _UNKNOWN_CODE
        elif name == "cp":
            text += character(inner.get("hex", ""), 16)
        elif not _is_deletion(inner):
            text += _text(inner, file, depth + 1)
        text += inner.tail or ""
    return text


def character(number: str, base: int) -> str:
    """The character that an element stands for because XML forbids it."""
    try:
        return chr(int(number, base)).encode().decode().replace(_UNKNOWN_CODE, "")
    except (ValueError, OverflowError):
        return ""


def _is_deletion(element: Element) -> bool:
    kind = element.get("mtype")
    if kind == "x-mq-tc":
        return any(local_name(name) == "tctype" and value == "del" for name, value in element.items())
    return kind in _DELETIONS


def _is_break(code: Element) -> bool:
    if _BREAK_CODE.search(code.text or code.get("equiv-text") or code.get("equiv") or ""):
        return True
    kind = code.get("ctype") or code.get("subType") or code.get("type")
    return bool(kind and _BREAK_TYPE.search(kind))


def _gap(codes: re.Match[str]) -> str:
    """A code before a capital or after a sentence parts two words. Elsewhere it may stand inside one."""
    before, after = codes.string[codes.start() - 1], codes.string[codes.end()]
    return " " if before in ".,:;!?" or (before.islower() and after.isupper()) else ""
