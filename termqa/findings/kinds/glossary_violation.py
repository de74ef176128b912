"""An approved translation that is missing, or a forbidden one that is used."""

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.counting.counts import Counts
from termqa.decisions.records import DecisionKind
from termqa.findings.kind import PLACE_COLUMNS, FindingKind
from termqa.glossary.compliance import compliance, locator
from termqa.glossary.entries import Glossary
from termqa.glossary.substitutes import SOURCE_SPAN, TARGET_SPAN, with_substitutes
from termqa.languages.folding import fold_terms
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch


def _find(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    if not glossary:
        return pd.DataFrame(columns=list(PLACE_COLUMNS))
    places = _places(counts.analysis, counts.scratch, glossary)
    if non_terms := [each.term for each in counts.decisions if each.kind == DecisionKind.NOT_A_TERM]:
        places = places[~places["key"].isin(fold_terms(pd.Series(non_terms)))]
    unknown = places[places["aligned"] | (places["variant"] == "")]
    # What the reviewer has named is matched by words too, and outranks what the aligner saw.
    found = pd.concat([_decided(counts, unknown), _aligned(counts, places[places["aligned"]])])
    found = found[~found.index.duplicated()].reindex(places.index)
    places = places.assign(**{name: found[name].fillna(places[name]) for name in ("variant", *TARGET_SPAN)})
    # Where the aligner looked and nothing stands in the term's place, the translation does without it.
    places = places[(places["variant"] != "") | ~places["tracked"]]
    # With nothing to show in its place, the translator may have left the term out for good reason.
    return places.assign(weight=(places["variant"] != "").map({True: 1, False: 0.5}))


@remembered
def _places(analysis: Analysis, scratch: Scratch, glossary: Glossary) -> pd.DataFrame:
    places = scratch.table(
        "glossary", lambda: with_substitutes(analysis, scratch, compliance(analysis, glossary)), glossary.entries
    )
    entries = pd.DataFrame(
        [(entry.term, key, next(iter(entry.approved), "")) for key, entry in glossary.by_key.items()],
        columns=["term", "key", "expected"],
    )
    product = analysis.product.iloc[places["segment"]].set_axis(places.index)
    group = places["entry"] * len(product.cat.categories) + product.cat.codes
    return places.join(entries, on="entry").assign(group=group, product=product.astype("str"))


def _aligned(counts: Counts, places: pd.DataFrame) -> pd.DataFrame:
    """What was used instead, where the analysis tracks the term."""
    where, counted = ["segment", *SOURCE_SPAN], counts.occurrences
    counted = counted.loc[counted["valid"], [*where, "pair", *TARGET_SPAN]]
    found = places[where].reset_index().merge(counted, on=where).set_index("index")
    return found[TARGET_SPAN].assign(variant=counts.pairs["translation"].array.take(found["pair"].to_numpy()))


def _decided(counts: Counts, places: pd.DataFrame) -> pd.DataFrame:
    named = pd.DataFrame(
        [
            (each.term, each.translation or each.value)
            for each in counts.decisions
            if each.kind in (DecisionKind.PREFER, DecisionKind.SYNONYM)
        ],
        columns=["term", "variant"],
        dtype="str",
    )
    named = named.assign(key=fold_terms(named["term"]))[["key", "variant"]].drop_duplicates()
    trials = places[["key", "segment"]].reset_index().merge(named, on="key")
    targets, finder = counts.analysis.segments["target"].iloc[trials["segment"]].tolist(), locator(counts.analysis)
    found = {
        place: (variant, *span)
        for place, target, variant in zip(trials["index"].tolist(), targets, trials["variant"].tolist(), strict=True)
        if (span := finder.find(target, variant))
    }
    return pd.DataFrame(list(found.values()), list(found), ["variant", *TARGET_SPAN])


GLOSSARY = FindingKind(
    "glossary",
    "Glossary not followed",
    "The glossary's translation is missing, or one that it forbids is used.",
    _find,
    fold_terms,
)
