"""Aligned spans gathered into pairs of a term and a translation, whatever its inflection."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Bitext
from termqa.alignment.candidates import LONGEST_SPAN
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
    forms = _group_forms(spans, language)
    spans = spans.merge(forms[["term", "form", "pair"]], on=["term", "form"], how="left")

    by_pair = spans.groupby("pair")
    pairs = forms.drop_duplicates("pair").set_index("pair")[["term", "form"]].sort_index()
    pairs = pairs.rename(columns={"form": "translation"}).assign(
        count=by_pair["count"].sum(),
        confidence=by_pair["confidence"].mean(),
    )

    matches, matching = _find_translations(bitext, spans, language)
    matches["count"] = copies[target.text[matches["first"]]]
    in_corpus = matching.merge(matches.groupby("form")["count"].sum().reset_index()).groupby("pair")["count"].sum()
    pairs["phrase_count"] = np.maximum(in_corpus.reindex(pairs.index, fill_value=0), pairs["count"])
    sightings = _sightings(bitext, terms, matches, matching)
    kept = ["occurrence", "pair", "target_start", "target_end", "confidence"]
    return Pairs(spans[kept], pairs.reset_index(drop=True), forms[["pair", "form"]], sightings)


def _group_forms(spans: pd.DataFrame, language: Language) -> pd.DataFrame:
    """Each term's distinct forms with their `pair`, the best form to show first."""
    forms = spans.groupby(["term", "form"]).agg(plainness=("plainness", "max"), count=("count", "sum")).reset_index()
    forms["size"] = forms["form"].str.len()
    forms = forms.sort_values(["term", "plainness", "count", "size"], ascending=[True, False, False, True])
    grouped = zip(forms["term"].tolist(), forms["form"].tolist(), strict=True)
    forms["leader"] = leaders(grouped, language.same_translation, chained=True)
    return forms.assign(pair=forms.groupby(["term", "leader"], sort=False).ngroup()).reset_index(drop=True)


def _find_translations(bitext: Bitext, spans: pd.DataFrame, language: Language) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Every place where the targets have the stems of a translation, and the pairs that each such form is of."""
    matches = bitext.target.find(spans["key"].to_numpy(), LONGEST_SPAN)
    matches["form"] = pd.array(
        bitext.target.quote(matches["first"].to_numpy(), matches["length"].to_numpy()), dtype="str"
    )
    aligned = spans[["term", "pair", "key", "form"]].drop_duplicates(["pair", "key"])
    possible = aligned.merge(matches[["key", "form"]].drop_duplicates(), on="key", suffixes=("_aligned", ""))
    same = [
        form == other or language.same_translation(form, other)
        for form, other in zip(possible["form"].tolist(), possible["form_aligned"].tolist(), strict=True)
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
