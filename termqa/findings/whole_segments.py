"""Whole segments as places."""

from collections.abc import Callable

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.corpus.cleaning import split_context
from termqa.counting.counts import Counts
from termqa.counting.meanings import Sign
from termqa.findings.majority import commonest
from termqa.findings.rules import Rules
from termqa.glossary.entries import Glossary
from termqa.languages import get_language
from termqa.languages.folding import fold_segments, without_final_marks
from termqa.languages.variants import representatives
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

# A single word is often a noun in one place and a verb in another.
_WEIGHT_OF_A_PHRASE, _WEIGHT_OF_A_WORD = 0.55, 0.25


def segment_places(counts: Counts, glossary: Glossary, rules: Rules) -> pd.DataFrame:
    """Sources that have several targets or a preference. A `cell` is a source in one context."""
    places = _with_several_targets(counts.analysis, counts.scratch).assign(flagged=True)
    if rules.by_segment:
        uniform = _with_a_preference(counts, glossary, rules)
        places = pd.concat([places, uniform[~uniform["segment"].isin(places["segment"])].assign(flagged=False)])
    cell = places.groupby(["key", "context"]).ngroup()
    weight = places["key"].str.contains(" ").map({True: _WEIGHT_OF_A_PHRASE, False: _WEIGHT_OF_A_WORD})
    product = counts.analysis.segments["product"].array.take(places["segment"].to_numpy())
    places["doubtful"] = places["doubtful"].fillna(False).astype(bool)
    places["sign"] = places["doubtful"] * Sign.OTHER_FORMS
    weight = weight.mask(places["doubtful"], _WEIGHT_OF_A_WORD)
    return places.assign(group=cell, cell=cell, subject=-1 - cell, weight=weight, product=product, mixed=True)


def differing(analysis: Analysis, side: str, other_side: str, same: Callable[[str, str], bool]) -> pd.DataFrame:
    """The places of segments that have one text on `side`, in one context, and several on the other side."""
    keys = fold_segments(analysis.segments[side]).reset_index(drop=True)
    places = _as_places(analysis, keys[keys.duplicated(keep=False) & keys.str.contains(r"\pL")], side, other_side)
    places["group"] = pd.factorize(places["key"])[0]
    places["scope"] = places.groupby(["group", "context"]).ngroup()
    places = _varying(places)
    places = _varying(places.assign(variant=representatives(places, same)))
    return places.assign(term=commonest(places, "group", "term"))


@remembered
def _with_several_targets(analysis: Analysis, scratch: Scratch) -> pd.DataFrame:
    language = get_language(analysis.summary.target_lang)

    def is_form(one: str, other: str) -> bool:
        return language.same_family(one, other) and (one == other or language.difference(one, other) != "spelling")

    def work_out() -> pd.DataFrame:
        """A command and a title often have one English text, and rightly a verb and its noun as their targets."""
        places = differing(analysis, "source", "target", language.same_translation)
        family = representatives(places.assign(group=places["scope"]), is_form)
        return places.assign(doubtful=family.groupby(places["scope"]).transform("nunique") == 1)

    return scratch.table("same-source", work_out)


def _with_a_preference(counts: Counts, glossary: Glossary, rules: Rules) -> pd.DataFrame:
    """A segment departs from its preference even where all its copies agree."""
    keys = source_keys(counts.analysis)
    places = _as_places(counts.analysis, keys[keys.isin(rules.by_segment.keys())], "source", "target")
    own = {key for key, numbers in rules.by_segment.items() if any(rules.decisions[n].is_of_segment for n in numbers)}
    terms = [text for text in places["term"].unique() if counts.matcher.term(text) is not None or glossary.entry(text)]
    # A plain preference names no context, and where it is for a term, the term's findings report it.
    is_meant = (places.groupby("key")["context"].transform("nunique") == 1) & ~places["term"].isin(terms)
    return places[places["key"].isin(own) | is_meant]


@remembered
def source_keys(analysis: Analysis) -> pd.Series:
    return fold_segments(analysis.segments["source"]).reset_index(drop=True)


def _as_places(analysis: Analysis, keys: pd.Series, side: str, other_side: str) -> pd.DataFrame:
    segments = analysis.segments.iloc[keys.index].set_axis(keys.index)
    places = pd.DataFrame(
        {
            "segment": keys.index,
            "term": without_final_marks(segments[side]),
            "key": keys,
            "variant": without_final_marks(segments[other_side]),
            "context": _contexts(segments),
        }
    )
    return places[places["variant"] != ""]


def _contexts(segments: pd.DataFrame) -> pd.Series:
    """With gettext's older prefix, which cleaning has taken off the text. Each plural form is a context of its own."""
    barred = segments[segments["original_source"].str.contains("|", regex=False)]
    prefixes = [prefix for prefix, _, _ in map(split_context, barred["original_source"], barred["original_target"])]
    prefix = pd.Series(prefixes, barred.index, dtype="str").reindex(segments.index, fill_value="")
    form = ("[" + segments["form"] + "]").where(segments["form"] != "", "")
    return (segments["context"] + prefix + form).str.strip()


def _varying(places: pd.DataFrame) -> pd.DataFrame:
    return places[places.groupby("scope")["variant"].transform("nunique") > 1]
