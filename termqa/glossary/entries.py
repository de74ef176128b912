"""What a glossary says."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from termqa.languages.english.keys import is_plural, term_key


class Entry(NamedTuple):
    term: str
    approved: tuple[str, ...] = ()
    """The preferred translation, then its synonyms."""
    forbidden: tuple[str, ...] = ()
    note: str = ""


class Glossary:
    """For one language pair. Entries for the forms of one term become one."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._given = list(entries)

    def __len__(self) -> int:
        return len(self.by_key)

    def __bool__(self) -> bool:
        return bool(self._given)

    @cached_property
    def by_key(self) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for entry in self._given:
            key = term_key(entry.term)
            old = found.get(key, Entry(entry.term))
            approved = tuple(dict.fromkeys(old.approved + entry.approved))
            # What one sense of a term forbids, another may approve.
            forbidden = tuple(text for text in dict.fromkeys(old.forbidden + entry.forbidden) if text not in approved)
            found[key] = Entry(old.term, approved, forbidden, old.note or entry.note)
        return found

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self.by_key.values())

    def entry(self, term: str) -> Entry | None:
        return self.by_key.get(term_key(term)) if self else None

    def is_name(self, entry: Entry) -> bool:
        """Windows is not the plural of window. A capital alone shows a name only where most terms have none."""
        is_kept = entry.approved == (entry.term,) and entry.term[:1].isupper() and not entry.term.isupper()
        return is_kept and (is_plural(entry.term.split()[-1]) or self._is_in_small_letters)

    @cached_property
    def _is_in_small_letters(self) -> bool:
        return 2 * sum(entry.term.islower() for entry in self.entries) > len(self.entries)

    @classmethod
    def of_json(cls, stored: Iterable[Any]) -> "Glossary":
        """The inverse of writing `entries` as JSON."""
        return cls(Entry(term, tuple(approved), tuple(forbidden), note) for term, approved, forbidden, note in stored)

    def updated(self, other: "Glossary") -> "Glossary":
        """With the entries of another, which replace those for the same terms."""
        if not (self and other):
            return self or other
        return Glossary((self.by_key | other.by_key).values())


NO_GLOSSARY = Glossary()
PREFERRED, ADMITTED, FORBIDDEN = "preferred", "admitted", "deprecated"
