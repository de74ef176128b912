"""One finding: /finding?analysis=ID&id=FINDING."""

import streamlit as st

from termqa import Review
from termqa.ui.findings.detail import decide, show_causes, show_evidence, term_of, way_on
from termqa.ui.findings.wording import facts, finding_rows, languages, show_conflicts, status_badge, worklist_of
from termqa.ui.markup import count_of, in_language, join, link, shortened, tag
from termqa.ui.meanings import show_split
from termqa.ui.shell import review_page
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import heading, notice, show_clickable


def draw(review: Review) -> None:
    worklist, wanted = worklist_of(review), st.query_params.get("id", "")
    way_on(review, wanted)
    found = worklist.findings[worklist.findings["id"] == wanted]
    if found.empty:
        notice("This analysis has no such finding now. It has been fixed, or a decision has removed it.")
        undo_bar(review)
        return
    (finding,) = finding_rows(worklist.describe(found))
    name = in_language(shortened(finding["term"]), languages(review, finding["kind"])[0])
    heading(name, join([status_badge(finding["status"]), " ", facts(finding), tag("div", finding["reason"])]))
    number = term_of(review, finding)
    if number is not None:
        show_split(review, number)
    show_conflicts(review)
    undo_bar(review)
    with st.container(border=True):
        decide(review, found)
    show_causes(review, found)
    st.subheader(f"{finding['to_fix']:,} of {count_of(finding['segments'], 'segment')} to fix")
    term = link(
        "Merge, split or label its translations", "term", analysis=review.id, term=finding["term"], tab="Decide"
    )
    if number is not None:
        show_clickable(term, "to_term")
    show_evidence(review, found)


review_page("Finding", draw)
