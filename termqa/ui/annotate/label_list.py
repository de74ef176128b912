"""The labels so far, and their export and import."""

import streamlit as st

from termqa import DecisionKind, Review
from termqa.ui.decisions.sharing import sharing_view
from termqa.ui.kind_filter import of_kind
from termqa.ui.labelling import pair_table
from termqa.ui.markup import count_of
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import notice, paged


def labels_view(review: Review, kind: str | None) -> None:
    pairs = review.results.pairs
    labelled = pairs[pairs["label"] != ""]
    total = sum(decision.kind == DecisionKind.LABEL for decision in review.decisions)
    st.caption(
        f"{count_of(total, 'label')} for this language pair, {len(labelled):,} in this analysis. "
        "They apply to later analyses too."
    )
    with st.expander("Export and import"):
        sharing_view(review, only=DecisionKind.LABEL)
    labelled = of_kind(labelled, kind)
    if labelled.empty:
        notice("No pair of this analysis has a label yet. Start with the Queue, or import a colleague's labels.")
    else:
        paged(labelled, "labels", "labels", lambda rows: pair_table(review, rows, "labelled"))
    undo_bar(review)
