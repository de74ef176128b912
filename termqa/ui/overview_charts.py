"""The charts of a whole analysis. They are HTML, since a browser takes longer over plotly than over all the rest."""

import math
from typing import Any

import pandas as pd

from termqa import Review
from termqa.ui.markup import Html, count_of, join, link, muted, records, shortened, tag
from termqa.ui.term_list import ALL, BANDS, bands, term_link

_MAP_TERMS, _MAP_PRODUCTS = 15, 12


def index_spread(review: Review) -> Html:
    counts = bands(review.results.terms["index"]).value_counts().reindex(BANDS, fill_value=0)
    counts = counts[counts.cumsum() > 0]
    # Most terms are at 100, which on a linear scale would flatten the other bars.
    tallest = math.log1p(counts.max())
    bars = (
        link(
            join(
                [
                    f"{count:,}",
                    tag(
                        "i",
                        css="tq-blue" if band == BANDS[-1] else "tq-orange",
                        style=f"--share:{math.log1p(count) / tallest:.3f}",
                    ),
                    tag("small", band),
                ]
            ),
            "terms",
            analysis=review.id,
            index=str(band),
            show=ALL,
        )
        for band, count in counts.items()
    )
    return join([tag("div", *bars, css="tq-bars"), tag("small", "The heights are on a log scale.")])


def heat_map(review: Review, terms: pd.DataFrame) -> Html:
    """The first of `terms`, in the products that use most of them."""
    terms, hhi = terms.head(_MAP_TERMS), review.results.counts.hhi
    cells = hhi[hhi["term"].isin(terms.index)].astype({"product": "str"})
    use = cells.groupby("product").agg(terms=("term", "size"), occurrences=("occurrences", "sum"))
    products = use.sort_values(["terms", "occurrences"], ascending=False).index[:_MAP_PRODUCTS]
    by_place = {(cell["term"], cell["product"]): cell for cell in records(cells)}
    head = tag("tr", tag("td"), *(tag("th", shortened(name, 18), title=name) for name in products))
    rows = (
        tag(
            "tr",
            tag("th", term_link(review, term["term"])),
            *(_cell(review, term["term"], by_place.get((term["id"], name))) for name in products),
        )
        for term in records(terms)
    )
    return tag("div", tag("table", head, *rows, css="tq-heat", style=f"--products:{len(products)}"), css="tq-scroll")


def _cell(review: Review, term: str, cell: dict[str, Any] | None) -> Html:
    if cell is None:
        return tag("td", muted("·"))
    index = cell["hhi"] / 100
    tone, depth = ("tq-blue", 25) if cell["translations"] == 1 else ("tq-orange", min(90, 15 + 100 - index))
    return tag(
        "td",
        link(f"{index:.0f}", "term", analysis=review.id, term=term, within=cell["product"]),
        css=tone,
        style=f"--depth:{depth:.0f}%",
        title=f"{count_of(cell['translations'], 'translation')} in {count_of(cell['occurrences'], 'occurrence')}",
    )
