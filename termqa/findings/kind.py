"""What a kind of finding is."""

from collections.abc import Callable
from dataclasses import dataclass

import pandas as pd

from termqa.counting.counts import Counts
from termqa.glossary.entries import Glossary
from termqa.languages.folding import Fold, fold_terms

SPANS = ["source_start", "source_end", "target_start", "target_end"]
PLACE_COLUMNS = {
    "group": "int64",  # The same for the places of one finding.
    "term": "str",  # What the finding is about.
    "key": "str",  # `term`, folded.
    "product": "str",  # Empty where the finding spans products.
    "segment": "int64",
    "variant": "str",  # What this segment has. Empty if that is not known.
    "expected": "str",  # What it should have, before any decision.
    "departs": "bool",
    "weight": "float64",  # How sure it is that a departure needs fixing, from 0 to 1.
    **dict.fromkeys(SPANS, "int64"),
}


@dataclass(frozen=True)
class FindingKind:
    id: str
    """Stored in decisions and baselines, so it never changes."""
    title: str
    sentence: str
    find: Callable[[Counts, Glossary], pd.DataFrame]
    """The places of its findings, with `PLACE_COLUMNS`: those that depart, and those that they depart from."""
    fold: Fold
    """Gives the `key` of a `term`."""
    of_translations: bool = True
    """False where the variants are English texts that share a translation, so that none can be preferred."""

    @property
    def of_terms(self) -> bool:
        """False where a finding is about a whole segment or a translation."""
        return self.fold is fold_terms


def commonest(places: pd.DataFrame, groups: list[str], choice: str) -> pd.Series:
    """For each row, its group's most frequent value of `choice`. A tie goes to the row that comes first."""
    count = places.groupby([*groups, choice])[choice].transform("size")
    leader = count.groupby([places[name] for name in groups]).transform("idxmax")
    return places[choice].loc[leader].set_axis(places.index)
