"""One finding: what can be decided, and its evidence."""

from typing import Any

import pandas as pd
import streamlit as st

from termqa import KINDS, NOT_FOUND, Basis, Review, Status
from termqa.ui.choosing import Choices, choices_form
from termqa.ui.decisions.in_force import decisions_form
from termqa.ui.findings.listing import select_findings
from termqa.ui.findings.settling import DISMISS, REJECT, REOPEN, TERM_KINDS, seen_of, settle
from termqa.ui.findings.wording import finding_cell, finding_rows, variant_counts
from termqa.ui.forms import Submitted, button, show_form, text_field, toolbar
from termqa.ui.markup import Html, badge, count_of, join, link, records, table, tag
from termqa.ui.segments import segment_cells
from termqa.ui.widgets import list_of_origin, paged, show, show_clickable


def way_on(review: Review, finding_id: str) -> None:
    """Links back to the list as it was filtered, and to the finding that follows in it."""
    filters, origin = list_of_origin(), {"list": st.query_params["list"]} if "list" in st.query_params else {}
    listed = select_findings(review.results.worklist, filters)["id"].tolist()
    # A decision takes a finding off the list or moves it, so its place is kept from when it was opened.
    place = listed.index(finding_id) if finding_id in listed else 0
    if st.session_state.get("following", ("", []))[0] != finding_id:
        st.session_state["following"] = finding_id, listed[place:] + listed[:place]
    waiting = set(listed) - {finding_id}
    following = next((each for each in st.session_state["following"][1] if each in waiting), None)
    back = link("← All findings", "findings", analysis=review.id, **filters)
    onward = link("Next finding →", "finding", analysis=review.id, id=following, **origin) if following else ""
    show_clickable(tag("div", back, onward, css="tq-spread"), "way_on")


def term_of(review: Review, finding: dict[str, Any]) -> int | None:
    return review.results.matcher.term(finding["term"]) if finding["kind"] in TERM_KINDS else None


def show_causes(review: Review, found: pd.DataFrame) -> None:
    """The finding that this one is under, or those that are under it."""
    worklist = review.results.worklist
    above = worklist.findings[worklist.findings["id"] == found["under"].iloc[0]]
    for finding in finding_rows(worklist.describe(above)):
        show_clickable(join(["It has the same cause as ", finding_cell(review, finding)]), "above")

    def draw(shown: pd.DataFrame) -> None:
        rows = ([finding_cell(review, each), each["evidence"]] for each in finding_rows(worklist.describe(shown)))
        show_clickable(table(["Finding", "Found"], rows, [45]), "under")

    if len(under := worklist.under(found)):
        with st.expander(f"Settled with it: {count_of(len(under), 'finding')} with the same cause"):
            paged(under, "findings", f"under{found['id'].iloc[0]}", draw, size=10)


def decide(review: Review, found: pd.DataFrame) -> None:
    """`found` is one row of `Worklist.findings`."""
    results, (finding,) = review.results, finding_rows(found)
    kind, variants = KINDS[finding["kind"]], results.worklist.variants(found)

    def submitted(form: Submitted) -> None:
        settle(review, form.verb, [form.subject], form.text("note"))

    def state() -> object:
        worklist = review.results.worklist
        now = worklist.findings[worklist.findings["id"] == finding["id"]]
        return seen_of(worklist, now), review.results.decisions_about(finding["term"], kind.id)

    verb = REOPEN if finding["status"] == Status.DISMISSED else DISMISS
    buttons = [button(verb.capitalize(), verb, finding["id"])]
    if kind.id in TERM_KINDS:
        buttons.append(button("Not a term", REJECT, finding["id"]))
    decisions = results.decisions_about(finding["term"], kind.id)
    if kind.of_translations:
        counts = variant_counts(finding["expected"], variants)
        products = sorted(results.worklist.evidence(found)["product"].unique())
        choices = Choices(
            finding["term"], counts, products, decisions, finding["id"], finding["product"], term_of(review, finding)
        )
        choices_form(review, choices, "choices", buttons, submitted, state)
    else:
        tools = toolbar(text_field("note", "Note (optional)"), *buttons)
        listed = table(["English", ">Uses"], variant_counts("", variants).items())
        show_form("choices", submitted, tools, listed, state=state)
    if decisions:
        with st.expander(f"Decisions in force ({len(decisions):,})"):
            decisions_form(review, decisions, "about")


def show_evidence(review: Review, found: pd.DataFrame) -> None:
    evidence = review.results.worklist.evidence(found)
    # Each variant gets its turn, so that the first page shows both sides of the question.
    evidence = evidence.iloc[evidence.groupby("variant").cumcount().argsort(kind="stable")]
    evidence = evidence.iloc[(evidence["doubtful"] & ~evidence["departs"]).argsort(kind="stable")]

    def draw(rows: pd.DataFrame) -> None:
        show(table(["Product", "Source", "Target", ""], (_cells(review, row) for row in records(rows)), [19, 35, 38]))

    paged(evidence, "segments", f"evidence{found['id'].iloc[0]}", draw, size=12)


def _cells(review: Review, row: dict[str, Any]) -> list[Html]:
    if row["doubtful"]:
        return [*segment_cells(review, row, "grey"), badge("Doubtful", "grey")]
    if not row["departs"]:
        return [*segment_cells(review, row, "blue"), badge("Fine", "blue")]
    name = "To fix" if row["variant"] not in ("", NOT_FOUND) else "Not found"
    name = "Undecided" if row["basis"] == Basis.DISPUTED else name
    return [*segment_cells(review, row, "orange"), badge(name, "orange")]
