"""What the kinds about whole segments share."""

from collections.abc import Callable

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.findings.kind import SPANS, commonest
from termqa.languages.folding import fold_segments, without_final_marks
from termqa.languages.variants import representatives


def differing(analysis: Analysis, side: str, other_side: str, same: Callable[[str, str], bool]) -> pd.DataFrame:
    """The places of segments that have one text on `side`, in one context, and several on the other side."""
    segments = analysis.segments.reset_index(drop=True)
    places = pd.DataFrame(
        {
            "segment": segments.index,
            "term": without_final_marks(segments[side]),
            "key": fold_segments(segments[side]),
            "variant": without_final_marks(segments[other_side]),
            "context": segments.get("context", ""),
        }
    )
    places = places[
        places["key"].duplicated(keep=False) & places["key"].str.contains(r"\pL") & (places["variant"] != "")
    ]
    places["context"] += _context_prefixes(segments.loc[places.index])
    places["group"] = pd.factorize(places["key"])[0]
    places["scope"] = places.groupby(["group", "context"]).ngroup()
    places = _varying(places)
    places = _varying(places.assign(variant=representatives(places, same)))
    expected = commonest(places, ["scope"], "variant")
    return places.assign(
        term=commonest(places, ["group"], "term"),
        product="",
        expected=expected,
        departs=places["variant"] != expected,
        **dict.fromkeys(SPANS, -1),
    )


def _varying(places: pd.DataFrame) -> pd.DataFrame:
    return places[places.groupby("scope")["variant"].transform("nunique") > 1]


def _context_prefixes(segments: pd.DataFrame) -> pd.Series:
    """Gettext's older way to give a context, which cleaning has taken off the text."""
    barred = segments[segments["original_source"].str.contains("|", regex=False)]
    contexts = barred["original_source"].str.partition("|")[0] if len(barred) else barred["original_source"]
    return contexts.reindex(segments.index, fill_value="")
