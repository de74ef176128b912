"""Whole segments: different sources with one target."""

from functools import cache

import pandas as pd

from termqa.analysis import Analysis
from termqa.languages.base import word_set
from termqa.review.findings.kind import Kind
from termqa.review.findings.whole_segments import differing
from termqa.review.findings.wording import english_words, fold_segments
from termqa.review.memo import remembered

# Interface English says these things in several ways, and a translator is right to use one.
_SYNONYMS = [
    "get retrieve fetch obtain",
    "select choose pick",
    "edit modify change update",
    "delete remove",
    "deleted removed",
    "show display view",
    "start launch",
    "information info detail",
    "invalid illegal incorrect wrong bad",
    "must should",
    "unable failed cannot",
]
_USUAL = {word: words.split()[0] for words in _SYNONYMS for word in words.split()}
_LIGHT_WORDS = word_set("of for is are be been was were has have to this that your list found available")
_ROOT_LETTERS = 5


@remembered
def _find(analysis: Analysis) -> pd.DataFrame:
    plain = cache(lambda text: "".join(english_words(text)))
    places = differing(analysis, "target", "source", lambda one, other: plain(one) == plain(other))
    return places.assign(weight=list(map(_weight, places["variant"].tolist(), places["expected"].tolist())))


def _weight(one: str, other: str) -> float:
    """Most for a word in place of another in a longer text, which is how a pasted translation looks."""
    ours, theirs = _gist(one), _gist(other)
    if ours == theirs:
        return 0.01
    return 0.25 if ours - theirs and theirs - ours and ours & theirs else 0.05


def _gist(text: str) -> set[str]:
    words = " ".join(english_words(text)).replace("can not", "cannot").replace("could not", "cannot").split()
    return {_USUAL.get(word, word)[:_ROOT_LETTERS] for word in words if word not in _LIGHT_WORDS}


SAME_TARGET = Kind(
    "same-target",
    "Several sources, one target",
    "Different English segments have the same translation.",
    lambda results: _find(results.stored),
    fold_segments,
    of_translations=False,
)
