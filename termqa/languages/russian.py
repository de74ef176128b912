"""Russian, whose stems change too much for a stemmer (узел, узлы)."""

from functools import cached_property
from typing import Any

from termqa.languages.base import Role, word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage, forms_of


class Russian(InflectedLanguage):
    def fold(self, text: str) -> str:
        return super().fold(text).replace("ё", "е")

    def stem(self, word: str) -> str:
        return self.fold(self._analyser.parse(word.lower())[0].normal_form)

    def is_verbal(self, word: str) -> bool:
        return word.endswith(("ть", "ти", "ться")) and self._analyser.parse(word.lower())[0].tag.POS == "INFN"

    def citation_form(self, word: str, role: Role) -> str:
        if word.isupper() or not self.is_known(word):
            return word
        reading = self._analyser.parse(word.lower())[0]
        return str(reading.normal_form) if role == "verb" else _lemma(reading)

    def is_known(self, word: str) -> bool:
        return bool(self._analyser.word_is_known(word.lower()))

    def _find_headwords(self, word: str) -> frozenset[str]:
        readings = self._analyser.parse(word) if self.is_known(word) else ()
        return frozenset(self.fold(reading.normal_form) for reading in readings)

    def _compare_words(self, one: str, other: str) -> bool:
        ours, theirs = self._lemmas(one), self._lemmas(other)
        # This dictionary lists every reading of a word, so it has the last word on those that it knows.
        return bool(ours & theirs) if ours and theirs else super()._compare_words(one, other)

    def _find_lemmas(self, word: str) -> frozenset[str]:
        if not self._analyser.word_is_known(word):
            return frozenset()
        return frozenset(self.fold(_lemma(reading)) for reading in self._analyser.parse(word))

    @cached_property
    def _analyser(self) -> Any:
        import pymorphy3

        return pymorphy3.MorphAnalyzer()


def _lemma(reading: Any) -> str:
    # The normal form of a participle is its verb, which would merge active and passive.
    participle = reading.tag.POS == "PRTF" and reading.inflect({"masc", "sing", "nomn"})
    return str(participle.word if participle else reading.normal_form)


RUSSIAN = Russian(
    "ru",
    contractions=forms_of({"в": "во", "с": "со", "к": "ко", "о": "об обо"}),
    function_words=word_set(
        "на у от до из за по под над при про для без через между и или но а что если как ли же бы это этот "
        "эта эти этого этой этих этом"
    ),
    endings=Endings(
        "- а у ом ем е ы и ов ей ам ами ах",
        "а ы и е у ой ей - ам ами ах",
        "ь я ю ем е и ей ям ями ях ью",
        "ие ия ию ием ии ией ий иям иями иях",
        "ый ий ой ая ое ее ые ие ого его ому ему ым им ом ем ую ей ых их ыми ими",
        "ок ек ка ки ке ку кой ком ков кам ками ках",
    ),
    stemmer="russian",
    suffix_mark="'",
    respellings={"э": "е"},
    neutral_prefixes=word_set("не с по за на у про"),
)
