"""Russian, whose stems change too much for a stemmer (узел, узлы)."""

from functools import cached_property

import pymorphy3

from termqa.languages.base import Language, word_set


class Russian(Language):
    def fold(self, text: str) -> str:
        return super().fold(text).replace("ё", "е")

    def stem(self, word: str) -> str:
        return self.fold(self._analyser.parse(word.lower())[0].normal_form)

    def _lemmas(self, word: str) -> frozenset[str]:
        if not self._analyser.word_is_known(word):
            return frozenset()
        return frozenset(map(self.fold, self._analyser.normal_forms(word)))

    @cached_property
    def _analyser(self) -> pymorphy3.MorphAnalyzer:
        return pymorphy3.MorphAnalyzer()


RUSSIAN = Russian(
    "ru",
    function_words=word_set(
        "в во на с со к ко у о об от до из за по под над при про для без через между и или но а что если как "
        "ли же бы это этот эта эти этого этой этих этом"
    ),
)
