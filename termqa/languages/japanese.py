"""Japanese, segmented by Sudachi."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import regex
from sudachipy import Dictionary

from termqa.languages.base import Kind, Language, Word

_KANA_OR_KANJI = r"[\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ々〆]"
_OTHER_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{_KANA_OR_KANJI}]"
_JAPANESE = regex.compile(_KANA_OR_KANJI)
_KATAKANA = regex.compile(r"[\p{Katakana}ー]+")
_IGNORED = regex.compile(r"[\s・･「」『』\"'“”‘’\[\]]")
_FUNCTION_CLASSES = {"助詞", "助動詞", "接続詞", "連体詞", "代名詞"}
_LIGHT_VERBS = {"する", "ある", "いる", "なる", "できる", "くださる"}


class Japanese(Language):
    # Sudachi refuses long input, hence the bound.
    word_pattern = rf"{_KANA_OR_KANJI}{{1,4000}}|{_OTHER_LETTER}+(?:[./]{_OTHER_LETTER}+)*"
    shortest_part = 2

    def stem(self, word: str) -> str:
        return self.fold(word).removesuffix("ー")

    def may_be_compound(self, word: str) -> bool:
        return bool(_KATAKANA.fullmatch(word))

    def is_known(self, word: str) -> bool:
        return len(self._dictionary.lookup(word)) > 0

    def same_translation(self, one: str, other: str) -> bool:
        return self._normal_form(one) == self._normal_form(other)

    def _normal_form(self, phrase: str) -> str:
        # Sudachi's normalized form would merge spellings (サーバ, サーバー), so only inflected words change.
        morphemes = self._tokenizer.tokenize(_IGNORED.sub("", self.fold(phrase)))
        return "".join(
            m.dictionary_form() if m.part_of_speech()[0] in ("形容詞", "助動詞") else m.surface()
            for m in morphemes
        )

    def _segment(self, run: str, start: int) -> Iterator[Word]:
        if not _JAPANESE.match(run):
            yield start, start + len(run), Kind.CONTENT
            return
        # A particle that opens the run is only recognised after something that it can follow.
        lead = "X" if "ぁ" <= run[0] <= "ん" and start else ""
        for morpheme in self._tokenizer.tokenize(lead + run):
            begin, end = max(morpheme.begin() - len(lead), 0), morpheme.end() - len(lead)
            if end > begin:
                is_function = self._is_function(morpheme) or morpheme.dictionary_form() in _LIGHT_VERBS
                yield start + begin, start + end, Kind.FUNCTION if is_function else Kind.CONTENT

    @cached_property
    def _dictionary(self) -> Dictionary:
        return Dictionary(dict="core")

    @cached_property
    def _tokenizer(self) -> Any:
        return self._dictionary.tokenizer(mode="A")

    @cached_property
    def _is_function(self) -> Any:
        return self._dictionary.pos_matcher(lambda pos: pos[0] in _FUNCTION_CLASSES)


JAPANESE = Japanese("ja", linking_letters=("",))
