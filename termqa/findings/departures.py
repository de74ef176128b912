"""Which occurrences of terms are to fix."""

import pandas as pd

from termqa.counting.counts import Counts
from termqa.decisions.records import DecisionKind
from termqa.findings.conventions import Conventions
from termqa.findings.kinds.within_product import WITHIN_PRODUCT
from termqa.findings.term_places import as_places
from termqa.glossary.compliance import unapproved_pairs
from termqa.glossary.entries import Glossary


def departures(counts: Counts, glossary: Glossary) -> pd.Series:
    """The occurrences that are valid, no synonym, and not the preferred, else the glossary's, else the main."""
    counted = counts.occurrences
    main = counts.main_pair.reindex(counted["term"], fill_value=-1).set_axis(counted.index)
    departs = counted["pair"] != main
    if glossary:
        breaks = unapproved_pairs(counts.analysis, counts.scratch, glossary, counts.regrouped.pairs)
        departs = departs.mask(counted["pair"].isin(breaks.index), counted["pair"].isin(breaks.index[breaks]))
    departs &= counted["valid"]
    decided = {
        counts.matcher.term(each.term)
        for each in counts.decisions
        if each.kind in (DecisionKind.PREFER, DecisionKind.SYNONYM)
    }
    occurrences = counted[counted["valid"] & counted["term"].isin(decided - {None})]
    if len(occurrences):
        places = as_places(counts, occurrences, main[occurrences.index], per_product=False).assign(departs=departs)
        departs.update(Conventions(counts, glossary, WITHIN_PRODUCT).apply(places)["departs"])
    return departs
