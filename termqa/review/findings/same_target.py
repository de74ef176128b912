"""Whole segments: different sources with one target."""

from functools import cache

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.findings.kind import Kind
from termqa.review.findings.whole_segments import differing
from termqa.review.findings.wording import english_words, fold_segments
from termqa.review.memo import remembered


@remembered
def _find(analysis: Analysis) -> pd.DataFrame:
    plain = cache(lambda text: "".join(english_words(text)))
    places = differing(analysis, "target", "source", lambda one, other: plain(one) == plain(other))
    # Short labels are often synonyms (Remove, Delete). A sentence that is repeated was more likely pasted.
    return places.assign(weight=places["variant"].str.contains(" ").map({True: 0.25, False: 0.1}))


SAME_TARGET = Kind(
    "same-target",
    "Several sources, one target",
    "Different English segments have the same translation.",
    lambda results: _find(results.stored),
    fold_segments,
    of_translations=False,
)
