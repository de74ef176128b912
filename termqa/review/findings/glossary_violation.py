"""An approved translation that is missing, or a forbidden one that is used."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.decisions import NOT_A_TERM, PREFER, SYNONYM
from termqa.review.findings.kind import PLACE_COLUMNS, Kind
from termqa.review.findings.term_places import fold_terms
from termqa.review.glossary.compliance import compliance, locator
from termqa.review.glossary.entries import Glossary
from termqa.review.glossary.substitutes import SOURCE_SPAN, TARGET_SPAN, with_substitutes
from termqa.review.memo import kept_table, remembered

if TYPE_CHECKING:
    from termqa.results import Results


def _find(results: "Results") -> pd.DataFrame:
    if not results.glossary:
        return pd.DataFrame(columns=list(PLACE_COLUMNS))
    places = _places(results.stored, results.glossary)
    if non_terms := [each.term for each in results.decisions if each.kind == NOT_A_TERM]:
        places = places[~places["key"].isin(fold_terms(pd.Series(non_terms)))]
    unknown = places[places["aligned"] | (places["variant"] == "")]
    # What the reviewer has named is matched by words too, and outranks what the aligner saw.
    found = pd.concat([_decided(results, unknown), _aligned(results, places[places["aligned"]])])
    found = found[~found.index.duplicated()].reindex(places.index)
    places = places.assign(**{name: found[name].fillna(places[name]) for name in ("variant", *TARGET_SPAN)})
    # Where the aligner looked and nothing stands in the term's place, the translation does without it.
    places = places[(places["variant"] != "") | ~places["tracked"]]
    # With nothing to show in its place, the translator may have left the term out for good reason.
    return places.assign(weight=(places["variant"] != "").map({True: 1, False: 0.5}))


@remembered
def _places(analysis: Analysis, glossary: Glossary) -> pd.DataFrame:
    places = kept_table(
        analysis, "glossary", lambda: with_substitutes(analysis, compliance(analysis, glossary)), glossary.entries
    )
    entries = pd.DataFrame(
        [(entry.term, key, next(iter(entry.approved), "")) for key, entry in glossary.by_key.items()],
        columns=["term", "key", "expected"],
    )
    product = analysis.product.iloc[places["segment"]].set_axis(places.index)
    group = places["entry"] * len(product.cat.categories) + product.cat.codes
    return places.join(entries, on="entry").assign(group=group, product=product.astype("str"))


def _aligned(results: "Results", places: pd.DataFrame) -> pd.DataFrame:
    """What was used instead, where the analysis tracks the term."""
    where, counted = ["segment", *SOURCE_SPAN], results.counted
    counted = counted.loc[counted["valid"], [*where, "pair", *TARGET_SPAN]]
    found = places[where].reset_index().merge(counted, on=where).set_index("index")
    return found[TARGET_SPAN].assign(variant=results.analysis.pairs["translation"].array.take(found["pair"].to_numpy()))


def _decided(results: "Results", places: pd.DataFrame) -> pd.DataFrame:
    named = pd.DataFrame(
        [(each.term, each.translation or each.value) for each in results.decisions if each.kind in (PREFER, SYNONYM)],
        columns=["term", "variant"],
        dtype="str",
    )
    named = named.assign(key=fold_terms(named["term"]))[["key", "variant"]].drop_duplicates()
    trials = places[["key", "segment"]].reset_index().merge(named, on="key")
    targets, finder = results.stored.segments["target"].iloc[trials["segment"]].tolist(), locator(results.stored)
    found = {
        place: (variant, *span)
        for place, target, variant in zip(trials["index"].tolist(), targets, trials["variant"].tolist(), strict=True)
        if (span := finder.find(target, variant))
    }
    return pd.DataFrame(list(found.values()), list(found), ["variant", *TARGET_SPAN])


GLOSSARY = Kind(
    "glossary",
    "Glossary not followed",
    "The glossary's translation is missing, or one that it forbids is used.",
    _find,
    fold_terms,
)
