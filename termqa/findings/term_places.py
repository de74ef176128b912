"""What the kinds about terms start from."""

import numpy as np
import pandas as pd

from termqa.analysis.record import Analysis
from termqa.counting.counts import Counts
from termqa.findings.kind import SPANS, commonest
from termqa.glossary.entries import Glossary
from termqa.languages.folding import fold_terms
from termqa.support.memo import remembered

CLEAR_SHARE = 0.75
"""A translation with this share of the occurrences is clearly the dominant one."""


@remembered
def term_keys(analysis: Analysis) -> pd.Series:
    return fold_terms(analysis.terms["term"])


@remembered
def counted_occurrences(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    """The counted occurrences, with how their term is translated in their product and in the others.

    Terms for which the glossary approves a translation are left out: its own kind reports them.
    """
    counted = counts.occurrences
    occurrences = counted[counted["valid"] & ~_governed(counts.analysis, glossary)[counted["term"]]]
    occurrences = occurrences.assign(
        cell=occurrences["term"].astype(np.int64) * len(occurrences["product"].cat.categories)
        + occurrences["product"].cat.codes,
        # Ties within a product go to the translation that the whole corpus uses most.
        rank=-np.bincount(occurrences["pair"])[occurrences["pair"]] - counts.trust[occurrences["pair"]] / 2,
    ).sort_values("rank", kind="stable")
    occurrences["leader"] = commonest(occurrences, ["cell"], "pair")
    share = (occurrences["pair"] == occurrences["leader"]).groupby(occurrences["cell"]).transform("mean")
    occurrences["mixed"] = share < 1
    occurrences["kept_to"] = (share >= CLEAR_SHARE) & (occurrences["pair"] == occurrences["leader"])
    kept = occurrences[occurrences["kept_to"]]
    occurrences["divided"] = (
        occurrences["kept_to"]
        & (kept.groupby("term")["pair"].nunique() > 1).reindex(occurrences["term"], fill_value=False).to_numpy()
    )
    return occurrences


def as_places(counts: Counts, occurrences: pd.DataFrame, expected: pd.Series, per_product: bool) -> pd.DataFrame:
    """Rows of `counted_occurrences` as places, given the number of the pair that each should have."""
    terms, translations = counts.analysis.terms["term"].array, counts.pairs["translation"].array
    term, pair = occurrences["term"].to_numpy(), occurrences["pair"].to_numpy()
    return occurrences[["segment", *SPANS]].assign(
        group=occurrences["cell" if per_product else "term"],
        term=terms.take(term),
        key=term_keys(counts.analysis).array.take(term),
        product=counts.analysis.segments["product"].array.take(occurrences["segment"].to_numpy())
        if per_product
        else "",
        variant=translations.take(pair),
        expected=translations.take(expected.to_numpy()),
        departs=pair != expected,
        weight=counts.trust[pair] * counts.trust[expected],
    )


@remembered
def _governed(analysis: Analysis, glossary: Glossary) -> np.ndarray:
    return term_keys(analysis).isin([key for key, entry in glossary.by_key.items() if entry.approved]).to_numpy()
