"""What a target has in place of an approved translation, and whether it has anything at all.

Take "Delete folder" and "Mappe löschen", where the glossary wants Ordner. The corpus shows that löschen translates
delete, so Mappe is spare, and is the substitute. In "Löschen" nothing is spare: the term was left out.
"""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pandas as pd

from termqa.alignment.lexicon import Lexicon, lexicon
from termqa.analysis.record import Analysis
from termqa.languages import get_language
from termqa.languages.english.keys import roots
from termqa.languages.phrases import Span, locator
from termqa.languages.variants import commonest_first, representatives, same_translation
from termqa.support.scratch import Scratch

SOURCE_SPAN, TARGET_SPAN = ["source_start", "source_end"], ["target_start", "target_end"]
_FOUND = ["variant", *TARGET_SPAN]
# In a longer text some word is always translated freely, so what is left over says little.
_MOST_WORDS = 6
# A translation that is aligned this often with a term is no accident.
_ESTABLISHED = 3
_IGNORED_FROM_SHARE = 0.5

_Substitute = tuple[str, int, int]


class _Gap(NamedTuple):
    """A place that lacks the approved translation, and what the aligner saw there."""

    source: str
    target: str
    source_start: int
    source_end: int
    target_start: int
    target_end: int
    times_aligned: int
    """How often the corpus has the aligned pair. 0 where nothing was aligned."""


class _Reading(NamedTuple):
    """What the spare words of a target say about a gap."""

    is_omitted: bool = False
    is_misaligned: bool = False
    has_spare: bool = False
    guess: _Substitute | None = None


def with_substitutes(analysis: Analysis, scratch: Scratch, places: pd.DataFrame) -> pd.DataFrame:
    """Rows of `compliance` without those that leave the term out, and with a `variant` where one stands out.

    `tracked` marks the places that the aligner has looked at, and `aligned` those where it is to be believed.
    `has_spare` marks those with more words left over than the source has.
    """
    gaps = _gaps(analysis, places)
    doubtful = gaps[gaps["times_aligned"] < _ESTABLISHED]
    readings = {
        place: _read(lexicon(analysis, scratch), _Gap(*cells))
        for place, *cells in doubtful[list(_Gap._fields)].itertuples(name=None)
    }
    tracked = places.index.isin(gaps.index[gaps["is_tracked"]])
    misaligned = places.index.isin([place for place, reading in readings.items() if reading.is_misaligned])
    has_spare = places.index.isin([place for place, reading in readings.items() if reading.has_spare])
    places = places.assign(tracked=tracked, aligned=tracked & ~misaligned, has_spare=has_spare)
    if guesses := {place: reading.guess for place, reading in readings.items() if reading.guess}:
        places.update(_corroborated(analysis, places, doubtful, guesses))
    return places.drop(index=[place for place, reading in readings.items() if reading.is_omitted])


def _gaps(analysis: Analysis, places: pd.DataFrame) -> pd.DataFrame:
    """The places with no variant, with the fields of `_Gap`, their `entry` and `is_tracked`."""
    where = ["segment", *SOURCE_SPAN]
    gaps = places.loc[places["variant"] == "", [*where, "entry"]].reset_index()
    gaps = gaps.merge(analysis.occurrences.drop_duplicates(where), "left", on=where).set_index("index")
    is_tracked = gaps["pair"].notna()
    gaps = gaps.fillna(-1).astype(int)
    texts = analysis.segments[["source", "target"]].iloc[gaps["segment"]].set_axis(gaps.index)
    times = analysis.pairs["count"].reindex(gaps["pair"], fill_value=0).to_numpy()
    return gaps.join(texts).assign(is_tracked=is_tracked, times_aligned=times)


def _read(words: Lexicon, gap: _Gap) -> _Reading:
    term = roots(gap.source[gap.source_start : gap.source_end])
    others = roots(gap.source) - term
    is_aligned = gap.times_aligned > 0
    if len(others) > _MOST_WORDS and gap.times_aligned < 2:
        return _Reading(is_misaligned=is_aligned)
    spare, untranslated = _spare_words(words, gap.target, term, others)
    is_misaligned = is_aligned and not any(start < gap.target_end and gap.target_start < end for start, end in spare)
    if not spare:
        return _Reading(is_omitted=True, is_misaligned=is_misaligned)
    is_one_phrase = all(gap.target[one[1] : other[0]] in ("", " ", "-") for one, other in pairwise(spare))
    start, end = spare[0][0], spare[-1][1]
    guess = (gap.target[start:end], start, end) if is_one_phrase and not untranslated else None
    return _Reading(is_misaligned=is_misaligned, has_spare=len(spare) > untranslated, guess=guess)


def _spare_words(words: Lexicon, target: str, term: frozenset[str], others: frozenset[str]) -> tuple[list[Span], int]:
    """The target's words that translate none of the source's other words, and how many of those lack a translation."""
    spare, translated = [], set[str]()
    for piece, (start, end) in words.pieces(target).items():
        kept_in_english = roots(target[start:end]) & others
        sources = kept_in_english or {word for word in others if words.translates(piece, word, term)}
        translated |= sources
        if not sources and not piece.isdigit():
            spare.append((start, end))
    return sorted(spare), len(others - translated)


def _corroborated(
    analysis: Analysis, places: pd.DataFrame, gaps: pd.DataFrame, guesses: dict[int, _Substitute]
) -> pd.DataFrame:
    """The guesses that recur, or whose term seldom keeps to the glossary, and the commonest in other targets."""
    language = get_language(analysis.summary.target_lang)
    found = pd.DataFrame(list(guesses.values()), list(guesses), _FOUND).assign(group=places["entry"])
    found["variant"] = representatives(found, partial(same_translation, language))
    recurs = found.duplicated(["group", "variant"], keep=False)
    is_ignored = places["departs"].groupby(places["entry"]).transform("mean") >= _IGNORED_FROM_SHARE
    believed = found.loc[recurs | is_ignored[found.index], _FOUND]
    kept = {place: tuple(cells) for place, *cells in believed.itertuples(name=None)}

    commonest = dict(reversed(commonest_first(found[recurs], ["group", "variant"])))
    find = locator(language).find
    for place, entry, target in gaps[["entry", "target"]].itertuples(name=None):
        if entry in commonest and (span := find(target, commonest[entry])):
            kept[place] = commonest[entry], *span
    return pd.DataFrame(list(kept.values()), list(kept), _FOUND)
