"""Which occurrences of terms are to fix."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.review.conventions import Conventions
from termqa.review.decisions import PREFER, SYNONYM
from termqa.review.findings.term_places import as_places
from termqa.review.findings.within_product import WITHIN_PRODUCT
from termqa.review.glossary.compliance import unapproved_pairs

if TYPE_CHECKING:
    from termqa.results import Results


def departures(results: "Results") -> pd.Series:
    """The rows of `counted` that are valid, no synonym, and not the preferred, else the glossary's, else the main."""
    counted, analysis = results.counted, results.analysis
    main = results.main_pair.reindex(counted["term"], fill_value=-1).set_axis(counted.index)
    departs = counted["pair"] != main
    if results.glossary:
        breaks = unapproved_pairs(results.stored, results.glossary, analysis.pairs)
        departs = departs.mask(counted["pair"].isin(breaks.index), counted["pair"].isin(breaks.index[breaks]))
    departs &= counted["valid"]
    decided = {analysis.matcher.term(each.term) for each in results.decisions if each.kind in (PREFER, SYNONYM)}
    uses = counted[counted["valid"] & counted["term"].isin(decided - {None})]
    if len(uses):
        places = as_places(results, uses, main[uses.index], per_product=False).assign(departs=departs)
        departs.update(Conventions(results, WITHIN_PRODUCT).apply(places)["departs"])
    return departs
