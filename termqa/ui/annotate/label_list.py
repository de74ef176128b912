"""The labels so far, and their export and import."""

import io

import streamlit as st

from termqa.errors import InputError
from termqa.review.decision_file import read_decisions, write_decisions
from termqa.review.decisions import LABEL
from termqa.ui.labelling import pair_table, remember, undo_bar
from termqa.ui.markup import count_of
from termqa.ui.shell import action
from termqa.ui.widgets import notice, paged
from termqa.workspace import Review
from termqa.workspace.runs import Runs, Upload


def labels_view(review: Review) -> None:
    pairs = review.results.pairs
    labelled = pairs[pairs["label"] != ""]
    total = sum(decision.kind == LABEL for decision in review.decisions)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            f"{count_of(total, 'label')} for this language pair, {len(labelled):,} in this analysis. "
            "They apply to later analyses too."
        )
        st.download_button(
            "Export as CSV",
            lambda: export_labels(review),
            "labels.csv",
            "text/csv",
            disabled=not total,
            on_click="ignore",
        )
        with st.popover("Import from CSV"):
            st.file_uploader("Labels exported from termqa", key="label_file", on_change=_uploaded, args=(review,))
    if labelled.empty:
        notice("No pair of this analysis has a label yet. Start with the Queue, or import a colleague's labels.")
    else:
        paged(labelled, "labels", "labels", lambda rows: pair_table(review, rows, "labelled"))
    undo_bar(review)


def export_labels(review: Review) -> bytes:
    text = io.StringIO()
    write_decisions([decision for decision in review.decisions if decision.kind == LABEL], text)
    return text.getvalue().encode("utf-8-sig")  # Excel misreads UTF-8 without the mark.


def import_labels(review: Review, upload: Upload) -> tuple[int, str]:
    """Save a file's labels for this language pair. Returns the step, and what was done in words."""
    with Runs(review.workspace.folder).on_disk([upload]) as (path,):
        decisions = read_decisions(path)
    language_pair = review.analysis.summary.language_pair
    labels = [each for each in decisions if (each.kind, each.language_pair) == (LABEL, language_pair)]
    if not labels:
        raise InputError(f"{upload[0]} has no labels for the language pair {language_pair}.")
    others = len(decisions) - len(labels)
    left_out = f", leaving out {count_of(others, 'decision')} of another kind or language pair" if others else ""
    return review.workspace.decisions.record(labels), f"{count_of(len(labels), 'label')} imported{left_out}"


@action
def _uploaded(review: Review) -> None:
    if file := st.session_state["label_file"]:
        remember(review, *import_labels(review, (file.name, file.getvalue())))
