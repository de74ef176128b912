"""What a target has in place of an approved translation, and whether it has anything at all."""

from functools import partial
from itertools import pairwise

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.glossary.compliance import locator
from termqa.review.glossary.locating import Span
from termqa.review.lexicon import Lexicon, lexicon, roots
from termqa.review.matching import representatives, same_translation

SOURCE_SPAN, TARGET_SPAN = ["source_start", "source_end"], ["target_start", "target_end"]
_FOUND = ["variant", *TARGET_SPAN]
# In a longer text some word is always translated freely, so what is left over says little.
_MOST_WORDS = 6
# A translation that is aligned this often with a term is no accident.
_ESTABLISHED = 3


def with_substitutes(analysis: Analysis, places: pd.DataFrame) -> pd.DataFrame:
    """Rows of `compliance` without those that leave the term out, and with a `variant` where one stands out.

    `tracked` marks the places that the aligner has looked at, and `aligned` those where it is to be believed.
    """
    where = ["segment", *SOURCE_SPAN]
    unknown = places.loc[places["variant"] == "", [*where, "entry"]].reset_index()
    unknown = unknown.merge(analysis.occurrences.drop_duplicates(where), "left", on=where).set_index("index")
    tracked = unknown.index[unknown["pair"].notna()]
    unknown = unknown.fillna(-1).astype(int)
    unknown["times"] = analysis.pairs["count"].reindex(unknown["pair"], fill_value=0).to_numpy()
    unknown[["source", "target"]] = analysis.segments[["source", "target"]].iloc[unknown["segment"]].to_numpy()
    doubtful = unknown[unknown["times"] < _ESTABLISHED]
    omitted, misaligned, guesses = [], [], {}
    columns = (doubtful[name].tolist() for name in ("source", "target", "times", *SOURCE_SPAN, *TARGET_SPAN))
    for place, source, target, times, start, end, first, stop in zip(doubtful.index.tolist(), *columns, strict=True):
        term = roots(source[start:end])
        others = roots(source) - term
        if len(others) > _MOST_WORDS and times < 2:
            misaligned += [place] * times
            continue
        spare, is_complete = _left_over(lexicon(analysis), target, term, others)
        if times and not any(span[0] < stop and first < span[1] for span in spare):
            misaligned.append(place)
        if not spare:
            omitted.append(place)
        elif is_complete and all(target[one[1] : other[0]] in ("", " ", "-") for one, other in pairwise(spare)):
            guesses[place] = target[spare[0][0] : spare[-1][1]], spare[0][0], spare[-1][1]
    places = places.assign(
        tracked=places.index.isin(tracked), aligned=places.index.isin(tracked.difference(pd.Index(misaligned)))
    )
    if guesses:
        places.update(_corroborated(analysis, places, doubtful, guesses))
    return places.drop(index=omitted)


def _left_over(words: Lexicon, target: str, term: frozenset[str], others: frozenset[str]) -> tuple[list[Span], bool]:
    """The target's words that translate none of the source's other words, and whether each of those is translated."""
    spare, translated = [], set[str]()
    for piece, (start, end) in words.pieces(target).items():
        own = roots(target[start:end]) & others or {word for word in others if words.translates(piece, word, term)}
        translated |= own
        if not own and not piece.isdigit():
            spare.append((start, end))
    return sorted(spare), translated == others


def _corroborated(
    analysis: Analysis, places: pd.DataFrame, doubtful: pd.DataFrame, guesses: dict[int, tuple[str, int, int]]
) -> pd.DataFrame:
    """The guesses that recur, or whose term seldom keeps to the glossary, and the commonest in other targets."""
    found = pd.DataFrame(list(guesses.values()), list(guesses), _FOUND).assign(group=places["entry"])
    found["variant"] = representatives(found, partial(same_translation, analysis.matcher.language))
    recurs = found.duplicated(["group", "variant"], keep=False)
    commonest = dict(found[recurs].value_counts(["group", "variant"], ascending=True).index.tolist())
    is_ignored = places["departs"].groupby(places["entry"]).transform("mean") >= 0.5
    kept = {row[0]: row[1:] for row in found.loc[recurs | is_ignored[found.index], _FOUND].itertuples(name=None)}
    find = locator(analysis).find
    for place, entry, target in doubtful[["entry", "target"]].itertuples(name=None):
        if entry in commonest and (span := find(target, commonest[entry])):
            kept[place] = commonest[entry], *span
    return pd.DataFrame(list(kept.values()), list(kept), _FOUND)
