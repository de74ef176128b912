"""Removes the marks of keyboard accelerators: & (Windows, Qt), _ (GTK) and ~ (LibreOffice)."""

import re

LONGEST_LABEL = 120
"""Longer texts are prose, where a mark inside a word belongs to the word."""

# Chinese, Japanese and Korean characters are never keys. Those languages append one: ファイル(&F).
_KEY = r"[^\W_\u2e80-\ud7ff\uf900-\uffef]"
_APPENDED_KEY = re.compile(r" ?[(（](?:(?:_|&(?:amp;)?)[^\W_]|~[A-Z0-9])[)）]")
_MARKED_WORD = {mark: re.compile(rf"(?:(?<!{_KEY})({_KEY}++)|(?<!\w)){mark}({_KEY}++)") for mark in "&_~"}
# Placeholders, entities, addresses and paths, whose marks are never accelerators.
_PROTECTED = re.compile(
    r"\{[^{}]*+\}|%\(\w++\)|%\w++%|<[^<>\s]++>|[$@]\w++|&&|__++|&#?\w++;"
    r"|(?<!\S)(?:/|~/|--|\w++://|[^\s=]++=)\S++"
)
_LEADING_AMPERSAND = re.compile(rf"(?<!\S)&(?={_KEY})(?!\w++[;=])")
_LISP_DIRECTIVE_OR_ESTIMATE = re.compile(r"~(?:[%\d]|[asd](?![a-z]))")
_FILE_EXTENSION_OR_CALL = re.compile(r"\.\w|\(\)")


def remove_accelerators(text: str, counterpart: str = "") -> str:
    text, appended_keys = _APPENDED_KEY.subn("", text)
    if not appended_keys:
        for mark in "&_~":
            if mark in text and len(text) <= LONGEST_LABEL:
                text = _remove_mark(text, mark, counterpart)
        text = _LEADING_AMPERSAND.sub("", text)
    return text.replace("&&", "&")


def _remove_mark(text: str, mark: str, counterpart: str) -> str:
    word = _only_marked_word(text, mark)
    if word and (_looks_like_accelerator(word, mark) or _counterpart_has_other_key(word, mark, counterpart)):
        return text[: word.start(2) - 1] + text[word.start(2) :]
    return text


def _only_marked_word(text: str, mark: str) -> re.Match[str] | None:
    """A label has one accelerator, so a text with several marks has none."""
    if mark == "~" and _LISP_DIRECTIVE_OR_ESTIMATE.search(text):
        return None
    exposed = _PROTECTED.sub(lambda protected: " " * len(protected[0]), text)
    word = _MARKED_WORD[mark].search(exposed) if exposed.count(mark) - exposed.count(f" {mark} ") == 1 else None
    return None if word and mark == "_" and _FILE_EXTENSION_OR_CALL.match(text, word.end()) else word


def _looks_like_accelerator(word: re.Match[str], mark: str) -> bool:
    """Whether the word alone shows it. "E&xit" and "Con_nect" do; "R&D" and "mod_dav" do not."""
    before, after = word[1], word[2]
    if not before:
        return mark != "~" or after[0].isupper()
    if mark == "&":
        is_abbreviation = before.isupper() and len(after.removesuffix("s")) == 1 and after[0].isupper()
        joins_two_words = before[-1].islower() and after.istitle() and len(after) > 1
        return not is_abbreviation and not joins_two_words
    return (before + after).istitle() and after.islower() and after.isalpha()


def _counterpart_has_other_key(word: re.Match[str], mark: str, counterpart: str) -> bool:
    """An identifier is copied into the translation, whereas an accelerator moves."""
    if word[0] in counterpart or len(counterpart) > 2 * LONGEST_LABEL:
        return False
    other = _only_marked_word(counterpart, mark)
    return bool(_APPENDED_KEY.search(counterpart) or (other and _looks_like_accelerator(other, mark)))
