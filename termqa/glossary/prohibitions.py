"""What a glossary forbids in the translation of any term or segment."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from termqa.glossary.compliance import forbidden_in
from termqa.glossary.entries import Entry, Glossary
from termqa.languages import Language
from termqa.languages.english.keys import term_key
from termqa.languages.phrases import locator
from termqa.support.memo import remembered

_WORD = re.compile(r"\w+(?:[-‐‑./&]\w+)*|\S")


class Breach(NamedTuple):
    term: str
    forbidden: str


class Prohibitions:
    def __init__(self, glossary: Glossary, language: Language) -> None:
        forbids_any = any(entry.forbidden for entry in glossary.entries)
        self._entries = glossary.by_key if forbids_any else {}
        self._longest = max((key.count(" ") + 1 for key in self._entries), default=0)
        self._finder = locator(language)
        self.bearing_on = lru_cache(1 << 17)(self._bearing_on)
        self.breach = lru_cache(1 << 17)(self._breach)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def _bearing_on(self, english: str) -> list[Entry]:
        """The entries that forbid something, of the text itself or of the terms in it."""
        return [entry for entry in self._entries_in(english) if entry.forbidden]

    def _breach(self, english: str, translation: str) -> Breach | None:
        for entry in self.bearing_on(english):
            if found := forbidden_in(self._finder, entry, translation):
                return Breach(entry.term, found[0])
        return None

    def _entries_in(self, english: str) -> Iterator[Entry]:
        """A term inside a longer one of the glossary does not count."""
        if whole := self._entries and self._entries.get(term_key(english)):
            yield whole
            return
        words, reached = [term_key(word) for word in _WORD.findall(english)] if self else [], 0
        for start in range(len(words)):
            for stop in range(min(start + self._longest, len(words)), max(start, reached), -1):
                if entry := self._entries.get(" ".join(words[start:stop])):
                    reached = stop
                    yield entry
                    break


@remembered
def prohibitions(glossary: Glossary, language: Language) -> Prohibitions:
    return Prohibitions(glossary, language)
