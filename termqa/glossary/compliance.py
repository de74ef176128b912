"""Whether each segment that has a term of the glossary translates it as the glossary says."""

import re
from typing import NamedTuple

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.glossary.entries import Entry, Glossary
from termqa.glossary.occurrences import term_occurrences
from termqa.languages import get_language
from termqa.languages.base import QUOTES
from termqa.languages.phrases import Locator, Span, locator

_COLUMNS = {"variant": "str", "departs": "bool", "target_start": "int64", "target_end": "int64"}
_WORD_BEFORE, _WORD_AFTER = re.compile(r"[A-Za-z]\w* $"), re.compile(r" [A-Za-z]\w*")


class _Occurrence(NamedTuple):
    source: str
    target: str
    start: int
    end: int
    times: int
    """How often the source has the term."""
    changes_form: bool
    in_compound: bool


def compliance(analysis: Analysis, glossary: Glossary) -> pd.DataFrame:
    """One row per `entry` number and `segment`: the `variant` that was found, if any, and whether it `departs`."""
    segments, entries = analysis.segments, glossary.entries
    text, sources = pd.factorize(segments["source"])
    found = term_occurrences(sources.tolist(), glossary)
    found["count"] = found.groupby(["text", "entry"])["entry"].transform("size")
    # One occurrence stands for all in its text, since a translation need not repeat a term.
    found = found.sort_values(["verb", "derivable"], kind="stable").drop_duplicates(["text", "entry"])
    found = pd.DataFrame({"segment": range(len(text)), "text": text}).merge(found, on="text")
    found["changes_form"] = found["verb"] | found["derivable"]
    found = found.join(segments[["source", "target"]].reset_index(drop=True), on="segment")
    names = ("source", "target", "source_start", "source_end", "count", "changes_form", "in_compound")
    finder = locator(get_language(analysis.summary.target_lang))
    verdicts = [
        _verdict(finder, entries[entry], _Occurrence(*occurrence))
        for entry, *occurrence in zip(*(found[name].tolist() for name in ("entry", *names)), strict=True)
    ]
    judged = pd.DataFrame(verdicts, columns=list(_COLUMNS)).dropna().astype(_COLUMNS)
    found = found.join(judged, how="inner")
    # A noun's translation does not bind its verb. The term is taken for a verb where its occurrences as one keep to it.
    # What is forbidden is so for both.
    is_verb_entry = (~found["departs"]).where(found["verb"]).astype(float).groupby(found["entry"]).transform(
        "mean"
    ) >= 0.5
    banned = [(number, text) for number, entry in enumerate(entries) for text in entry.forbidden]
    is_forbidden = pd.MultiIndex.from_frame(found[["entry", "variant"]]).isin(banned) if banned else False
    found = found[~found["verb"] | is_verb_entry | is_forbidden]
    return found[["entry", "segment", "source_start", "source_end", *_COLUMNS]].reset_index(drop=True)


def forbidden_in(finder: Locator, entry: Entry, target: str, times: int = 1) -> tuple[str, Span] | None:
    """A forbidden translation that stands for the term, which the source has some number of `times`."""
    banned = _first(finder, target, entry.forbidden)
    approved = banned and _first(finder, target, entry.approved)
    if not (banned and approved) or _covers(banned[1], approved[1]):
        return banned
    # Beside the approved translation of a term that occurs once, a forbidden one translates some other word.
    return banned if times > 1 and not _covers(approved[1], banned[1]) else None


def _verdict(finder: Locator, entry: Entry, occurrence: _Occurrence) -> tuple[str | None, bool, int, int]:
    """A variant of None means that the glossary does not apply."""
    if banned := forbidden_in(finder, entry, occurrence.target, occurrence.times):
        return banned[0], True, *banned[1]
    if approved := _first(finder, occurrence.target, entry.approved):
        return approved[0], False, *approved[1]
    if not entry.approved or _is_kept_as_name(occurrence):
        return None, False, -1, -1
    for translation in entry.approved:
        if span := finder.find_respelled(occurrence.target, translation):
            return occurrence.target[slice(*span)], True, *span
    for translation in entry.approved:
        span = finder.find_derived(occurrence.target, translation) if occurrence.changes_form else None
        if span := span or (finder.find_fused(occurrence.target, translation) if occurrence.in_compound else None):
            return translation, False, *span
    return "", True, -1, -1


def _first(finder: Locator, target: str, translations: tuple[str, ...]) -> tuple[str, Span] | None:
    longest_first = sorted(translations, key=len, reverse=True)
    return next(((each, span) for each in longest_first if (span := finder.find(target, each))), None)


def _covers(outer: Span, inner: Span) -> bool:
    return outer != inner and outer[0] <= inner[0] and inner[1] <= outer[1]


def _is_kept_as_name(occurrence: _Occurrence) -> bool:
    """The target has the English words, and they are quoted, capitalised in mid-sentence, or part of a name."""
    source, target, start, end = occurrence[:4]
    words = source[start:end]
    if words not in target:
        return False
    before, after = _WORD_BEFORE.search(source, 0, start), _WORD_AFTER.match(source, end)
    return (
        (start > 0 and (source[start - 1] in QUOTES or words[0].isupper()))
        or (occurrence.in_compound and words.islower())
        or bool(before and before[0] + words in target)
        or bool(after and words + after[0] in target)
    )
