"""The one search for a given phrase in a text, in any inflection and only at the edges of words."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import itemgetter

import pandas as pd
import regex

from termqa.languages.base import Language, Word, WordKind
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

    def find_in(self, texts: pd.Series, phrase: str) -> dict[int, Span]:
        """As `find` in each of many texts, by their labels. Only the words around a likely place are looked at."""
        roots = [_root(word) for word in phrase.lower().split()]
        for root in roots:
            texts = texts[texts.str.contains(root, case=False, regex=False)]
        likely, found = (
            regex.compile(f".{{0,{_LONGEST_COMPOUND}}}?".join(map(regex.escape, roots)), regex.IGNORECASE),
            {},
        )
        for label, text in zip(texts.index.tolist(), texts.tolist(), strict=True):
            for match in likely.finditer(text):
                start = text.rfind(" ", 0, match.start()) + 1
                if span := self.find(text[start : match.end()] + text[match.end() :].partition(" ")[0], phrase):
                    found[label] = start + span[0], start + span[1]
                    break
        return found

    def find_starts_in(self, texts: pd.Series, letters: str) -> dict[int, Span]:
        """Where a word of each text begins with some letters. In a script without case any place will do."""
        texts = texts[texts.str.contains(letters, case=False, regex=False)]
        start = regex.compile(r"(?<!\p{Cased})" + regex.escape(letters), regex.IGNORECASE)
        matches = zip(texts.index.tolist(), map(start.search, texts.tolist()), strict=True)
        return {label: match.span() for label, match in matches if match}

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
                root = _root(word)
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


@cache
def locator(language: Language) -> Locator:
    return Locator(language)


def may_have(text: str, phrase: str) -> bool:
    """A quick test that rules most texts out: whether it has each word of the phrase, but for an ending."""
    letters = text.lower().replace(" ", "")
    return all(root in letters for root in _roots(phrase))


@lru_cache(maxsize=1 << 15)
def _roots(phrase: str) -> list[str]:
    """Short words may be articles, which vary."""
    words = phrase.lower().split()
    long = [word for word in words if len(word) > _SHORTEST_PART or not word.islower()] or words
    return list(map(_root, long))


def _root(word: str) -> str:
    """Of a word in small letters. Scripts without case have no such endings."""
    return word[: max(len(word) - _LETTERS_IN_AN_ENDING, _SHORTEST_PART)] if word.islower() else word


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
