"""Terms that the analysis missed, and analysing again to track them."""

import streamlit as st

from termqa import DecisionKind, Request, Review
from termqa.ui.decisions.in_force import decisions_form
from termqa.ui.shell import HOME, action, workspace
from termqa.ui.undo import remember
from termqa.ui.widgets import scroll_to_top


def added_terms_view(review: Review) -> None:
    with (
        st.form("add_term", clear_on_submit=True, border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input("An English term that was missed, of any length", key="new_term", width=380)
        st.form_submit_button("Add", on_click=_add, args=(review,))
    if added := [each for each in review.results.decisions if each.kind == DecisionKind.ADD_TERM]:
        decisions_form(review, added, "added")
        offer_analysis(review, "An added term is tracked from the next analysis on.")


def offer_analysis(review: Review, reason: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        is_pressed = st.button("Analyse again", icon=":material/refresh:")
        st.caption(f"{reason} Your decisions carry over.")
    if is_pressed:
        summary = review.analysis.summary
        workspace().runs.start(Request(summary.name, stored_analysis=review.id, settings=summary.settings))
        scroll_to_top()
        st.switch_page(HOME)


@action
def _add(review: Review) -> None:
    term = st.session_state["new_term"]
    remember(review, review.add_terms([term]), f"“{term.strip()}” added")
