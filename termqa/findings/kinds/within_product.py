"""A term translated in several ways within a product."""

import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.rulings import Origin, Rulings
from termqa.languages.folding import fold_terms


def _find(rulings: Rulings) -> pd.DataFrame:
    places = rulings.of(Origin.TERM)
    return places[places["mixed"]]


WITHIN_PRODUCT = FindingKind(
    "within-product",
    "Several translations in a product",
    "A term is translated in more than one way within one product.",
    _find,
    fold_terms,
)
