"""The glossary of the open analysis's language pair."""

import streamlit as st

from termqa import KINDS, UNRESOLVED, Review
from termqa.ui.decisions.added_terms import offer_analysis
from termqa.ui.findings.listing import ANY_STATUS
from termqa.ui.findings.wording import worklist_of
from termqa.ui.glossary import FORMATS, load_glossary, show_entries
from termqa.ui.markup import count_of, join, link
from termqa.ui.shell import action, review_page
from termqa.ui.undo import remember, undo_bar
from termqa.ui.widgets import heading, language_pair, notice, show_clickable

GLOSSARY = KINDS["glossary"]


def draw(review: Review) -> None:
    summary, glossary = review.analysis.summary, review.results.glossary
    pair = language_pair(summary.source_lang, summary.target_lang)
    heading("Glossary", f"Approved and forbidden translations, for every analysis from {pair}.")
    key = f"glossary:{st.session_state.get('glossaries', 0)}"  # A new key lets go of a file that has been read.
    label = f"{FORMATS}. Its entries are added, and replace those for the same terms."
    st.file_uploader(label, key=key, on_change=_load, args=(review, key))
    undo_bar(review)
    if not glossary:
        notice("No glossary is loaded, and termqa needs none. Under Export it writes one from your decisions.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(count_of(len(glossary), "term"), width="content")
        verdict = st.container()
        st.button("Clear the glossary", on_click=_clear, args=(review,))
    show_entries(glossary, summary.target_lang)
    offer_analysis(review, "An analysis made after a glossary was loaded also shows what was used instead.")
    with verdict:  # Last, since matching a new glossary takes seconds.
        broken = worklist_of(review).select([GLOSSARY.id], statuses=UNRESOLVED)
        findings = link(
            count_of(len(broken), "finding"), "findings", analysis=review.id, kind=GLOSSARY.title, status=ANY_STATUS
        )
        show_clickable(join(["Not followed in ", findings]), "broken")


@action
def _load(review: Review, key: str) -> None:
    if file := st.session_state[key]:
        st.session_state["glossaries"] = st.session_state.get("glossaries", 0) + 1
        remember(review, load_glossary(file, review.analysis.summary.target_lang), file.name, " loaded")


@action
def _clear(review: Review) -> None:
    remember(review, review.workspace.glossaries.clear(review.analysis.summary.language_pair), "glossary cleared")


review_page("Glossary", draw)
