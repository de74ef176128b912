"""Finds a translation in a target, in any inflection and only at the edges of words."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import itemgetter

from termqa.languages import Language, WordKind
from termqa.languages.base import Word
from termqa.languages.compounds import CompoundSplitter
from termqa.languages.variants import same_translation

Span = tuple[int, int]
_SHORTEST_PART = 3
_LETTERS_IN_AN_ENDING = 3
_LONGEST_COMPOUND = 60
# Another form or spelling of a phrase has at least this share of its letters, which is quick to test.
_SHARED_LETTERS = 0.5


class Locator:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._splitter = CompoundSplitter(language, {})
        self._words = lru_cache(1 << 15)(self._find_words)
        self._endings = cache(self._find_endings)
        self._is_words = lru_cache(1 << 18)(self._is_made_of_words)
        self.find = lru_cache(1 << 17)(self._find)
        self._is_respelling = cache(self._differs_by_spelling)

    def _find(self, text: str, phrase: str) -> Span | None:
        """Also as a part of a solid compound."""
        start = text.find(phrase)
        end = start + len(phrase)
        # Most phrases stand plainly apart, and segmenting is slow. English may be a placeholder's name.
        if start >= 0 and len(phrase) > 1 and not phrase.isascii() and _is_edge(text, start) and _is_edge(text, end):
            return start, end
        if start >= 0 and {start, end} <= {edge for word in self._words(text) for edge in word[:2]}:
            return start, end
        return self._search(text, phrase, lambda one, other: same_translation(self._language, one, other))

    def find_respelled(self, text: str, phrase: str) -> Span | None:
        return self._search(text, phrase, self._is_respelling)

    def find_fused(self, text: str, phrase: str) -> Span | None:
        """Anywhere in a word that may be a solid compound, whether or not the dictionary has the rest."""
        if not self._language.linking_letters or phrase.lower() not in text.lower():
            return None
        for start, end, _ in self._words(text):
            word = text[start:end].lower()
            before, found, after = word.partition(phrase.lower())
            rest = [len(part) for part in (before, after) if part]
            if found and min(rest, default=0) >= self._language.shortest_part and self._language.may_be_compound(word):
                return start + len(before), end - len(after)
        return None

    def find_derived(self, text: str, phrase: str) -> Span | None:
        """The roots of all the phrase's words, in any order: a noun that became a verb or an adjective."""
        spans = []
        for start, end, kind in self._words(phrase):
            if kind == WordKind.CONTENT:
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
        letters, present, initial = _letters(phrase), _letters(text), _initial(phrase[0])
        needed = len(letters) * _SHARED_LETTERS
        if not self._words(phrase) or initial not in present or len(letters & present) < needed:
            return None
        slack = _LETTERS_IN_AN_ENDING * (len(self._words(phrase)) + 1)
        words, last_kind = self._words(text), self._words(phrase)[-1][2]
        for number, start in self._starts(text, initial):
            for end in self._ends(text, words[number:], start, len(phrase) + slack, last_kind):
                is_close = end - start >= len(phrase) - slack and len(letters & _letters(text[start:end])) >= needed
                if is_close and same(text[start:end], phrase):
                    return start, end
        return None

    def _starts(self, text: str, initial: str) -> Iterator[tuple[int, int]]:
        """Where a phrase with this initial may start: the number of the word, and the place in the text."""
        words, initials, start = self._words(text), _initials(text), -1
        while (start := initials.find(initial, start + 1)) >= 0:
            number = bisect_right(words, start, key=itemgetter(0)) - 1
            first, stop, _ = words[number] if number >= 0 else (0, 0, None)
            if start < stop and (start == first or self._may_start(text[first:stop], start - first)):
                yield number, start

    def _ends(self, text: str, words: list[Word], start: int, longest: int, last_kind: WordKind) -> Iterator[int]:
        """Where a phrase that starts in the first of the words may end, each word's own edge first."""
        for first, stop, kind in words:
            if first - start >= longest:
                return
            if last_kind == WordKind.CONTENT and kind in (WordKind.FUNCTION, WordKind.PUNCTUATION) and first > start:
                continue
            for cut in self._endings(text[first:stop]):
                end = first + cut
                is_scrap = end - start < _SHORTEST_PART and (start > first or end < stop)
                if 0 < end - start <= longest and not is_scrap:
                    yield end

    def _find_words(self, text: str) -> list[Word]:
        return list(self._language.words(text))

    def _may_start(self, word: str, cut: int) -> bool:
        """A phrase may leave off a part of a solid compound, if that part is made of words."""
        return any(self._is_words(word[:cut].removesuffix(link)) for link in self._links(word))

    def _find_endings(self, word: str) -> list[int]:
        links = self._links(word)
        cuts = range(1, len(word)) if links else ()
        return [len(word), *(n for n in cuts if any(self._is_words(word[n:].removeprefix(link)) for link in links))]

    def _links(self, word: str) -> tuple[str, ...]:
        may_be_compound = len(word) <= _LONGEST_COMPOUND and self._language.may_be_compound(word)
        return self._language.linking_letters if may_be_compound else ()

    def _is_made_of_words(self, part: str) -> bool:
        if len(part) < self._language.shortest_part:
            return False
        return self._language.is_known(part) or len(self._splitter.part_lengths(part)) > 1

    def _differs_by_spelling(self, one: str, other: str) -> bool:
        # Spelling changes a letter or two in a word, and the full comparison is slow.
        is_close = len(_letters(one) ^ _letters(other)) <= _LETTERS_IN_AN_ENDING + other.count(" ")
        return is_close and self._language.difference(one, other) == "spelling"


def _is_edge(text: str, position: int) -> bool:
    """Whether a word plainly starts or ends here: at a space, at the text's end, or where the script changes."""
    return position in (0, len(text)) or _script(text[position - 1]) != _script(text[position])


@cache
def _script(letter: str) -> str:
    if unicodedata.category(letter)[0] in "ZP":
        return ""
    name = unicodedata.name(letter, "")
    return next((script for script in ("KATAKANA", "HIRAGANA", "CJK") if script in name), "other")


@lru_cache(maxsize=1 << 14)
def _letters(text: str) -> frozenset[str]:
    return frozenset(map(_initial, text))


@lru_cache(maxsize=1 << 8)
def _initials(text: str) -> str:
    return "".join(map(_initial, text))


@cache
def _initial(letter: str) -> str:
    """Inflection may change the case or the accent of a first letter, but no more."""
    return unicodedata.normalize("NFKD", letter.lower())[0]
