"""Occurrences in their segments, with the term and its translation highlighted."""

from typing import Any

import pandas as pd

from termqa import Review
from termqa.ui.markup import Html, Tone, badge, highlighted, in_language, join, records, table, tag

TO_FIX, TIED, FINE, REJECTED, UNALIGNED = "To fix", "Undecided", "Fine", "Rejected pair", "No clean translation"
DOUBTFUL = "Doubtful"
TONES: dict[str, Tone] = {
    TO_FIX: "orange",
    TIED: "orange",
    FINE: "blue",
    DOUBTFUL: "grey",
    REJECTED: "grey",
    UNALIGNED: "grey",
}
_CONTEXT = 160
_EXAMPLES = 3


def with_standing(review: Review, counted: pd.DataFrame) -> pd.DataFrame:
    """Rows of `Counts.occurrences` with their `standing`, a key of TONES, and in that order."""
    standing = pd.Series(UNALIGNED, counted.index).mask(counted["pair"] >= 0, REJECTED).mask(counted["valid"], FINE)
    meanings = review.results.counts.meanings
    standing = standing.mask(counted["pair"].isin(meanings.index[meanings["doubtful"]]), DOUBTFUL)
    share = review.results.rulings.departures[counted.index]
    standing = standing.mask(share > 0, TIED).mask(share == 1, TO_FIX)
    ordered = counted.assign(standing=pd.Categorical(standing, list(TONES)))
    return ordered.sort_values(["standing", "product", "pair"], kind="stable")


def segment_table(review: Review, counted: pd.DataFrame) -> Html:
    """`counted` comes from `with_standing`."""
    rows = records(review.results.describe(counted).assign(standing=counted["standing"]))
    return table(
        ["Product", "Source", "Target", ""],
        (
            [*segment_cells(review, row, TONES[row["standing"]]), badge(row["standing"], TONES[row["standing"]])]
            for row in rows
        ),
        widths=[21, 33, 36, 10],
    )


def example_table(review: Review, pair: int) -> Html:
    """A few different segments in which the aligners found a pair."""
    occurrences = review.results.counts.regrouped.occurrences
    aligned = occurrences[occurrences["pair"] == pair].head(10 * _EXAMPLES)
    # The recount may have moved these occurrences to another pair, so their first spans are put back.
    counted = review.results.counts.occurrences.loc[aligned.index].assign(
        **{str(name): aligned[name] for name in aligned}
    )
    examples = review.results.describe(counted).drop_duplicates(["source", "target"]).head(_EXAMPLES)
    return table(
        ["Product", "Source", "Target"], (segment_cells(review, row, "blue") for row in records(examples)), [21, 38]
    )


def segment_cells(review: Review, row: dict[str, Any], tone: Tone) -> list[Html]:
    summary = review.analysis.summary
    return [
        join([row["product"], tag("small", f"{row['file']} · {row['segment_id']}")]),
        in_language(_excerpt(row["source"], row["source_start"], row["source_end"], "blue"), summary.source_lang),
        in_language(_excerpt(row["target"], row["target_start"], row["target_end"], tone), summary.target_lang),
    ]


def _excerpt(text: str, start: int, end: int, tone: Tone) -> Html:
    first, last = (max(0, start - _CONTEXT), end + _CONTEXT) if start >= 0 else (0, 4 * _CONTEXT)
    marked = highlighted(text[first:last], start - first, end - first, tone)
    return join(["…" if first else "", marked, "…" if last < len(text) else ""])
