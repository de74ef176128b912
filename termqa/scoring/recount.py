"""The return to the corpus to count valid translations (section 5.1)."""

import numpy as np
import pandas as pd

from termqa.support.arrays import Bools

_SPAN = ["target_start", "target_end"]


def recount(occurrences: pd.DataFrame, sightings: pd.DataFrame, valid_pair: Bools) -> pd.DataFrame:
    """The occurrences with `valid`, and with the `pair` and span that each counts under.

    One that is unaligned or rejected takes the longest valid translation of its term that its target has,
    unless another occurrence of the term has those words already. Failing that it stays as it was aligned.
    """
    valid = np.append(valid_pair, False)[occurrences["pair"]]
    counted = occurrences.assign(valid=valid, recounted=False)
    options = sightings[valid_pair[sightings["pair"]] & ~valid[sightings["occurrence"]]]
    options = options.join(occurrences[["segment", "term"]], on="occurrence")
    options = options.iloc[np.argsort(options["target_start"] - options["target_end"], kind="stable")]
    while len(options := _unclaimed(options, counted)):
        # One at a time for each term of a segment, so that two cannot take the same words.
        taken = options.drop_duplicates(["segment", "term"]).set_index("occurrence")
        counted.loc[taken.index, ["pair", *_SPAN]] = taken[["pair", *_SPAN]]
        counted.loc[taken.index, ["valid", "recounted"]] = True
        options = options[~options["occurrence"].isin(taken.index)]
    return counted


def _unclaimed(options: pd.DataFrame, counted: pd.DataFrame) -> pd.DataFrame:
    claims = counted.loc[counted["valid"] & counted["segment"].isin(options["segment"]), ["segment", "term", *_SPAN]]
    both = options.reset_index().merge(claims, on=["segment", "term"], suffixes=("", "_claimed"))
    overlap = (both["target_start"] < both["target_end_claimed"]) & (both["target_end"] > both["target_start_claimed"])
    return options.drop(both.loc[overlap, "index"])
