"""The text of a TMX or XLIFF segment, with the native codes that stand in it marked."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from termqa.corpus import limits
from termqa.corpus.formats.xml_stream import Element, line_of, local_name
from termqa.corpus.problems import bad_line
from termqa.corpus.units import CODE_END, CODE_START, GAP

_STANDALONE_CODES = frozenset({"ph", "x"})
_CODES = _STANDALONE_CODES | {"bpt", "ept", "it", "ut", "bx", "ex", "sc", "ec"}
_PAIRED_CODES = frozenset({"g", "pc"})
_DELETIONS = frozenset({"x-sdl-deleted", "x-sdl-feedback-deleted", "x-mq-tc-del", "x-deleted"})
_BREAK_CODE = re.compile(
    r"(?:<|&lt;)/?(?:w:)?(?:br|p|li|td|div|tab|cr)\b|\\(?:line|par|tab)\b"
    r"|\\[nt]$|^\s+$|&nbsp;|<mq:ch val=\"\s",
    re.IGNORECASE,
)
_BREAK_TYPE = re.compile(r"(?:^|[-:_ ])(?:lb|pb|cb|br|tab|(?:line-?)?break|newline|softreturn)$", re.IGNORECASE)
# XML cannot hold this character, so it can mark the place of a code that does not say what it is.
_UNKNOWN_CODE = "\0"
_MARKED_CODE = re.compile(f"{CODE_START}[^{CODE_END}]*{CODE_END}")
# A run of codes between two characters, where at least one of the codes is unknown.
_CODES_BETWEEN_CHARACTERS = re.compile(rf"(?<=([^\s\0{CODE_END}{GAP}]))(?:{_MARKED_CODE.pattern}|\0)++(?=(\w))")
_NO_DATA: Mapping[str, str] = MappingProxyType({})


def inline_text(segment: Element, file: str, data: Mapping[str, str] = _NO_DATA) -> str:
    """`data` holds the codes that XLIFF 2 keeps beside the segment, by id."""
    if not len(segment):
        return segment.text or ""
    text = _text(segment, file, data, 1)
    if _UNKNOWN_CODE in text:
        text = _CODES_BETWEEN_CHARACTERS.sub(_with_gap, text).replace(_UNKNOWN_CODE, "")
    return text


def as_code(code: str) -> str:
    return f"{CODE_START}{code}{CODE_END}"


def without_codes(text: str) -> str:
    return _MARKED_CODE.sub("", text).replace(GAP, " ") if CODE_START in text else text


def _text(element: Element, file: str, data: Mapping[str, str], depth: int) -> str:
    if depth > limits.INLINE_DEPTH:
        cause = f"inline tags are nested over {limits.INLINE_DEPTH} deep, the limit"
        raise bad_line(file, line_of(element), cause)
    text = element.text or ""
    for inner in element:
        name = local_name(inner.tag)
        if name in _CODES:
            native = "".join(map(str, inner.itertext())) or _native(inner, data)
            text += as_code(native or _as_tag(inner, "/"))
            if _is_break(inner, native):
                text += GAP
            elif name in _STANDALONE_CODES:
                text += _UNKNOWN_CODE
        elif name in _PAIRED_CODES:
            opening, closing = _native(inner, data, "Start"), _native(inner, data, "End")
            gap = GAP if _BREAK_CODE.search(opening) else ""
            content = _text(inner, file, data, depth + 1)
            text += as_code(opening or _as_tag(inner)) + gap + content + gap + as_code(closing or f"</{name}>")
        elif name == "cp":
            text += character(inner.get("hex", ""), 16)
        elif not _is_deletion(inner):
            text += _text(inner, file, data, depth + 1)
        text += inner.tail or ""
    return text


def _native(code: Element, data: Mapping[str, str], end: str = "") -> str:
    """What a code stands for. A pair of codes has a `Start` and an `End`."""
    shown = code.get("equiv-text") or code.get(f"disp{end}") or code.get(f"equiv{end}")
    return data.get(code.get(f"dataRef{end}", "")) or shown or ""


def _as_tag(code: Element, ending: str = "") -> str:
    """For a code that does not say what it stands for."""
    number = code.get("id") or code.get("x") or code.get("i")
    return f'<{local_name(code.tag)} id="{number}"{ending}>' if number else f"<{local_name(code.tag)}{ending}>"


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


def _is_break(code: Element, native: str) -> bool:
    if _BREAK_CODE.search(native) or _BREAK_CODE.search(code.get("equiv", "")):
        return True
    kind = code.get("ctype") or code.get("subType") or code.get("type")
    return bool(kind and _BREAK_TYPE.search(kind))


def _with_gap(codes: re.Match[str]) -> str:
    """A code before a capital or after a sentence parts two words. Elsewhere it may stand inside one."""
    before, after = codes[1], codes[2]
    parts_words = before in ".,:;!?" or (before.islower() and after.isupper())
    return codes[0] + GAP if parts_words and _UNKNOWN_CODE in codes[0] else codes[0]
