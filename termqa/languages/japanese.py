"""Japanese, segmented by Sudachi."""

import threading
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import regex

from termqa.languages.base import Role, Word, WordKind
from termqa.languages.segmented import SegmentedLanguage, pattern_for

_KANA_OR_KANJI = r"[\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ々〆]"
_KATAKANA = regex.compile(r"[\p{Katakana}ー]+")
_KANJI = regex.compile(r"\p{Han}")
_KANA_ENDING = regex.compile(r"(?<=[\p{Han}\p{Katakana}ー])\p{Hiragana}+$")
_CONJUGATION = regex.compile(
    r"する|な(?!\p{Hiragana})|(?:し|され|でき|ら?れ)?(?:てい)?(?:ま(?:す|した|せん)|ない|た)|(?:され|でき|ら?れ|し?てい)る"
)
_ASPECT = regex.compile(r"(?<=..)(?:中|済み?|時|後)$")
_FUNCTION_CLASSES = {"助詞", "助動詞", "接続詞", "連体詞", "代名詞"}
_INFLECTED_CLASSES = {"形容詞", "助動詞"}
_LIGHT_VERBS = {"する", "ある", "いる", "なる", "できる", "くださる"}
# Loanwords vary in how they write long vowels, doubled consonants and foreign sounds.
_LOANWORD_SOUNDS = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ"}
_PLAIN_KANA = str.maketrans("ァィゥェォヂヅ", "アイウエオジズ", "ーッ")
_LONG_VOWEL = regex.compile(r"(?<=[エケセテネヘメレゲゼデベペ])イ|(?<=[オコソトノホモヨロゴゾドボポョ])ウ")
_LONGEST_PHRASE = 4000
_PER_THREAD = threading.local()


class Japanese(SegmentedLanguage):
    script = regex.compile(_KANA_OR_KANJI)
    word_pattern = pattern_for(_KANA_OR_KANJI)
    shortest_part = 2

    @property
    def styles(self) -> list[tuple[str, str]]:
        return [("ー", ""), ("イ", "ー"), *_LOANWORD_SOUNDS.items()]

    def stem(self, word: str) -> str:
        return self.fold(word).removesuffix("ー")

    def is_verbal(self, word: str) -> bool:
        return word in ("を", "する")

    def may_be_compound(self, word: str) -> bool:
        return bool(_KATAKANA.fullmatch(word))

    def is_known(self, word: str) -> bool:
        return len(self._dictionary.lookup(word)) > 0

    def same_family(self, one: str, other: str) -> bool:
        ours, theirs = (_KANA_ENDING.sub("", _ASPECT.sub("", self._known_form(phrase))) for phrase in (one, other))
        return ours == theirs or super().same_family(one, other)

    def citation_form(self, word: str, role: Role) -> str:
        word = _ASPECT.sub("", word)
        *start, last = list(self._morphemes(word)) or [None]
        if last is None or last.part_of_speech()[0] not in ("動詞", "形容詞"):
            return word
        return "".join(m.surface() for m in start) + str(last.dictionary_form())

    def ending(self, rest: str) -> str:
        return match[0] if (match := _CONJUGATION.match(rest)) else ""

    def _related(self, one: str, other: str) -> bool:
        return self.citation_form(one, "verb") == self.citation_form(other, "verb")

    def _normal_form(self, phrase: str) -> str:
        # Sudachi's normalized form would merge spellings (サーバ, サーバー), so only inflected words change.
        return "".join(
            m.dictionary_form() if m.part_of_speech()[0] in _INFLECTED_CLASSES else m.surface()
            for m in self._morphemes(super()._normal_form(phrase))
        )

    def _spelling_key(self, phrase: str) -> str:
        morphemes = self._morphemes(super()._spelling_key(phrase))
        return _plain_sounds("".join(m.normalized_form() for m in morphemes).lower())

    def _differ_by_spelling(self, one: str, other: str) -> bool:
        ours, theirs = self._normal_form(one), self._normal_form(other)
        if _plain_sounds(ours) == _plain_sounds(theirs) or super()._differ_by_spelling(one, other):
            return True
        # Words that sound alike but have different kanji are different words.
        fewer, more = sorted((set(_KANJI.findall(ours)), set(_KANJI.findall(theirs))), key=len)
        return fewer <= more and self._reading(ours) == self._reading(theirs)

    def _reading(self, phrase: str) -> str:
        return _plain_sounds("".join(m.reading_form() or m.surface() for m in self._morphemes(phrase)))

    def _morphemes(self, phrase: str) -> Iterator[Any]:
        for start in range(0, len(phrase), _LONGEST_PHRASE):
            yield from self._tokenizer.tokenize(phrase[start : start + _LONGEST_PHRASE])

    def _segment_script(self, text: str, start: int, end: int) -> Iterator[Word]:
        # A particle that opens the run is only recognised after something that it can follow.
        lead = "X" if "ぁ" <= text[start] <= "ん" and start else ""
        for morpheme in self._tokenizer.tokenize(lead + text[start:end]):
            begin, stop = max(morpheme.begin() - len(lead), 0), morpheme.end() - len(lead)
            if stop > begin:
                is_function = self._is_function(morpheme) or morpheme.dictionary_form() in _LIGHT_VERBS
                yield start + begin, start + stop, WordKind.FUNCTION if is_function else WordKind.CONTENT

    @cached_property
    def _dictionary(self) -> Any:
        from sudachipy import Dictionary

        return Dictionary(dict="core")

    @property
    def _tokenizer(self) -> Any:
        """One serves one thread at a time, and each page of the dashboard runs in its own."""
        if not hasattr(_PER_THREAD, "tokenizer"):
            _PER_THREAD.tokenizer = self._dictionary.tokenizer(mode="A")
        return _PER_THREAD.tokenizer

    @cached_property
    def _is_function(self) -> Any:
        return self._dictionary.pos_matcher(lambda pos: pos[0] in _FUNCTION_CLASSES)


def _plain_sounds(text: str) -> str:
    for foreign, plain in _LOANWORD_SOUNDS.items():
        text = text.replace(foreign, plain)
    return _LONG_VOWEL.sub("", text.translate(_PLAIN_KANA))


JAPANESE = Japanese("ja", linking_letters=("",))
