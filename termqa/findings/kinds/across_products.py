"""Products that each keep to a different translation, which the paper's index cannot see."""

import pandas as pd

from termqa.counting.counts import Counts
from termqa.findings.kind import FindingKind, commonest
from termqa.findings.term_places import as_places, counted_occurrences
from termqa.glossary.entries import Glossary
from termqa.languages.folding import fold_terms


def _find(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    occurrences = counted_occurrences(counts, glossary)
    occurrences = occurrences[occurrences["divided"]]
    return as_places(counts, occurrences, commonest(occurrences, ["term"], "pair"), per_product=False)


ACROSS_PRODUCTS = FindingKind(
    "across-products",
    "Products disagree",
    "Each product keeps to one translation of a term, but not to the same one.",
    _find,
    fold_terms,
)
