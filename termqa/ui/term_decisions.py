"""What can be decided about one term."""

from collections.abc import Callable

import streamlit as st

from termqa import Review
from termqa.ui.choosing import Choices, choices_form
from termqa.ui.decisions.in_force import decisions_form
from termqa.ui.forms import Submitted, button, drop_down, show_form, toolbar
from termqa.ui.markup import muted, tag
from termqa.ui.undo import remember, undo_bar


def decide_view(review: Review, number: int) -> None:
    results = review.results
    term, breakdown = str(results.terms.loc[number, "term"]), results.breakdown(number)
    counts = dict(results.meanings(number)[["translation", "count"]].to_numpy().tolist())
    decisions = results.decisions_about(term)

    def reject(form: Submitted) -> None:
        remember(review, review.reject_terms([term], form.text("note")), f"“{term}”, not a term")

    def state() -> object:
        return review.results.decisions_about(term), review.results.breakdown(number)["count"].tolist()

    undo_bar(review)
    choices = Choices(term, counts, sorted(breakdown["product"].unique()), decisions, number=number)
    choices_form(review, choices, "term_choices", [button("Not a term", "reject")], reject, state)
    _regroup(review, number, term, list(counts), state)
    if decisions:
        st.subheader("Decisions in force")
        decisions_form(review, decisions, "term_decisions")


def _regroup(review: Review, number: int, term: str, translations: list[str], state: Callable[[], object]) -> None:
    def submitted(form: Submitted) -> None:
        if form.verb == "merge":
            one, into = form.text("one"), form.text("into")
            remember(review, review.merge(term, one, into), f"{one} counts as {into}")
        else:
            remember(review, review.split(term, form.text("form")), f"{form.text('form')} counts on its own")

    options, forms = {text: text for text in translations}, _joined_forms(review, number)
    merge = toolbar(
        "Count",
        drop_down("one", "Translation to merge", dict(reversed(options.items()))),
        "as",
        drop_down("into", "Merge into", options),
        button("Merge", "merge"),
    )
    split = toolbar("Count", drop_down("form", "Form to split off", forms), "on its own", button("Split", "split"))
    st.subheader("Merge and split")
    show_form(
        "regroup",
        submitted,
        muted("Forms of one translation count as one. Correcting that changes the index."),
        merge if len(options) > 1 else "",
        split if forms else tag("div", muted("No two forms of this term's translations are counted together.")),
        state=state,
    )


def _joined_forms(review: Review, number: int) -> dict[str, str]:
    """The forms that count under another translation's name."""
    matcher, names = review.results.matcher, review.results.pairs["translation"]
    under = {form: names.get(matcher.merged.get(pair, pair), form) for form, pair in matcher.forms(number).items()}
    return {form: f"{form} (now {name})" for form, name in under.items() if form.lower() != name.lower()}
