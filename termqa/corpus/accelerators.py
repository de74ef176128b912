"""Removes the marks of keyboard accelerators: & (Windows, Qt), _ (GTK) and ~ (LibreOffice)."""

import re

LONGEST_LABEL = 120
"""Longer texts are prose, where a mark inside a word belongs to the word."""

# Scripts without Latin letters append the key: ファイル(&F).
_APPENDED_KEY = re.compile(r"[(（](?:[_~]|&(?:amp;)?)[^\W_][)）]")
_LISP_DIRECTIVE = re.compile(r"~(?:%|[asd](?![a-z]))")
# Placeholders, entities, addresses and paths, whose marks are never accelerators.
_PROTECTED = re.compile(
    r"\{[^{}]*+\}|%\(\w++\)|%\w++%|<[^<>\s]++>|[$@]\w++|&&|__++|&#?\w++;"
    r"|(?<!\S)(?:/|~/|--|\w++://|[^\s=]++=)\S++"
)
_MARKED_WORD = {mark: re.compile(rf"(?<![^\W_])([^\W_]*+){mark}([^\W_]++)") for mark in "&_~"}
_FILE_EXTENSION_OR_CALL = re.compile(r"\.\w|\(\)")


def remove_accelerators(text: str, counterpart: str = "") -> str:
    counterpart_has_key = bool(_APPENDED_KEY.search(counterpart))
    if key := _APPENDED_KEY.search(text):
        if not (_LISP_DIRECTIVE.search(key[0]) and key[0] in counterpart):
            text = _APPENDED_KEY.sub("\0", text).replace(" \0", "").replace("\0", "")
    else:
        for mark in "&_~":
            if mark in text:
                text = _remove_mark(text, mark, counterpart, counterpart_has_key)
    return text.replace("&&", "&")


def _remove_mark(text: str, mark: str, counterpart: str, counterpart_has_key: bool) -> str:
    word = _only_marked_word(text, mark)
    if word is None or _FILE_EXTENSION_OR_CALL.match(text, word.end()):
        return text
    before, after = word[1], word[2]
    is_label = len(text) <= LONGEST_LABEL
    if mark == "~" and (_LISP_DIRECTIVE.search(text) and not before or after[0].isdigit()):
        return text
    if not (is_label and _looks_like_accelerator(before, mark, after)) and (mark, before) != ("&", ""):
        moved_in_translation = word[0] not in counterpart and _only_marked_word(counterpart, mark) is not None
        if not (is_label and (counterpart_has_key or moved_in_translation)) or _is_abbreviation(
            word[0], counterpart
        ):
            return text
    return text[: word.end(1)] + text[word.start(2) :]


def _only_marked_word(text: str, mark: str) -> re.Match[str] | None:
    """A label has one accelerator, so a text with several marks has none."""
    exposed = _PROTECTED.sub(lambda protected: " " * len(protected[0]), text)
    marks = exposed.count(mark) - exposed.count(f" {mark} ")
    return _MARKED_WORD[mark].search(exposed) if marks == 1 else None


def _is_abbreviation(word: str, counterpart: str) -> bool:
    return word in counterpart


def _looks_like_accelerator(before: str, mark: str, after: str) -> bool:
    """Whether the word alone shows it. "E&xit" and "Con_nect" do; "R&D" and "mod_dav" do not."""
    if not before:
        return after[0].isupper() or (mark == "_" and after[0].isalpha())
    if mark == "&":
        is_abbreviation = before.isupper() and len(after.removesuffix("s")) == 1 and after[0].isupper()
        joins_two_words = before[-1].islower() and after.istitle() and len(after) > 1
        return not is_abbreviation and not joins_two_words
    return (before + after).istitle() and after.islower() and after.isalpha()
