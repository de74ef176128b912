"""What a kind of finding is."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from termqa.findings.rulings import Rulings
from termqa.languages.folding import Fold, fold_terms


@dataclass(frozen=True)
class FindingKind:
    id: str
    """Stored in decisions, so it never changes."""
    title: str
    sentence: str
    find: Callable[[Rulings], pd.DataFrame]
    """The places of its findings, each with its `group`: those that depart, and those that they depart from."""
    fold: Fold
    """Gives the `key` of a `term`."""
    of_translations: bool = True
    """False where the variants are English texts that share a translation, so that none can be preferred."""

    @property
    def of_terms(self) -> bool:
        """False where a finding is about a whole segment or a translation."""
        return self.fold is fold_terms
