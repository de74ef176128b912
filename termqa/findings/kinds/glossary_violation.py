"""An approved translation that is missing, or a forbidden one that is used."""

import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.rulings import Origin, Rulings
from termqa.languages.folding import fold_terms


def _find(rulings: Rulings) -> pd.DataFrame:
    places = rulings.of(Origin.GLOSSARY)
    return places.assign(group=places["cell"])


GLOSSARY = FindingKind(
    "glossary",
    "Glossary not followed",
    "The glossary's translation is missing, or one that it forbids is used.",
    _find,
    fold_terms,
)
