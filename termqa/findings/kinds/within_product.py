"""A term translated in several ways within a product."""

import pandas as pd

from termqa.counting.counts import Counts
from termqa.findings.kind import FindingKind
from termqa.findings.term_places import as_places, counted_occurrences
from termqa.glossary.entries import Glossary
from termqa.languages.folding import fold_terms


def _find(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    occurrences = counted_occurrences(counts, glossary)
    occurrences = occurrences[occurrences["mixed"]]
    return as_places(counts, occurrences, occurrences["leader"], per_product=True)


WITHIN_PRODUCT = FindingKind(
    "within-product",
    "Several translations in a product",
    "A term is translated in more than one way within one product.",
    _find,
    fold_terms,
)
