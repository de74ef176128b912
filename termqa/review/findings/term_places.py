"""What the kinds about terms start from."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.analysis import Analysis
from termqa.languages.english import term_key
from termqa.review.findings.kind import SPANS, commonest
from termqa.review.glossary.entries import Glossary
from termqa.review.memo import remembered

if TYPE_CHECKING:
    from termqa.results import Results

CLEAR_SHARE = 0.75
"""A translation with this share of the uses is clearly the dominant one."""


def fold_terms(terms: pd.Series) -> pd.Series:
    return terms.map(term_key).astype("str")


@remembered
def term_keys(analysis: Analysis) -> pd.Series:
    return fold_terms(analysis.terms["term"])


@remembered
def counted_uses(results: "Results") -> pd.DataFrame:
    """The counted occurrences, with how their term is translated in their product and in the others.

    Terms for which the glossary approves a translation are left out: its own kind reports them.
    """
    counted = results.counted
    uses = counted[counted["valid"] & ~_governed(results.stored, results.glossary)[counted["term"]]]
    uses = uses.assign(
        cell=uses["term"].astype(np.int64) * len(uses["product"].cat.categories) + uses["product"].cat.codes,
        # Ties within a product go to the translation that the whole corpus uses most.
        rank=-np.bincount(uses["pair"])[uses["pair"]] - results.trust[uses["pair"]] / 2,
    ).sort_values("rank", kind="stable")
    uses["leader"] = commonest(uses, ["cell"], "pair")
    share = (uses["pair"] == uses["leader"]).groupby(uses["cell"]).transform("mean")
    uses["mixed"] = share < 1
    uses["kept_to"] = (share >= CLEAR_SHARE) & (uses["pair"] == uses["leader"])
    kept = uses[uses["kept_to"]]
    uses["divided"] = (
        uses["kept_to"]
        & (kept.groupby("term")["pair"].nunique() > 1).reindex(uses["term"], fill_value=False).to_numpy()
    )
    return uses


def as_places(results: "Results", uses: pd.DataFrame, expected: pd.Series, per_product: bool) -> pd.DataFrame:
    """Rows of `counted_uses` as places, given the number of the pair that each should have."""
    terms, translations = results.analysis.terms["term"].array, results.analysis.pairs["translation"].array
    term, pair = uses["term"].to_numpy(), uses["pair"].to_numpy()
    return uses[["segment", *SPANS]].assign(
        group=uses["cell" if per_product else "term"],
        term=terms.take(term),
        key=term_keys(results.stored).array.take(term),
        product=results.analysis.segments["product"].array.take(uses["segment"].to_numpy()) if per_product else "",
        variant=translations.take(pair),
        expected=translations.take(expected.to_numpy()),
        departs=pair != expected,
        weight=results.trust[pair] * results.trust[expected],
    )


@remembered
def _governed(analysis: Analysis, glossary: Glossary) -> np.ndarray:
    return term_keys(analysis).isin([key for key, entry in glossary.by_key.items() if entry.approved]).to_numpy()
