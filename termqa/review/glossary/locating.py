"""Finds a translation in a target, in any inflection and only at the edges of words."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from termqa.languages import Kind, Language
from termqa.languages.compounds import CompoundSplitter
from termqa.review.matching import same_translation

Span = tuple[int, int]
_SHORTEST_PART = 3
_LETTERS_IN_AN_ENDING = 3
_LONGEST_COMPOUND = 60


class Locator:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._splitter = CompoundSplitter(language, {})
        self._words = lru_cache(1 << 12)(self._find_words)
        self._cuts = cache(self._find_cuts)
        self.find = lru_cache(1 << 17)(self._find)
        self._is_respelling = cache(self._differs_by_spelling)

    def _find(self, text: str, phrase: str) -> Span | None:
        """Also as a part of a solid compound."""
        words, start = self._words(text), text.find(phrase)
        if start >= 0 and any(start == word[0] for word in words) and any(start + len(phrase) == w[1] for w in words):
            return start, start + len(phrase)
        return self._search(text, phrase, lambda one, other: same_translation(self._language, one, other))

    def find_respelled(self, text: str, phrase: str) -> Span | None:
        return self._search(text, phrase, self._is_respelling)

    def find_fused(self, text: str, phrase: str) -> Span | None:
        """At either end of a word that may be a solid compound, whether or not the dictionary has the rest."""
        for start, end, _ in self._words(text):
            word = text[start:end].lower()
            if len(word) - len(phrase) >= self._language.shortest_part and self._language.may_be_compound(word):
                if word.startswith(phrase.lower()):
                    return start, start + len(phrase)
                if word.endswith(phrase.lower()):
                    return end - len(phrase), end
        return None

    def find_derived(self, text: str, phrase: str) -> Span | None:
        """The roots of all the phrase's words, in any order: a noun that became a verb or an adjective."""
        spans = []
        for start, end, kind in self._words(phrase):
            if kind == Kind.CONTENT:
                word = phrase[start:end].lower()
                root = word[: max(len(word) - _LETTERS_IN_AN_ENDING, _SHORTEST_PART)]
                has_root = (each[:2] for each in self._words(text) if text[each[0] : each[1]].lower().startswith(root))
                # Scripts without case have no such endings, and three of their letters are a whole word.
                span = self.find(text, word) or (next(has_root, None) if word.islower() else None)
                if span is None:
                    return None
                spans.append(span)
        return (min(spans)[0], max(spans)[1]) if spans else None

    def _search(self, text: str, phrase: str, same: Callable[[str, str], bool]) -> Span | None:
        slack = _LETTERS_IN_AN_ENDING * (len(self._words(phrase)) + 1)
        initial = _initial(phrase[0])
        edges = list(self._edges(text))
        for start in (start for starts, _ in edges for start in starts if _initial(text[start]) == initial):
            for starts, ends in edges:
                for end in ends:
                    is_scrap = end - start < _SHORTEST_PART and (start > starts[0] or end < ends[0])
                    fits = end > start and abs(end - start - len(phrase)) <= slack and not is_scrap
                    if fits and same(text[start:end], phrase):
                        return start, end
        return None

    def _edges(self, text: str) -> Iterator[tuple[list[int], list[int]]]:
        """For each word, where a phrase may start and where one may end, the word's own edge first."""
        for start, end, _ in self._words(text):
            starts, ends = self._cuts(text[start:end])
            yield [start + cut for cut in starts], [start + cut for cut in ends]

    def _find_words(self, text: str) -> list[tuple[int, int, Kind]]:
        return list(self._language.words(text))

    def _find_cuts(self, word: str) -> tuple[list[int], list[int]]:
        """A phrase may leave off a part of a solid compound, if that part is made of words."""
        starts, ends = [0], [len(word)]
        if len(word) <= _LONGEST_COMPOUND and self._language.may_be_compound(word):
            links = self._language.linking_letters
            for cut in range(1, len(word)):
                if any(self._is_words(word[:cut].removesuffix(link)) for link in links):
                    starts.append(cut)
                if any(self._is_words(word[cut:].removeprefix(link)) for link in links):
                    ends.append(cut)
        return starts, ends

    def _is_words(self, part: str) -> bool:
        if len(part) < self._language.shortest_part:
            return False
        return self._language.is_known(part) or len(self._splitter.part_lengths(part)) > 1

    def _differs_by_spelling(self, one: str, other: str) -> bool:
        return self._language.difference(one, other) == "spelling"


@cache
def _initial(letter: str) -> str:
    """Inflection may change the case or the accent of a first letter, but no more."""
    return unicodedata.normalize("NFKD", letter.lower())[0]
