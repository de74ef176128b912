"""Solid compounds cut into parts, so that a term can be found inside one (Hostnamen|auflösung)."""

from collections.abc import Mapping
from functools import cache
from math import log

from termqa.languages.base import Language

_LONGEST_COMPOUND = 60
# Short strings are in a dictionary by chance too often.
_SHORTEST_DICTIONARY_PART = 4
_SHORTEST_PART_OF_KNOWN_WORD = 3
_WORTH_OF_AN_ENTRY = 2
_COST_OF_A_CUT = 0.3
# Without this cost a frequent compound would stay whole while its rarer forms are cut.
_LONGEST_FREE_PART = 10
_COST_OF_A_FURTHER_LETTER = 0.5


class CompoundSplitter:
    """Prefers the parts that are, on average, most frequent as words of their own."""

    def __init__(self, language: Language, counts: Mapping[str, int]) -> None:
        self._language = language
        self._counts = counts
        self._modifier_frequency = cache(self._count_modifier)
        self._best: dict[str, tuple[float, tuple[int, ...]] | None] = {}

    def part_lengths(self, word: str) -> tuple[int, ...]:
        lower = word.lower()
        splittable = len(lower) == len(word) <= _LONGEST_COMPOUND and self._language.may_be_compound(word)
        best = self._split(lower) if splittable else None
        return best[1] if best else (len(word),)

    def _split(self, word: str) -> tuple[float, tuple[int, ...]] | None:
        """The summed score and the lengths of the best parts, if all of them are words."""
        if word not in self._best:
            splits: list[tuple[float, tuple[int, ...]]] = []
            if count := self._frequency(word):
                splits.append((_score(count, len(word)), (len(word),)))
            shortest = self._language.shortest_part
            if shortest < _SHORTEST_PART_OF_KNOWN_WORD and self._language.is_known(word):
                shortest = _SHORTEST_PART_OF_KNOWN_WORD
            for cut in range(shortest, len(word) - shortest + 1):
                if (count := self._modifier_frequency(word[:cut])) and (rest := self._split(word[cut:])):
                    if self._is_chance_cut(word, cut):
                        continue
                    score = _score(count, cut) + rest[0] - _COST_OF_A_CUT
                    splits.append((score, (cut, *rest[1])))
            self._best[word] = max(splits, key=lambda split: split[0] / len(split[1]), default=None)
        return self._best[word]

    def _is_chance_cut(self, word: str, cut: int) -> bool:
        """A word of the dictionary may hold others by chance (Media|thek). The corpus must have one of them too."""
        parts = {word[cut:], *(word[:cut].removesuffix(letters) for letters in self._language.linking_letters)}
        return self._language.is_known(word) and not any(self._counts.get(part) for part in parts)

    def _count_modifier(self, part: str) -> float:
        bare = {part.removesuffix(letters) for letters in self._language.linking_letters}
        return max(self._frequency(word) for word in bare)

    def _frequency(self, word: str) -> float:
        if len(word) < self._language.shortest_part or word in self._language.function_words:
            return 0
        in_dictionary = len(word) >= _SHORTEST_DICTIONARY_PART and self._language.is_known(word)
        return self._counts.get(word, 0) + (_WORTH_OF_AN_ENTRY if in_dictionary else 0)


def _score(count: float, length: int) -> float:
    return log(count) - _COST_OF_A_FURTHER_LETTER * max(length - _LONGEST_FREE_PART, 0)
