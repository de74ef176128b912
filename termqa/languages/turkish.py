"""Turkish, where a noun takes a chain of suffixes and I has a dotted and a dotless form."""

import unicodedata

import regex

from termqa.languages.base import word_set
from termqa.languages.inflected import InflectedLanguage

_SHORTEST_STEM = 2
_SHORTEST_UNKNOWN_STEM = 4
_V = "[ıiuü]"
_CASE = rf"(?:[ae]|{_V}|[dt][ae](?:n|ki)?|{_V}n|l[ae])"
_CASE_AFTER_VOWEL = rf"(?:y[ae]|y{_V}|d[ae](?:n|ki)?|n{_V}n|yl[ae])"
_CASE_AFTER_POSSESSIVE = rf"(?:n[ae]|n{_V}n?|nd[ae](?:n|ki)?|yl[ae])"
_OWNED = rf"(?:{_V}{_CASE_AFTER_POSSESSIVE}?|{_V}[mn]{_V}z{_CASE}?|{_CASE})"
_PLURAL = rf"l[ae]r{_OWNED}?"
_AFTER_CONSONANT = regex.compile(rf"{_PLURAL}|{_OWNED}")
_AFTER_VOWEL = regex.compile(rf"{_PLURAL}|s{_V}{_CASE_AFTER_POSSESSIVE}?|[mn]{_V}z{_CASE}?|{_CASE_AFTER_VOWEL}")
_HARDENED = {"ğ": "k", "g": "k", "b": "p", "c": "ç", "d": "t"}
_WORD_WITH_CAPITAL_I = regex.compile(r"\b\p{L}*I\p{L}*")


class Turkish(InflectedLanguage):
    def fold(self, text: str) -> str:
        text = unicodedata.normalize("NFKC", text).replace("İ", "i")
        return super().fold(_WORD_WITH_CAPITAL_I.sub(self._lower_i, text) if "I" in text else text)

    def stem(self, word: str) -> str:
        folded = self.fold(self._bare(word))
        lemmas, listed = self._lemmas(folded), self._look_up(folded)
        return listed if listed is not None and listed in lemmas else min(sorted(lemmas), key=len)

    def _lower_i(self, match: regex.Match[str]) -> str:
        """Foreign words and abbreviations keep the dot that they have in English (IP, Internet)."""
        dotless = match.group().replace("I", "ı").lower()
        return dotless if not match.group().isascii() or self.is_known(dotless) else match.group()

    def _are_acronyms(self, one: str, other: str) -> bool:
        return one.isupper() and other.isupper() and not self.is_known(self.fold(min(one, other, key=len)))

    def _compare_words(self, one: str, other: str) -> bool:
        return bool(self._lemmas(one) & self._lemmas(other))

    def _find_lemmas(self, word: str) -> frozenset[str]:
        # The dictionary strips derivations too (kullanıcı, kullan), so it only vouches for stems.
        listed = self._look_up(word)
        lemmas = {word}
        if listed and not word.startswith(listed) and not listed.endswith(("mak", "mek")):
            lemmas.add(self.fold(listed))
        for cut in range(_SHORTEST_STEM, len(word)):
            stem, suffixes = word[:cut], word[cut:]
            chain = _AFTER_VOWEL if stem[-1] in "aeıioöuü" else _AFTER_CONSONANT
            # A headword that merely looks inflected (dizin, yazı) is left whole.
            if not chain.fullmatch(suffixes) or (listed == word and not suffixes.startswith(("lar", "ler", "s"))):
                continue
            for form in (stem, stem[:-1] + _HARDENED.get(stem[-1], stem[-1])):
                if self.is_known(form) or (not listed and cut >= _SHORTEST_UNKNOWN_STEM):
                    lemmas.add(form)
        return frozenset(lemmas)


TURKISH = Turkish(
    "tr",
    dictionary="tr",
    articles=word_set("bir"),
    function_words=word_set(
        "ve veya ya da de ile için gibi göre kadar olarak olan ama ancak eğer ise ki mi mı mu mü bu şu o "
        "her hiç değil var yok"
    ),
    suffix_mark="'",
)
