"""Keys under which texts that differ in no way that matters are equal."""

import re
from functools import lru_cache

import pandas as pd

from termqa.languages.english import singular

_FINAL_MARKS = " .:!?;,…。．：！？；、，\u00a0\u202f"
_WORDS = re.compile(r"%\(\w+\)\w|\{[^{}]*\}|[^\W_]+|[^\w\s.,:;!?…\-‐–—'\"“”‘’()/]")
_EMPTY_WORDS = {"a", "an", "the", "please", "s", "es"}
_SHORT_FORMS = re.compile(r"n['’]t\b")
_BRITISH = re.compile(r"(?<=\w\w)(?:is(?=e\b|ed\b|er\b|ing\b|ation)|our|tre\b|ogue\b|ll(?=ed\b|ing\b)|ence\b)|\bgrey")
_LATIN_PLURAL = re.compile(r"(?:(?<=^medi)|(?<=^dat)|(?<=^m[ai][xn]im)|(?<=^spectr))a$")
_AMERICAN = {"is": "iz", "our": "or", "tre": "ter", "ogue": "og", "ll": "l", "ence": "ense", "grey": "gray"}


def without_final_marks(texts: pd.Series) -> pd.Series:
    return texts.str.rstrip(_FINAL_MARKS)


def fold_segments(texts: pd.Series) -> pd.Series:
    return without_final_marks(texts).str.lower()


def fold_translations(texts: pd.Series) -> pd.Series:
    return fold_segments(texts).str.replace("[ ・]", "", regex=True)


def english_words(text: str) -> list[str]:
    """Without the differences of number, article, case, punctuation, spelling and the names of placeholders."""
    text = _SHORT_FORMS.sub(" not", text.replace("can't", "cannot"))
    return [plain for word in _WORDS.findall(text) if (plain := _plain(word)) not in _EMPTY_WORDS]


@lru_cache(maxsize=1 << 16)
def _plain(word: str) -> str:
    return (
        "%"
        if word[0] in "%{"
        else _BRITISH.sub(lambda letters: _AMERICAN[letters[0]], singular(_LATIN_PLURAL.sub("um", word.lower())))
    )
