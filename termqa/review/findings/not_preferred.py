"""A product that is consistent, but not in the translation that the reviewer prefers."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.review.decisions import PREFER
from termqa.review.findings.kind import Kind
from termqa.review.findings.term_places import as_places, counted_uses, fold_terms

if TYPE_CHECKING:
    from termqa.results import Results


def _find(results: "Results") -> pd.DataFrame:
    """No place departs until the preference is applied to it."""
    decided = {results.analysis.matcher.term(each.term) for each in results.decisions if each.kind == PREFER}
    uses = counted_uses(results)
    uses = uses[uses["term"].isin(decided - {None}) & ~uses["mixed"] & ~uses["divided"]]
    return as_places(results, uses, uses["pair"], per_product=True)


NOT_PREFERRED = Kind(
    "not-preferred",
    "Preferred translation not used",
    "A product keeps to a translation other than the one that you chose.",
    _find,
    fold_terms,
)
