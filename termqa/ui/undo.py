"""Undo for the steps that were saved from this browser tab."""

import streamlit as st

from termqa import Review
from termqa.ui.markup import join, muted
from termqa.ui.shell import action
from termqa.ui.widgets import show


def remember(review: Review, step: int, *description: object) -> None:
    """Offer a saved step for undo."""
    _steps(review).append((step, join(description)))


def undo_bar(review: Review) -> None:
    steps = _steps(review)
    with st.container(horizontal=True, vertical_alignment="center", key="undo_bar"):
        st.button("Undo", "undo", on_click=_undo_last, args=(review,), disabled=not steps, shortcut="U", size="small")
        show(muted("Saved: ", steps[-1][1], ".") if steps else muted("What you decide is saved and counted at once."))


@action
def undo(review: Review, step: int) -> None:
    review.undo(step)
    _steps(review)[:] = [each for each in _steps(review) if each[0] != step]


def _undo_last(review: Review) -> None:
    if steps := _steps(review):
        undo(review, steps[-1][0])


def _steps(review: Review) -> list[tuple[int, object]]:
    steps: list[tuple[int, object]] = st.session_state.setdefault(f"steps:{review.id}", [])
    return steps
