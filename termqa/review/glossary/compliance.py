"""Whether each segment that has a term of the glossary translates it as the glossary says."""

import re
from typing import NamedTuple

import pandas as pd

from termqa.analysis import Analysis
from termqa.languages import get_language
from termqa.languages.base import QUOTES
from termqa.review.glossary.entries import Entry, Glossary
from termqa.review.glossary.locating import Locator, Span
from termqa.review.glossary.term_uses import term_uses
from termqa.review.memo import kept_table, remembered

_COLUMNS = {"variant": "str", "departs": "bool", "target_start": "int64", "target_end": "int64"}
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[A-Za-z]\w* $"), re.compile(r" [A-Za-z]\w*")
_Approved = dict[int | None, tuple[str, ...]]
"""Translations by term number."""


class _Use(NamedTuple):
    source: str
    target: str
    start: int
    end: int
    times: int
    """How often the source has the term."""
    changes_form: bool
    in_compound: bool


@remembered
def locator(analysis: Analysis) -> Locator:
    return Locator(get_language(analysis.summary.target_lang))


def compliance(analysis: Analysis, glossary: Glossary) -> pd.DataFrame:
    """One row per `entry` number and `segment`: the `variant` that was found, if any, and whether it `departs`."""
    segments, entries = analysis.segments, glossary.entries
    text, sources = pd.factorize(segments["source"])
    uses = term_uses(sources.tolist(), [entry.term for entry in entries])
    uses["count"] = uses.groupby(["text", "entry"])["entry"].transform("size")
    # One use stands for all in its text, since a translation need not repeat a term.
    uses = uses.sort_values(["verb", "derivable"], kind="stable").drop_duplicates(["text", "entry"])
    uses = pd.DataFrame({"segment": range(len(text)), "text": text}).merge(uses, on="text")
    uses["changes_form"] = uses["verb"] | uses["derivable"]
    uses = uses.join(segments[["source", "target"]].reset_index(drop=True), on="segment")
    names = ("source", "target", "source_start", "source_end", "count", "changes_form", "in_compound")
    finder = locator(analysis)
    verdicts = [
        _verdict(finder, entries[entry], _Use(*use))
        for entry, *use in zip(*(uses[name].tolist() for name in ("entry", *names)), strict=True)
    ]
    judged = pd.DataFrame(verdicts, columns=list(_COLUMNS)).dropna().astype(_COLUMNS)
    uses = uses.join(judged, how="inner")
    # A noun's translation does not bind its verb. The term is taken for a verb where its verb uses keep to it.
    is_verb_entry = (~uses["departs"]).where(uses["verb"]).astype(float).groupby(uses["entry"]).transform("mean") >= 0.5
    uses = uses[~uses["verb"] | is_verb_entry]
    return uses[["entry", "segment", "source_start", "source_end", *_COLUMNS]].reset_index(drop=True)


def unapproved_pairs(stored: Analysis, glossary: Glossary, pairs: pd.DataFrame) -> pd.Series:
    """For each pair of a term with approved translations, whether it has none of them in it.

    `pairs` are those of `stored` after merges and splits, which give some of them new translations.
    """
    approved, verdicts = _stored_pairs(stored, glossary)
    pairs = pairs.loc[pairs["term"].isin(approved.keys()), ["term", "translation"]]
    is_new = pairs["translation"] != stored.pairs["translation"].reindex(pairs.index)
    breaks = verdicts.reindex(pairs.index, fill_value=False)
    breaks.update(_unapproved(stored, approved, pairs[is_new]))
    return breaks


@remembered
def _stored_pairs(analysis: Analysis, glossary: Glossary) -> tuple[_Approved, pd.Series]:
    approved = {analysis.matcher.term(entry.term): entry.approved for entry in glossary.entries if entry.approved}
    pairs = analysis.pairs[analysis.pairs["term"].isin(approved.keys())]
    table = kept_table(
        analysis, "unapproved", lambda: _unapproved(analysis, approved, pairs).to_frame("breaks"), glossary.entries
    )
    return approved, table["breaks"]


def _unapproved(analysis: Analysis, approved: _Approved, pairs: pd.DataFrame) -> pd.Series:
    rows, finder = zip(pairs["term"].tolist(), pairs["translation"].tolist(), strict=True), locator(analysis)
    return pd.Series([_first(finder, text, approved[term]) is None for term, text in rows], pairs.index, bool)


def _verdict(finder: Locator, entry: Entry, use: _Use) -> tuple[str | None, bool, int, int]:
    """A variant of None means that the glossary does not apply."""
    approved = _first(finder, use.target, entry.approved)
    banned = _first(finder, use.target, entry.forbidden)
    # Beside the approved translation of a term that occurs once, a forbidden one translates some other word.
    if banned and (
        not approved or _covers(banned[1], approved[1]) or (use.times > 1 and not _covers(approved[1], banned[1]))
    ):
        return banned[0], True, *banned[1]
    if approved:
        return approved[0], False, *approved[1]
    if not entry.approved or _is_kept_as_name(use):
        return None, False, -1, -1
    for translation in entry.approved:
        if span := finder.find_respelled(use.target, translation):
            return use.target[slice(*span)], True, *span
    for translation in entry.approved:
        span = finder.find_derived(use.target, translation) if use.changes_form else None
        if span := span or (finder.find_fused(use.target, translation) if use.in_compound else None):
            return translation, False, *span
    return "", True, -1, -1


def _first(finder: Locator, target: str, translations: tuple[str, ...]) -> tuple[str, Span] | None:
    longest_first = sorted(translations, key=len, reverse=True)
    return next(((each, span) for each in longest_first if (span := finder.find(target, each))), None)


def _covers(outer: Span, inner: Span) -> bool:
    return outer != inner and outer[0] <= inner[0] and inner[1] <= outer[1]


def _is_kept_as_name(use: _Use) -> bool:
    """The target has the English words, and they are quoted, capitalised in mid-sentence, or part of a name."""
    source, target, start, end = use[:4]
    words = source[start:end]
    if words not in target:
        return False
    before, after = _WORD_BEFORE.search(source, 0, start), _WORD_AFTER.match(source, end)
    return (
        (start > 0 and (source[start - 1] in QUOTES or words[0].isupper()))
        or (use.in_compound and words.islower())
        or bool(before and before[0] + words in target)
        or bool(after and words + after[0] in target)
    )
