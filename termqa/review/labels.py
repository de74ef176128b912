"""Labels applied to pairs, and the order in which to ask for more."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from termqa.review.decisions import LABEL, Decision
from termqa.review.matching import Matcher


def labels_by_pair(decisions: Iterable[Decision], matcher: Matcher) -> dict[int, Decision]:
    """The latest label of each pair of an analysis."""
    labels = ((matcher.own_pair(label.term, label.translation), label) for label in decisions if label.kind == LABEL)
    return {pair: label for pair, label in labels if pair is not None and label.value}


def annotation_queue(pairs: pd.DataFrame) -> pd.DataFrame:
    """The unlabelled pairs: first those most likely to be misjudged, and to matter if they are."""
    doubt = np.minimum(pairs["probability"], 1 - pairs["probability"])
    has_rival = pairs.groupby("term_id")["count"].transform("size") > 1
    usefulness = doubt * np.log2(1 + pairs["count"]) ** 0.5 * np.where(has_rival, 1, 0.3)
    ranked = pairs.iloc[np.argsort(-usefulness, kind="stable")]
    return ranked[ranked["label"] == ""]
