"""A term translated in several ways within a product."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.review.findings.kind import Kind
from termqa.review.findings.term_places import as_places, counted_uses, fold_terms

if TYPE_CHECKING:
    from termqa.results import Results


def _find(results: "Results") -> pd.DataFrame:
    uses = counted_uses(results)
    uses = uses[uses["mixed"]]
    return as_places(results, uses, uses["leader"], per_product=True)


WITHIN_PRODUCT = Kind(
    "within-product",
    "Several translations in a product",
    "A term is translated in more than one way within one product.",
    _find,
    fold_terms,
)
