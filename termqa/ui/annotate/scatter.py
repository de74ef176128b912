"""All pairs by MLE1 and MLE2 (the paper's Figure 2)."""

from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from termqa import Classifier, Label, Review, TermKind, shipped_classifier
from termqa.ui.charts import BLUE, GREY, ORANGE, as_text, show_chart
from termqa.ui.kind_filter import of_kind
from termqa.ui.labelling import WORDS, label, pair_table, seen_of
from termqa.ui.markup import count_of, records
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import notice, paged

_STEPS = 50
"""Relative frequencies pile up, so the pairs in each square of a grid this fine are drawn as one point."""
_KINDS = [
    ("Valid", BLUE, "circle"),
    ("Rejected", ORANGE, "x"),
    ("Labelled right", "#009e73", "diamond"),
    ("Labelled wrong", "#cc79a7", "square"),
]


def scatter_view(review: Review, kind: str | None) -> None:
    pairs, key = of_kind(review.results.pairs, kind), f"selection:{review.id}"
    points = points_of(pairs)

    def select(chosen: list[Any]) -> None:
        # Kept as pair numbers, since a label moves its pair to another point.
        st.session_state[key] = pairs_at(points, [each[0] for each in chosen])

    st.caption(
        "Click a point to see its pairs, or take the lasso at the top right. Larger points hold more pairs, "
        "and the legend hides those on top. "
        "The dashed line is the boundary of the paper's classifier, which knows only these two numbers. "
        "Words have a boundary of their own, which shows when you choose them under Kind."
    )
    classifier = paper_classifier(review)
    if not pairs["kind"].eq(TermKind.COMPOUND).any():
        classifier = classifier.words or classifier
    show_chart(scatter(points, classifier), "scatter", "Pairs by MLE1 and MLE2", select, lasso=True)
    selected = pairs[pairs.index.isin(st.session_state.get(key, []))].sort_values(
        "count", ascending=False, kind="stable"
    )
    if selected.empty:
        notice("The pairs that you choose appear here.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(f"{count_of(len(selected), 'pair')} chosen")
        seen = seen_of(records(selected))
        for verdict, word in WORDS.items():
            others = int((~selected["label"].isin(["", verdict])).sum())
            text = f"Label all {word.lower()}" + (f", replacing {count_of(others, 'label')}" if others else "")
            arguments = review, selected.index, verdict == Label.VALID, seen
            st.button(text, f"{verdict}:{seen}", on_click=label, args=arguments)
    paged(selected, "pairs", str(hash(tuple(selected.index))), lambda rows: pair_table(review, rows, "chosen"), size=10)
    undo_bar(review)


def paper_classifier(review: Review) -> Classifier:
    in_use = review.classifier
    return (
        in_use.classifier if in_use.recipe == "paper" else shipped_classifier(review.analysis.summary.profile, "paper")
    )


def points_of(pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs with their `kind`, a position in _KINDS, and the id of the `point` that draws them."""
    kind = np.select([pairs["label"] == Label.VALID, pairs["label"] == Label.INVALID, pairs["valid"]], [2, 3, 0], 1)
    x, y = ((pairs[name] * _STEPS).round().astype(int) for name in ("mle1", "mle2"))
    return pairs.assign(kind=kind, point=(x * (_STEPS + 1) + y) * len(_KINDS) + kind)


def pairs_at(points: pd.DataFrame, chosen: list[int]) -> list[int]:
    """The numbers of the pairs in the chosen points, and none of a point that is hidden or lies beneath."""
    return points.index[points["point"].isin(chosen)].tolist()


def scatter(points: pd.DataFrame, classifier: Classifier) -> go.Figure:
    piles = points.groupby("point").agg(
        **{name: (name, "first") for name in ("kind", "term", "translation")},
        **{name: (name, "mean") for name in ("mle1", "mle2")},
        pairs=("kind", "size"),
    )
    traces = [_boundary(classifier)]
    for kind, (name, colour, symbol) in enumerate(_KINDS):
        own, is_label = piles[piles["kind"] == kind], name.startswith("Labelled")
        sizes = (10 if is_label else 6) + 1.5 * np.log2(own["pairs"].to_numpy())
        traces.append(
            go.Scatter(
                name=name,
                mode="markers",
                x=own["mle1"].to_numpy(),
                y=own["mle2"].to_numpy(),
                customdata=[[point] for point in own.index],
                hoverinfo="text",
                hovertext=[_hover(pile) for pile in records(own)],
                marker={"color": colour, "symbol": symbol, "size": sizes, "opacity": 1 if is_label else 0.7},
                marker_line_width=1.5 if is_label else 0,
            )
        )
    axis = {"range": [-0.03, 1.03], "zeroline": False}
    titles = {"xaxis": "MLE1: how often the term gets this translation", "yaxis": "MLE2: how often it means this term"}
    return go.Figure(traces, {"height": 460, **{name: axis | {"title": title} for name, title in titles.items()}})


def _boundary(classifier: Classifier) -> go.Contour:
    steps = np.linspace(0, 1, 2 * _STEPS + 1)
    x, y = np.meshgrid(steps, steps)
    posterior = classifier.posterior(pd.DataFrame({"mle1": x.ravel(), "mle2": y.ravel()}))
    return go.Contour(
        name="The paper's boundary",
        x=steps,
        y=steps,
        z=posterior.reshape(x.shape).astype(np.float32),
        contours={"start": Classifier.THRESHOLD, "end": Classifier.THRESHOLD, "size": 1, "coloring": "none"},
        line={"color": GREY, "width": 2, "dash": "dash"},
        hoverinfo="skip",
        showlegend=True,
    )


def _hover(pile: dict[str, Any]) -> str:
    more = f"<br>and {pile['pairs'] - 1:,} more" if pile["pairs"] > 1 else ""
    return f"{as_text(pile['term'])} → {as_text(pile['translation'])}{more}"
