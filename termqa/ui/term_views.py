"""The three views of one term."""

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from termqa import Review
from termqa.ui.charts import CATEGORIES, GREY, as_text, named_ticks, show_chart
from termqa.ui.labelling import pair_table
from termqa.ui.markup import Html, count_of, in_language, index_text, records, table, tag
from termqa.ui.segments import TONES, segment_table, with_standing
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import choice, notice, paged, show

_PRODUCTS_CHARTED = 12


def segments_view(review: Review, term: int) -> None:
    results = review.results
    counted = with_standing(review, results.counts.occurrences[results.counts.occurrences["term"] == term])
    translations = counted["pair"].map(results.pairs["translation"])
    filters = [
        ("Product", "within", counted["product"], sorted(counted["product"].unique()), "All products"),
        ("Translation", "translation", translations, translations.value_counts().index.tolist(), "All translations"),
        ("Show", "standing", counted["standing"], list(TONES), "All segments"),
    ]
    keep, chosen = pd.Series(True, counted.index), []
    for column, (label, key, values, options, everything) in zip(st.columns(len(filters)), filters, strict=True):
        with column:
            chosen.append(choice(label, key, options, everything))
        if chosen[-1] is not None:
            keep &= values == chosen[-1]
    if keep.any():
        paged(counted[keep], "occurrences", f"{term}{chosen}", lambda rows: show(segment_table(review, rows)), size=15)
    else:
        notice("No segment matches all of these filters. Clear one of them.")


def products_view(review: Review, term: int) -> None:
    breakdown = review.results.breakdown(term)
    if breakdown.empty:
        notice("No translation of this term counts as valid. If one of its pairs is right, label it under Pairs.")
        return
    products = breakdown.groupby("product").agg(hhi=("hhi", "first"), count=("count", "sum"))
    most_used = products.nlargest(_PRODUCTS_CHARTED, "count").index.tolist()
    if len(products) > len(most_used):
        st.caption(f"The chart shows the {len(most_used)} products that use the term most. The table has all.")
    show_chart(share_chart(breakdown, most_used), "shares", "The share of each translation in each product")
    st.subheader("How the index is worked out")
    st.caption(
        "In each product, every translation's share is squared. The sum is the Herfindahl-Hirschman index (HHI). "
        f"The mean over {count_of(len(products), 'product')} is {products['hhi'].mean():,.1f}, "
        f"and a hundredth of that is the index: {index_text(review.results.terms['index'][term])}."
    )
    if breakdown["meaning"].nunique() > 1:
        st.caption(
            "Each meaning, and each doubtful translation, has shares of its own. Their squares are scaled by its "
            "part of the uses."
        )
    ranked = products.sort_values(["hhi", "count"], ascending=[True, False])
    lang = review.analysis.summary.target_lang
    paged(ranked, "products", f"hhi{term}", lambda rows: show(_arithmetic(breakdown, rows.index, lang)), size=15)


def pairs_view(review: Review, term: int) -> None:
    pairs = review.results.pairs
    pairs = pairs[pairs["term_id"] == term].sort_values("count", ascending=False, kind="stable")
    if pairs.empty:
        notice("The aligners found no clean translation of this term. Its segments show how it was rendered.")
        return
    st.caption(
        "A pair is right if those words translate the term, even if you prefer another translation. Only valid pairs "
        "count. MLE1 is the share of the term's alignments that have this translation; MLE2 is the share of the "
        "translation's uses that stand for this term."
    )
    undo_bar(review)
    paged(pairs, "pairs", f"pairs{term}", lambda rows: pair_table(review, rows, "term_pairs", with_terms=False))


def share_chart(breakdown: pd.DataFrame, products: list[str]) -> go.Figure:
    shown = breakdown[breakdown["product"].isin(products)]
    ranked = breakdown.groupby("translation")["count"].sum().sort_values(ascending=False, kind="stable").index
    groups = [(as_text(name), [name], colour) for name, colour in zip(ranked, CATEGORIES, strict=False)]
    bars = []
    for name, translations, colour in [*groups, ("Others", ranked[len(groups) :].tolist(), GREY)]:
        sums = shown[shown["translation"].isin(translations)].groupby("product")[["share", "count"]].sum()
        bars.append(
            go.Bar(
                name=name,
                orientation="h",
                x=sums["share"].tolist(),
                y=[products.index(product) for product in sums.index],
                text=sums["count"].tolist(),
                textangle=0,
                marker_color=colour,
                hovertemplate=f"{name}: %{{text}} (%{{x:.0f}}%)<extra></extra>",
            )
        )
    layout = {
        "height": 80 + 28 * len(products),
        "barmode": "stack",
        "showlegend": True,
        "xaxis": {"range": [0, 100], "ticksuffix": "%"},
        "yaxis": named_ticks(products) | {"autorange": "reversed"},
    }
    return go.Figure(bars, layout)


def _arithmetic(breakdown: pd.DataFrame, products: pd.Index, lang: str) -> Html:
    """The paper's Table 14."""
    ordered = breakdown.sort_values("count", ascending=False).set_index("product").loc[products].reset_index()
    return table(
        ["Product", "Translation", ">Occurrences", ">Share", ">Share²", ">HHI"],
        (
            [
                "" if row["repeats"] else tag("b", row["product"]),
                in_language(row["translation"], lang),
                row["count"],
                f"{row['share']:.1f}%",
                f"{row['square']:,.1f}",
                "" if row["repeats"] else tag("b", f"{row['hhi']:,.1f}"),
            ]
            for row in records(ordered.assign(repeats=ordered["product"].duplicated()))
        ),
    )
