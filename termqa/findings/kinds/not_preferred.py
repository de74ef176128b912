"""A product that is consistent, but not in the translation that the reviewer prefers."""

import pandas as pd

from termqa.counting.counts import Counts
from termqa.decisions.records import DecisionKind
from termqa.findings.kind import FindingKind
from termqa.findings.term_places import as_places, counted_occurrences
from termqa.glossary.entries import Glossary
from termqa.languages.folding import fold_terms


def _find(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    """No place departs until the preference is applied to it."""
    decided = {counts.matcher.term(each.term) for each in counts.decisions if each.kind == DecisionKind.PREFER}
    occurrences = counted_occurrences(counts, glossary)
    occurrences = occurrences[
        occurrences["term"].isin(decided - {None}) & ~occurrences["mixed"] & ~occurrences["divided"]
    ]
    return as_places(counts, occurrences, occurrences["pair"], per_product=True)


NOT_PREFERRED = FindingKind(
    "not-preferred",
    "Preferred translation not used",
    "A product keeps to a translation other than the one that you chose.",
    _find,
    fold_terms,
)
