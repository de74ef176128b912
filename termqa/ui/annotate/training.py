"""Retraining the classifier, and going back."""

import streamlit as st

from termqa import CLASSIFIERS, Review, Status
from termqa.ui.markup import count_of, records, table
from termqa.ui.seen import require_unchanged
from termqa.ui.shell import action
from termqa.ui.widgets import notice, show

_NAMES = {"default": "termqa's classifier", "paper": "The paper's classifier"}
_INPUTS = {"default": "MLE1, MLE2 and how firmly the words were aligned", "paper": "MLE1 and MLE2 alone"}


def training_view(review: Review) -> None:
    in_use, key = review.classifier, f"training:{review.id}"
    labels = f" and {count_of(in_use.labels, 'label')} of yours" if in_use.labels else ""
    notice(f"{_NAMES[in_use.recipe]} is in use, trained on the seed set{labels}.")
    st.radio(
        "Classifier to train",
        CLASSIFIERS,
        CLASSIFIERS.index(in_use.recipe),
        key="recipe",
        format_func=_NAMES.__getitem__,
        captions=[_INPUTS[name] for name in CLASSIFIERS],
    )
    with st.container(horizontal=True):
        st.button("Retrain", f"retrain:{in_use.id}", on_click=_retrain, args=(review, key, in_use.id), type="primary")
        st.button(
            "Go back to the previous one",
            f"back:{in_use.id}",
            on_click=_go_back,
            args=(review, key, in_use.id),
            disabled=not in_use.made,
        )
    st.caption(
        "Your decisions already settle what they name. Retraining lets your labels inform all the other pairs, and "
        "all your decisions about words inform which findings are open."
    )
    if key in st.session_state:
        comparison, changed, moved = st.session_state[key]
        st.subheader(f"Retraining changed the verdict on {count_of(changed, 'pair')} and {count_of(moved, 'finding')}")
        rows = (
            [row["pairs"], row["count"], row["model"], *(f"{row[name]:.3f}" for name in ("precision", "recall", "f"))]
            for row in records(comparison)
        )
        show(table(["Tested on", ">Pairs", "Classifier", ">Precision", ">Recall", ">F"], rows))
        st.caption(
            "Cross-validated: each pair is judged by a classifier that has not seen it. Precision is the share of "
            "accepted pairs that are right, recall the share of right pairs that are accepted, and F combines the two."
        )


@action
def _retrain(review: Review, key: str, seen: int) -> None:
    require_unchanged(str(seen), str(review.classifier.id))
    before = review.results
    with st.spinner("Training and cross-validating"):
        comparison = review.retrain(st.session_state["recipe"])
    was_open, is_open = (set(each.worklist.select(statuses=[Status.OPEN])["id"]) for each in (before, review.results))
    changed = int(review.results.pairs["valid"].ne(before.pairs["valid"]).sum())
    st.session_state[key] = comparison, changed, len(was_open ^ is_open)


@action
def _go_back(review: Review, key: str, seen: int) -> None:
    require_unchanged(str(seen), str(review.classifier.id))
    review.go_back()
    st.session_state.pop(key, None)
