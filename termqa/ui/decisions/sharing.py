"""The file of decisions: export, and import with its conflicts shown."""

import pandas as pd
import streamlit as st

from termqa import Decision, InputError, Reconciled, Review, Upload, for_pair, read_decisions, write_decisions
from termqa.ui.decisions.in_force import in_words
from termqa.ui.downloads import download
from termqa.ui.markup import shortened, table, tag
from termqa.ui.shell import action, workspace
from termqa.ui.undo import remember
from termqa.ui.widgets import notice, paged, problem, show


def sharing_view(review: Review, only: str = "") -> None:
    """`only` names one kind of decision to keep to."""
    noun = only or "decision"

    def own() -> list[Decision]:
        return [each for each in review.results.decisions if only in ("", each.kind)]

    download(f"Export the {noun}s", f"{noun}s.csv", lambda path: write_decisions(own(), path), not own())
    key = f"{noun}s:{st.session_state.get('imports', 0)}"  # A new key lets go of a file that has been imported.
    if not (file := st.file_uploader(f"Import {noun}s that were exported from termqa", key=key)):
        return
    try:
        incoming, left_out = _read(review, (file.name, file.getvalue()), only)
    except InputError as error:
        problem(error)
        return
    found = review.workspace.decisions.preview(incoming)
    notice(
        f"{len(found.new):,} new, {len(found.known):,} known already, {len(found.conflicts):,} in conflict."
        + (f" Left out: {left_out:,} of another kind or language pair." if left_out else "")
    )
    if found.conflicts:
        paged(
            pd.DataFrame(found.conflicts, columns=["ours", "theirs"], dtype=object), "conflicts", key, _show_conflicts
        )
    with st.container(horizontal=True):
        keep = "Import, keeping mine" if found.conflicts else "Import"
        st.button(keep, on_click=_take, args=(review, incoming, False, found), type="primary", disabled=not found.new)
        if found.conflicts:
            st.button("Import, taking the file's", on_click=_take, args=(review, incoming, True, found))


def _read(review: Review, upload: Upload, only: str) -> tuple[list[Decision], int]:
    with workspace().runs.on_disk([upload]) as (path,):
        decisions = read_decisions(path)
    language_pair = review.analysis.summary.language_pair
    kept = [each for each in for_pair(decisions, language_pair) if only in ("", each.kind)]
    if not kept:
        raise InputError(f"{upload[0]} has no {only or 'decision'}s for the language pair {language_pair}.")
    return kept, len(decisions) - len(kept)


def _show_conflicts(conflicts: pd.DataFrame) -> None:
    rows = ([tag("b", shortened(ours.term)), in_words(ours), in_words(theirs)] for ours, theirs in conflicts.to_numpy())
    show(table(["About", "Mine", "The file's"], rows, [24, 38]))


@action
def _take(review: Review, incoming: list[Decision], overwrite: bool, seen: Reconciled) -> None:
    remember(review, review.workspace.decisions.take(incoming, overwrite, seen), "the file was imported")
    st.session_state["imports"] = st.session_state.get("imports", 0) + 1
