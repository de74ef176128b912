"""Whole segments: one source with different targets."""

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.findings.kind import FindingKind
from termqa.findings.whole_segments import differing
from termqa.languages import get_language
from termqa.languages.folding import fold_segments
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

# A single word is often a noun in one place and a verb in another.
_WEIGHT_OF_A_PHRASE, _WEIGHT_OF_A_WORD = 0.75, 0.25


@remembered
def _find(analysis: Analysis, scratch: Scratch) -> pd.DataFrame:
    return scratch.table("same-source", lambda: _places(analysis))


def _places(analysis: Analysis) -> pd.DataFrame:
    places = differing(analysis, "source", "target", get_language(analysis.summary.target_lang).same_translation)
    return places.assign(
        weight=places["key"].str.contains(" ").map({True: _WEIGHT_OF_A_PHRASE, False: _WEIGHT_OF_A_WORD})
    )


SAME_SOURCE = FindingKind(
    "same-source",
    "One source, several targets",
    "The same English segment is translated in more than one way.",
    lambda counts, glossary: _find(counts.analysis, counts.scratch),
    fold_segments,
)
