"""The order in which to ask for labels."""

import numpy as np
import pandas as pd


def annotation_queue(pairs: pd.DataFrame) -> pd.DataFrame:
    """The unlabelled pairs: first those most likely to be misjudged, and to matter if they are."""
    doubt = np.minimum(pairs["probability"], 1 - pairs["probability"])
    has_rival = pairs.groupby("term_id")["count"].transform("size") > 1
    usefulness = doubt * np.log2(1 + pairs["count"]) ** 0.5 * np.where(has_rival, 1, 0.3)
    ranked = pairs.iloc[np.argsort(-usefulness, kind="stable")]
    return ranked[ranked["label"] == ""]
