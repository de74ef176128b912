"""Targets that have what is expected of them, although the aligner marked other words or only some of them."""

import pandas as pd

from termqa.counting.counts import Counts
from termqa.findings.places import SOURCE_SPAN, SPANS, TARGET_SPAN
from termqa.languages.phrases import Span, locator, may_have


def said_already(places: pd.DataFrame, counts: Counts) -> dict[int, Span]:
    """Of some departing places, those whose target has the expected translation, and where."""
    targets = counts.analysis.segments["target"].array.take(places["segment"].to_numpy()).tolist()
    cells = zip(targets, places["variant"].tolist(), places["expected"].tolist(), strict=True)
    # What lies within the variant does not count: Mail-Server still departs from a preferred Server.
    is_likely = [may_have(target, expected) and not may_have(variant, expected) for target, variant, expected in cells]
    likely = places.assign(target=targets)[pd.Series(is_likely, places.index, bool)]
    if likely.empty:
        return {}
    others: dict[int, list[list[int]]] = {}
    occurrences = counts.occurrences
    occurrences = occurrences[occurrences["valid"] & occurrences["segment"].isin(likely["segment"])]
    for segment, *spans in occurrences[["segment", *SPANS]].to_numpy().tolist():
        others.setdefault(segment, []).append(spans)

    find, found = locator(counts.matcher.language).find, {}
    columns = ["segment", "target", "expected", *SOURCE_SPAN, *TARGET_SPAN]
    for place, segment, target, expected, *own in likely[columns].itertuples(name=None):
        for spans in others.get(segment, []):
            if not (_overlap(spans[:2], own[:2]) or _overlap(spans[2:], own[2:])):
                target = target[: spans[2]].ljust(spans[3], ".") + target[spans[3] :]  # Those words are another term's.
        if (span := find(target, expected)) and not (own[2] <= span[0] and span[1] <= own[3]):
            found[place] = span
    return found


def _overlap(one: list[int], other: list[int]) -> bool:
    return one[0] < other[1] and other[0] < one[1]
