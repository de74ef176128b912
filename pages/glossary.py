"""The glossary of the open analysis's language pair."""

import streamlit as st

from termqa import KINDS, UNRESOLVED, Glossary, ImplausibleInput, Review, Upload
from termqa.ui.decisions.added_terms import offer_analysis
from termqa.ui.findings.listing import ANY_STATUS
from termqa.ui.findings.wording import show_conflicts, worklist_of
from termqa.ui.glossary import FORMATS, show_entries
from termqa.ui.markup import count_of, join, link
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.shell import action, review_page
from termqa.ui.undo import remember, undo_bar
from termqa.ui.widgets import heading, language_pair, notice, problem, show_clickable

GLOSSARY = KINDS["glossary"]


def draw(review: Review) -> None:
    summary, glossary = review.analysis.summary, review.results.glossary
    pair = language_pair(summary.source_lang, summary.target_lang)
    heading("Glossary", f"Approved and forbidden translations, for every analysis from {pair}.")
    key = f"glossary:{st.session_state.get('glossaries', 0)}"  # A new key lets go of a file that has been read.
    label = f"{FORMATS}. Its entries are added, and replace those for the same terms."
    st.file_uploader(label, key=key, on_change=_load, args=(review, key))
    _offer_doubtful(review)
    show_conflicts(review)
    undo_bar(review)
    if not glossary:
        notice("No glossary is loaded, and termqa needs none. Under Export it writes one from your decisions.")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(count_of(len(glossary), "term"), width="content")
        verdict = st.container()
        st.button("Clear the glossary", on_click=_clear, args=(review, digest(glossary.entries)))
    _offer_to_share(review)
    show_entries(glossary, summary.target_lang)
    offer_analysis(review, "An analysis made after a glossary was loaded also shows what was used instead.")
    with verdict:  # Last, since matching a new glossary takes seconds.
        broken = worklist_of(review).select([GLOSSARY.id], statuses=UNRESOLVED)
        findings = link(
            count_of(len(broken), "finding"), "findings", analysis=review.id, kind=GLOSSARY.title, status=ANY_STATUS
        )
        show_clickable(join(["Not followed in ", findings]), "broken")


def _offer_doubtful(review: Review) -> None:
    if doubtful := st.session_state.pop("doubtful_glossary", None):
        cause, upload = doubtful
        problem(cause)
        st.button("It is right as it is", on_click=_take, args=(review, upload, True))


def _offer_to_share(review: Review) -> None:
    pair, shared = review.analysis.summary.language_pair, review.workspace.glossaries
    kept = shared.current(pair)
    own = Glossary(
        each
        for each in review.given.glossary.entries
        if review.glossary.entry(each.term) == each != kept.entry(each.term)
    )
    if own:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button("Keep for all analyses", on_click=_share, args=(review, own))
            st.caption(f"{count_of(len(own), 'term')} came with this analysis, and no other has them.")


def _load(review: Review, key: str) -> None:
    if file := st.session_state[key]:
        st.session_state["glossaries"] = st.session_state.get("glossaries", 0) + 1
        _take(review, (file.name, file.getvalue()), False)


@action
def _take(review: Review, upload: Upload, as_is: bool) -> None:
    try:
        with review.workspace.runs.on_disk([upload]) as (path,):
            remember(review, review.load_glossary(path, as_is=as_is), upload[0], " loaded")
    except ImplausibleInput as error:
        st.session_state["doubtful_glossary"] = error.cause, upload


@action
def _share(review: Review, own: Glossary) -> None:
    summary = review.analysis.summary
    step = review.workspace.glossaries.add(summary.language_pair, own, f"of {summary.name}")
    remember(review, step, "kept for all analyses")


@action
def _clear(review: Review, seen: str) -> None:
    require_unchanged(seen, digest(review.glossary.entries))
    remember(review, review.clear_glossary(), "glossary cleared")


review_page("Glossary", draw)
