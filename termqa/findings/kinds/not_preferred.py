"""A product that is consistent, but not in the translation that the reviewer prefers."""

import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.places import Basis
from termqa.findings.rulings import Origin, Rulings
from termqa.languages.folding import fold_terms


def _find(rulings: Rulings) -> pd.DataFrame:
    places = rulings.of(Origin.TERM)
    places = places[(places["basis"] == Basis.PREFERENCE) & ~places["mixed"] & ~places["divided"]]
    return places.assign(flagged=False)


NOT_PREFERRED = FindingKind(
    "not-preferred",
    "Preferred translation not used",
    "A product keeps to a translation other than the one that you chose.",
    _find,
    fold_terms,
)
