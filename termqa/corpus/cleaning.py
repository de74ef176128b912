"""Reduces a segment to the text that its reader sees. Placeholders and identifiers stay."""

import re
from unicodedata import normalize

from termqa.corpus.accelerators import remove_accelerators
from termqa.corpus.markup import decode_entities, remove_bbcode, remove_tags

# Controls that are not white space, soft hyphens, zero-width spaces, direction marks, byte order marks.
# Joiners stay: they are spelling in Persian and Indic scripts.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # terminal colours
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_CONTEXT_PREFIX = re.compile(r"(?=\w*[a-z])[A-Z]\w++(?:::\w++)*+\|(?=[^\s|][^|]*$)", re.ASCII)
_CLASS_NAME = re.compile(r"[a-z][A-Z]|::")
_BAR = re.compile("[|｜]")

_CLEAN_CHARACTERS = (
    " -%'-;=-Z\\\\-^`-{}"  # ASCII, without the marks & < [ _ | ~
    "\xa1-\xac\xae-\u024f\u0391-\u03a1\u03a3-\u03ce\u0400-\u0481"  # Latin, Greek, Cyrillic
    "\u2010-\u2027\u3001-\u3029\u3041-\u3096\u30a0-\u30ff"  # punctuation, kana
    "\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff5b"  # Han, Hangul, full-width forms
)
MAY_NEED_CLEANING = f"[^{_CLEAN_CHARACTERS}]|  |^ | $"
"""Cleaning changes no text in which this pattern is absent. Python and Arrow both read it."""


def clean(text: str, counterpart: str = "") -> str:
    """The text without accelerators and markup, in NFC, with single spaces.

    `counterpart` is the other side of the segment. It tells "g_rid" from "mod_dav", since an
    identifier is copied into the translation and an accelerator is not.
    """
    # Most segments are plain, and these tests cost far less than the patterns behind them.
    if "<" in text:
        text = remove_tags(text)
    if "[" in text:
        text = remove_bbcode(text)
    if "&" in text or "_" in text or "~" in text:
        text = decode_entities(remove_accelerators(normalize("NFC", text), counterpart))
    if not text.isprintable():
        text = " ".join(_INVISIBLE.sub("", text).split())
    elif "  " in text:
        text = " ".join(text.split())
    return normalize("NFC", text.strip())


def split_context(source: str, target: str) -> tuple[str, str, str]:
    """A gettext context such as "Host" in "Host|Region number", if there is one, and both sides without it."""
    if "|" in source and (prefix := _CONTEXT_PREFIX.match(source)):
        target_parts = _BAR.split(target)
        # A bar between two translated words is text, as in "Yes|No", unless the first is a class name.
        if len(target_parts) == 1 or (
            len(target_parts) == 2
            and (_CLASS_NAME.search(prefix[0]) or (target.startswith(prefix[0]) and target != source))
        ):
            return prefix[0].removesuffix("|"), source[prefix.end() :], target_parts[-1]
    return "", source, target


def clean_pair(source: str, target: str) -> tuple[str, str]:
    _, source, target = split_context(source, target)
    return clean(source, target), clean(target, source)
