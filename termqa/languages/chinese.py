"""Chinese, simplified and traditional, segmented by jieba."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

import regex

from termqa.languages.base import Role, Word, WordKind, word_set
from termqa.languages.segmented import SegmentedLanguage, pattern_for

_HAN = r"\p{Han}"
_ASPECT = regex.compile(r"^(?:已|未|正在)(?=..)|(?<=..)[中时時到为為了]$")
_LONGEST_WORD = 2
_ATTRIBUTIVE_PARTICLE = "的"


class Chinese(SegmentedLanguage):
    script = regex.compile(_HAN)
    word_pattern = pattern_for(_HAN)

    def is_known(self, word: str) -> bool:
        return bool(_jieba().has_word(_simplified(word)))

    def same_family(self, one: str, other: str) -> bool:
        return super().same_family(self.citation_form(one, "verb"), self.citation_form(other, "verb"))

    def citation_form(self, word: str, role: Role) -> str:
        return _ASPECT.sub("", word)

    def _spelling_key(self, phrase: str) -> str:
        return _simplified(super()._spelling_key(phrase))

    def _segment_script(self, text: str, start: int, end: int) -> Iterator[Word]:
        # The dictionary is in simplified characters. Guessed words would straddle the edges of terms.
        for token in _jieba().cut(_simplified(text[start:end]), hmm=False):
            is_function = token in self.function_words
            for part in [token] if is_function else _parts(token):
                kind = WordKind.FUNCTION if is_function or part == _ATTRIBUTIVE_PARTICLE else WordKind.CONTENT
                yield start, start + len(part), kind
                start += len(part)


@lru_cache(1 << 17)
def _parts(token: str) -> tuple[str, ...]:
    """The shortest words in a token, since a term may begin or end inside it (网络|连接)."""
    if len(token) <= _LONGEST_WORD:
        return (token,)

    def words_made(cut: int) -> int:
        return sum(len(part) > 1 and _jieba().has_word(part) for part in (token[:cut], token[cut:]))

    # Most words have two characters, so that cut wins a tie.
    cut = max([_LONGEST_WORD, *range(1, len(token))], key=words_made)
    return _parts(token[:cut]) + _parts(token[cut:])


def _simplified(text: str) -> str:
    return "".join(map(_simplified_character, text))


@cache
def _simplified_character(character: str) -> str:
    """Converting one character at a time keeps every position in the text."""
    simplified: str = _converter().convert(character) if Chinese.script.match(character) else character
    return simplified if len(simplified) == 1 else character


@cache
def _converter() -> Any:
    return import_module("opencc").OpenCC("t2s")


@cache
def _jieba() -> Any:
    return import_module("rjieba")


CHINESE = Chinese(
    "zh",
    function_words=word_set(
        "的 之 了 吗 是 在 和 与 及 以及 或 或者 而 但 但是 并且 如果 因为 从 把 被 将 于 为 对于 "
        "这 这个 这些 此 该 其 一个 您 你 它 请 是否 可以 必须"
    ),
)
