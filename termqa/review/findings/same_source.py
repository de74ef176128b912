"""Whole segments: one source with different targets."""

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.findings.kind import Kind
from termqa.review.findings.whole_segments import differing
from termqa.review.findings.wording import fold_segments
from termqa.review.memo import kept_table, remembered


@remembered
def _find(analysis: Analysis) -> pd.DataFrame:
    return kept_table(analysis, "same-source", lambda: _places(analysis))


def _places(analysis: Analysis) -> pd.DataFrame:
    places = differing(analysis, "source", "target", analysis.matcher.language.same_translation)
    # A single word is often a noun in one place and a verb in another.
    return places.assign(weight=places["key"].str.contains(" ").map({True: 0.75, False: 0.25}))


SAME_SOURCE = Kind(
    "same-source",
    "One source, several targets",
    "The same English segment is translated in more than one way.",
    lambda results: _find(results.stored),
    fold_segments,
)
