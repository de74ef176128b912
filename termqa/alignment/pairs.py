"""Aligned spans gathered into pairs of a term and a translation, whatever its inflection."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Bitext
from termqa.alignment.candidates import LONGEST_SPAN
from termqa.alignment.free_forms import free_forms
from termqa.alignment.word_pairs import with_families, with_word_forms
from termqa.analysis.term_kinds import TermKind
from termqa.languages import Language
from termqa.languages.english.keys import is_plural
from termqa.languages.variants import leaders
from termqa.support.arrays import Ints


class Pairs(NamedTuple):
    """The tables of an `Analysis`, for distinct segments."""

    spans: pd.DataFrame
    pairs: pd.DataFrame
    forms: pd.DataFrame
    sightings: pd.DataFrame


def gather_pairs(bitext: Bitext, terms: pd.DataFrame, spans: pd.DataFrame, copies: Ints, language: Language) -> Pairs:
    target = bitext.target
    first, length = spans["first"].to_numpy(), spans["length"].to_numpy()
    own = terms.iloc[spans["occurrence"]]
    spans = spans.assign(
        term=own["term"].to_numpy(),
        form=pd.array(target.quote(first, length), dtype="str"),
        count=copies[target.text[first]],
        target_start=target.start[first],
        target_end=target.end[first + length - 1],
    )
    singular = ~bitext.source.where(is_plural)[own["first"] + own["length"] - 1]
    whole_words = (spans["solid_before"] + spans["solid_after"]) == 0
    # A label that is just the term in the singular shows its translation in the dictionary form.
    spans["plainness"] = np.where(whole_words, 4, 0) + np.where(singular, 2, 0) + spans["whole_source"]
    spans = spans.assign(free_form=free_forms(target, spans), is_word=(own["kind"] != TermKind.COMPOUND).to_numpy())
    spans["tag"] = own["tag"].to_numpy()
    of_words = with_word_forms(bitext, spans[spans["is_word"]], own["first"].to_numpy()[spans["is_word"]])
    spans = pd.concat([_with_pairs(spans[~spans["is_word"]], language), with_families(of_words, language)])
    spans = spans.assign(pair=spans.groupby(["term", "pair"]).ngroup()).reset_index(drop=True)
    names = ("translation", "form", "shown")
    forms = pd.concat([spans[["pair", name]].set_axis(["pair", "form"], axis=1) for name in names])

    by_pair = spans.groupby("pair")
    pairs = (
        by_pair[["term", "translation"]]
        .first()
        .assign(
            count=by_pair["count"].sum(),
            confidence=by_pair["confidence"].mean(),
        )
    )

    matches, matching = _find_translations(bitext, spans, language)
    matches["count"] = copies[target.text[matches["first"]]]
    in_corpus = matching.merge(matches.groupby("form")["count"].sum().reset_index()).groupby("pair")["count"].sum()
    pairs["phrase_count"] = np.maximum(in_corpus.reindex(pairs.index, fill_value=0), pairs["count"])
    sightings = _sightings(bitext, terms, matches, matching)
    return Pairs(
        spans[["occurrence", "pair", "target_start", "target_end", "confidence", "first", "length"]],
        pairs.reset_index(drop=True),
        forms.drop_duplicates().sort_values("pair", kind="stable", ignore_index=True),
        sightings,
    )


def _with_pairs(spans: pd.DataFrame, language: Language) -> pd.DataFrame:
    """Add each span's `pair`, and its `translation`: the best form to show. A pair with no free form is no pair."""
    is_free = spans["free_form"] != ""
    spans = spans.assign(shown=spans["free_form"].where(is_free, spans["form"]), is_free=is_free)
    forms = spans.groupby(["term", "shown"]).agg(
        is_free=("is_free", "any"), plainness=("plainness", "max"), count=("count", "sum")
    )
    forms = forms.reset_index().assign(size=lambda table: table["shown"].str.len())
    order = {"term": True, "is_free": False, "plainness": False, "count": False, "size": True}
    forms = forms.sort_values(list(order), ascending=list(order.values()))
    grouped = zip(forms["term"].tolist(), forms["shown"].tolist(), strict=True)
    forms["translation"] = pd.array(leaders(grouped, language.same_translation, chained=True), "str")
    forms = forms[forms.groupby(["term", "translation"])["is_free"].transform("any")]
    forms["pair"] = forms.groupby(["term", "translation"], sort=False).ngroup()
    return spans.merge(forms[["term", "shown", "pair", "translation"]], on=["term", "shown"])


def _find_translations(bitext: Bitext, spans: pd.DataFrame, language: Language) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Every place where the targets have the stems of a translation, and the pairs that each such form is of."""
    matches = bitext.target.find(spans["key"].to_numpy(), LONGEST_SPAN)
    matches["form"] = pd.array(
        bitext.target.quote(matches["first"].to_numpy(), matches["length"].to_numpy()), dtype="str"
    )
    aligned = spans[["term", "pair", "key", "form", "is_word"]].drop_duplicates(["pair", "key"])
    possible = aligned.merge(matches[["key", "form"]].drop_duplicates(), on="key", suffixes=("_aligned", ""))
    same = [
        is_word or form == other or language.same_translation(form, other)
        for form, other, is_word in possible[["form", "form_aligned", "is_word"]].to_numpy().tolist()
    ]
    return matches, possible.loc[np.array(same, bool), ["term", "pair", "form"]].drop_duplicates()


def _sightings(bitext: Bitext, terms: pd.DataFrame, matches: pd.DataFrame, matching: pd.DataFrame) -> pd.DataFrame:
    target = bitext.target
    first, last = matches["first"].to_numpy(), (matches["first"] + matches["length"] - 1).to_numpy()
    form, known = pd.factorize(matches["form"])
    places = pd.DataFrame(
        {
            "passage": np.searchsorted(bitext.passages[:, 3], first, side="right"),
            "form": form,
            "target_start": target.start[first],
            "target_end": target.end[last],
        }
    )
    occurrences = pd.DataFrame(
        {
            "occurrence": terms.index,
            "term": terms["term"],
            "passage": bitext.passage_of(terms["first"].to_numpy()),
        }
    )
    matching = matching.assign(form=known.get_indexer(pd.Index(matching["form"])))
    found = occurrences.merge(places, on="passage").merge(matching, on=["term", "form"])
    return found[["occurrence", "pair", "target_start", "target_end"]]
