"""Labelling pairs, and retraining the classifier on the labels."""

import streamlit as st

from termqa import Review
from termqa.ui.annotate.label_list import labels_view
from termqa.ui.annotate.queue import queue_view
from termqa.ui.annotate.scatter import scatter_view
from termqa.ui.annotate.training import training_view
from termqa.ui.kind_filter import choose_kind
from termqa.ui.markup import count_of, index_text
from termqa.ui.shell import review_page
from termqa.ui.widgets import heading, tabs


def draw(review: Review) -> None:
    results = review.results
    pairs = results.pairs
    heading(
        "Annotate",
        f"Tell real translations from alignment errors. {pairs['valid'].sum():,} of {count_of(len(pairs), 'pair')} "
        f"count as valid, you have labelled {pairs['label'].ne('').sum():,}, "
        f"and the index is {index_text(results.index)}.",
    )
    with st.columns([1, 3])[0]:
        kind = choose_kind("pairs_of")
    tabs(
        "view",
        ("Queue", lambda: queue_view(review, kind)),
        ("Map", lambda: scatter_view(review, kind)),
        ("Classifier", lambda: training_view(review)),
        ("Labels", lambda: labels_view(review, kind)),
    )


review_page("Annotate", draw)
