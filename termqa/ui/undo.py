"""Undo for what was done in this browser tab."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from termqa import Review
from termqa.ui.markup import Html, join, muted
from termqa.ui.shell import action
from termqa.ui.widgets import show

_NOTHING_CHANGED = "nothing_changed"


class _Done(NamedTuple):
    description: Html
    take_back: Callable[[], object]
    step: int | None = None


def remember(review: Review, step: int | None, *description: object) -> None:
    """Offer a saved step for undo, or say that there was nothing to save."""
    st.session_state[_NOTHING_CHANGED] = step is None
    if step is not None:
        _done(review).append(_Done(join(["Saved: ", *description]), partial(review.undo, step), step))


def remember_unsaved(review: Review, description: str, take_back: Callable[[], object]) -> None:
    _done(review).append(_Done(join([description]), take_back))


def undo_bar(review: Review) -> None:
    done = _done(review)
    message = join([done[-1].description, "."]) if done else "What you decide is saved and counted at once."
    if st.session_state.pop(_NOTHING_CHANGED, False):
        message = "That is how it stood already, so nothing was saved."
    with st.container(horizontal=True, vertical_alignment="center", key="undo_bar"):
        st.button("Undo", "undo", on_click=_undo_last, args=(review,), disabled=not done, shortcut="U", size="small")
        show(muted(message))


@action
def undo(review: Review, step: int) -> None:
    review.undo(step)
    _done(review)[:] = [each for each in _done(review) if each.step != step]


@action
def _undo_last(review: Review) -> None:
    if done := _done(review):
        done[-1].take_back()
        done.pop()


def _done(review: Review) -> list[_Done]:
    done: list[_Done] = st.session_state.setdefault(f"steps:{review.id}", [])
    return done
