"""Products that each keep to a different translation, which the paper's index cannot see."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.review.findings.kind import Kind, commonest
from termqa.review.findings.term_places import as_places, counted_uses, fold_terms

if TYPE_CHECKING:
    from termqa.results import Results


def _find(results: "Results") -> pd.DataFrame:
    uses = counted_uses(results)
    uses = uses[uses["divided"]]
    return as_places(results, uses, commonest(uses, ["term"], "pair"), per_product=False)


ACROSS_PRODUCTS = Kind(
    "across-products",
    "Products disagree",
    "Each product keeps to one translation of a term, but not to the same one.",
    _find,
    fold_terms,
)
