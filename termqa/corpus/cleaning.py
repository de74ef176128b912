"""Reduces a segment to the text that its reader sees. Placeholders and identifiers stay."""

import re
from unicodedata import normalize

from termqa.corpus.accelerators import remove_accelerators
from termqa.corpus.markup import decode_entities, remove_bbcode, remove_tags

# Controls that are not white space, soft hyphens, zero-width spaces, direction marks, byte order marks.
# Joiners stay: they are spelling in Persian and Indic scripts.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_CONTEXT_PREFIX = re.compile(r"[A-Z][A-Za-z0-9_]+(?:::\w+)*\|(?=[^\s|][^|]*$)")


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


def clean_pair(source: str, target: str) -> tuple[str, str]:
    """Both sides cleaned, and without a gettext context such as "Host|" in "Host|Region number"."""
    if "|" in source and (prefix := _CONTEXT_PREFIX.match(source)):
        # A bar that the translator kept between translated words is text, as in "Yes|No".
        bare_target = target.removeprefix(prefix[0])
        if "|" not in bare_target and "｜" not in bare_target:
            source, target = source[prefix.end() :], bare_target
    return clean(source, target), clean(target, source)
