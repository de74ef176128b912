"""Korean, whose particles and endings Kiwi cuts from their words."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import regex

from termqa.languages.base import Word, WordKind
from termqa.languages.segmented import SegmentedLanguage, pattern_for

_HANGUL = r"\p{Hangul}"
_PLURAL = "들"
# Particles, endings, verb-forming suffixes, copulas, auxiliaries, conjunctions and pronouns.
_FUNCTION_TAGS = ("J", "E", "XSV", "XSA", "VC", "VX", "MAJ", "NP")
_FUNCTION_MORPHEMES = {
    (_PLURAL, "XSN"),
    ("수", "NNB"),
    ("것", "NNB"),
    ("이", "MM"),
    ("그", "MM"),
    ("및", "MAG"),
}
_VOWEL = regex.compile(r"\p{Hangul_Syllable_Type=V}")
_SHORTEST_LOANWORD = 3


class Korean(SegmentedLanguage):
    script = regex.compile(_HANGUL)
    word_pattern = pattern_for(_HANGUL)

    def _normal_form(self, phrase: str) -> str:
        words = [word for word in self.words(phrase) if word[2] != WordKind.FUNCTION]
        if not words:
            return super()._normal_form(phrase)
        # Particles after the last word and the plural are inflection. Inner particles are construction.
        end = words[-1][1]
        letters = list(phrase[:end])
        for start, stop, kind in self.words(phrase):
            if kind == WordKind.FUNCTION and stop <= end and phrase[start:stop] == _PLURAL:
                letters[start] = ""
        return super()._normal_form("".join(letters))

    def _differ_by_spelling(self, one: str, other: str) -> bool:
        if super()._differ_by_spelling(one, other):
            return True
        ours, theirs = self._content_words(one), self._content_words(other)
        changed = [pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
        return len(ours) == len(theirs) and len(changed) == 1 and _differ_by_a_vowel(*changed[0])

    def _segment_script(self, text: str, start: int, end: int) -> Iterator[Word]:
        attached = start > 0 and not text[start - 1].isspace() and text[start - 1] not in "([{<\"'“‘-/"
        closes_quote = start > 1 and text[start - 1] in "\"'" and not text[start - 2].isspace()
        for begin, stop, kind in _run_words(text[start:end], attached or closes_quote):
            yield start + begin, start + stop, kind


def _differ_by_a_vowel(one: str, other: str) -> bool:
    """Loanwords vary in how they render a vowel (디렉터리, 디렉토리). Short words would be other words."""
    ours, theirs = unicodedata.normalize("NFD", one), unicodedata.normalize("NFD", other)
    if len(one) < _SHORTEST_LOANWORD or _VOWEL.sub("*", ours) != _VOWEL.sub("*", theirs):
        return False
    return sum(a != b for a, b in zip(ours, theirs, strict=True)) == 1


@lru_cache(1 << 17)
def _run_words(run: str, attached: bool) -> list[Word]:
    """Runs are analysed alone, which is fast and cuts a word alike wherever it stands."""
    # A particle that opens the run is only recognised after something that it can follow.
    lead = "X" if attached else ""
    kinds = {0: WordKind.CONTENT}
    covered = 0
    for token in _kiwi().tokenize(lead + run):
        start = token.start - len(lead)
        # An ending that is fused into the syllable before it has no place of its own.
        if covered <= start < len(run) and token.len:
            is_function = token.tag.startswith(_FUNCTION_TAGS) or (token.form, token.tag) in _FUNCTION_MORPHEMES
            # This ending makes a noun of a verb (그리기), and is part of that noun.
            if token.tag == "ETN":
                continue
            kinds[start] = WordKind.FUNCTION if is_function else WordKind.CONTENT
        covered = max(covered, start + token.len)
    return list(zip(kinds, [*list(kinds)[1:], len(run)], kinds.values(), strict=True))


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_typo_dict=False, load_multi_dict=False)


KOREAN = Korean("ko")
