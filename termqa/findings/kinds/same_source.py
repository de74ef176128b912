"""Whole segments: one source with different targets."""

import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.rulings import Origin, Rulings
from termqa.languages.folding import fold_segments


def _find(rulings: Rulings) -> pd.DataFrame:
    places = rulings.of(Origin.SEGMENT)
    return places.assign(group=pd.factorize(places["key"])[0], product="")


SAME_SOURCE = FindingKind(
    "same-source",
    "One source, several targets",
    "The same English segment is translated in more than one way.",
    _find,
    fold_segments,
)
