"""Products that each keep to a different translation, which the paper's index cannot see."""

import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.places import Basis
from termqa.findings.rulings import Origin, Rulings
from termqa.languages.folding import fold_terms


def _find(rulings: Rulings) -> pd.DataFrame:
    places = rulings.of(Origin.TERM)
    places = places[places["divided"]]
    # A product that is not yet of one mind is not asked to follow the others as well.
    outvoted = places["mixed"] & places["wider_departs"] & (places["basis"] >= Basis.MAJORITY)
    outvoted &= ~places["doubtful"]
    return places.assign(
        group=places["number"],
        product="",
        expected=places["expected"].mask(outvoted, places["wider_expected"]),
        departs=places["departs"] | outvoted,
        basis=places["basis"].mask(outvoted, Basis.DISPUTED),
        share=places["share"].mask(outvoted, places["wider_share"]),
    )


ACROSS_PRODUCTS = FindingKind(
    "across-products",
    "Products disagree",
    "Each product keeps to one translation of a term, but not to the same one.",
    _find,
    fold_terms,
)
