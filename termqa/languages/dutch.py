"""Dutch."""

import regex

from termqa.languages.base import word_set
from termqa.languages.endings import Endings
from termqa.languages.inflected import InflectedLanguage

_OPEN_SYLLABLE = regex.compile(r"(.*[^aeiou])([aeou])([^aeiou])en?")
_DOUBLED_CONSONANT = regex.compile(r"(.+([^aeiou]))\2en?")
_VOICELESS = str.maketrans("vz", "fs")


class Dutch(InflectedLanguage):
    def _find_lemmas(self, word: str) -> frozenset[str]:
        # An ending changes how the stem is spelled, and the dictionary takes many such forms for verbs.
        stem = None
        if match := _OPEN_SYLLABLE.fullmatch(word):
            stem = match[1] + match[2] * 2 + match[3].translate(_VOICELESS)
        elif match := _DOUBLED_CONSONANT.fullmatch(word):
            stem = match[1]
        return super()._find_lemmas(word) | ({word, stem} if stem and self.is_known(stem) else set())


DUTCH = Dutch(
    "nl",
    stemmer="dutch",
    dictionary="nl",
    articles=word_set("de het een"),
    function_words=word_set(
        "van voor in op aan met naar bij uit over onder door om te tot tussen zonder per en of maar als dat "
        "die dit deze is zijn wordt worden werd heeft hebben kan kunnen kon moet moeten zal u uw je jouw er "
        "geen"
    ),
    endings=Endings("- s", "- e", "- en", "e en", "ief ieve", "eel ele", "aal ale", "baar bare", "y ys ies"),
    infinitives=("en",),
    linking_letters=("", "s", "e", "n", "en"),
    suffix_mark="'",
    particles=word_set("aan af bij door in mee na om op over samen terug toe uit vast voor weer weg"),
)
