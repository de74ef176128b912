"""Whole segments: different sources with a target that fits only one of them."""

import re
from functools import cache
from itertools import permutations

import pandas as pd

from termqa.alignment.lexicon import Lexicon, lexicon
from termqa.analysis.record import Analysis
from termqa.findings.fit import fits_only
from termqa.findings.kind import FindingKind
from termqa.findings.majority import elect
from termqa.findings.rulings import Rulings
from termqa.findings.whole_segments import differing
from termqa.languages.english.keys import plain_words
from termqa.languages.english.meaning import contradicts, is_near_copy
from termqa.languages.folding import fold_segments
from termqa.languages.variants import commonest_first
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

_PLAIN_WORD = r"[a-z]+|\d+|[%{]"
_MOST_SOURCES = 12
_REAL = 0.75
_CONTRADICTION, _OTHER_WORD = 1.0, 0.5


def _find(rulings: Rulings) -> pd.DataFrame:
    places = _known_places(rulings.counts.analysis, rulings.counts.scratch)
    if rulings.trusted is None:
        return places
    # Trusted segments show which source the target is meant for.
    elected = elect(places, "scope", trusted=rulings.trusted)
    return places.assign(
        **{name: places[name].mask(elected["is_set"], elected[name]) for name in ("expected", "departs")}
    )


@remembered
def _known_places(analysis: Analysis, scratch: Scratch) -> pd.DataFrame:
    return scratch.table("same-target", lambda: _places(analysis, scratch))


def _places(analysis: Analysis, scratch: Scratch) -> pd.DataFrame:
    plain = cache(lambda text: "".join(plain_words(text)))
    places = differing(analysis, "target", "source", lambda one, other: plain(one) == plain(other))
    sources: dict[tuple[int, str], list[str]] = {}
    for scope, target, source in commonest_first(places, ["scope", "term", "variant"]):
        sources.setdefault((scope, target), []).append(source)
    rows = [
        (scope, *row)
        for (scope, target), texts in sources.items()
        for row in _verdicts(lexicon(analysis, scratch), target, texts[:_MOST_SOURCES])
    ]
    verdicts = pd.DataFrame(rows, columns=["scope", "variant", "expected", "weight"])
    verdicts = verdicts.astype({"scope": int, "variant": "str", "expected": "str", "weight": float})
    places = places.merge(verdicts, on=["scope", "variant"])
    return places.assign(real=_REAL, departs=places["variant"] != places["expected"])


def _verdicts(words: Lexicon, target: str, sources: list[str]) -> list[tuple[str, str, float]]:
    """The first source that the target fits to the exclusion of others, and those others."""
    beaten: dict[str, dict[str, float]] = {}
    for ours, theirs in permutations(sources, 2):
        if contradicts(ours, theirs):
            if _may_fit(words, target, ours, theirs):
                beaten.setdefault(ours, {})[theirs] = _CONTRADICTION
        # Short texts that share a translation are mostly paraphrases, whatever the corpus says of their words.
        elif is_near_copy(ours, theirs) and fits_only(words, target, ours, theirs):
            beaten.setdefault(ours, {})[theirs] = _OTHER_WORD
    # Where it may fit several, it is taken for the one with most nearly its number of words.
    for ours, others in sorted(beaten.items(), key=lambda each: abs(each[0].count(" ") - target.count(" "))):
        return [(ours, ours, 0), *((theirs, ours, weight) for theirs, weight in others.items())]
    return []


def _may_fit(words: Lexicon, target: str, ours: str, theirs: str) -> bool:
    """Of two opposed sources, the one that the target resembles no less."""
    kept = set(re.findall(_PLAIN_WORD, target.lower()))
    one, other = (len(kept.intersection(re.findall(_PLAIN_WORD, text.lower()))) for text in (ours, theirs))
    return one > other or (one == other and not fits_only(words, target, theirs, ours))


SAME_TARGET = FindingKind(
    "same-target",
    "Several sources, one target",
    "English segments that mean different things have the same translation.",
    _find,
    fold_segments,
    of_translations=False,
)
