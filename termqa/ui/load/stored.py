"""Earlier analyses, to reopen or delete."""

import pandas as pd
import streamlit as st

from termqa.ui.forms import button, show_form
from termqa.ui.markup import Html, join, link, records, table, tag
from termqa.ui.shell import action, delete_analysis, describe, made_at, workspace
from termqa.ui.widgets import paged, show


def show_stored() -> None:
    store = workspace().analyses
    summaries = store.summaries()
    cells = {
        id_: [link(each.name, "overview", analysis=id_), describe(each), each.settings.aligner, made_at(each)]
        for id_, each in summaries.items()
    }
    cells |= {id_: ["Cannot be opened", reason, "", ""] for id_, reason in store.problems().items()}
    if not cells:
        return

    def draw(rows: pd.DataFrame) -> None:
        lines = ([*row["cells"], button("Delete", "delete", row["id"])] for row in records(rows))
        content = table(["Name", "Holds", "Aligner", "Made", ">"], lines)
        show_form("stored", lambda form: st.session_state.update(to_delete=form.subject), content)

    st.subheader("Earlier analyses")
    paged(pd.Series(cells, name="cells").to_frame(), "analyses", "stored", draw, size=10)
    if (chosen := st.session_state.get("to_delete")) in cells:
        name = summaries[chosen].name if chosen in summaries else chosen
        _confirm_deletion(
            chosen, join([tag("b", name), " will be removed. Your decisions and your own files are kept."])
        )


def _keep() -> None:
    st.session_state.pop("to_delete", None)


@st.dialog("Delete this analysis?", on_dismiss=_keep)
def _confirm_deletion(analysis_id: str, warning: Html) -> None:
    show(warning)
    with st.container(horizontal=True, horizontal_alignment="right"):
        kept, deleted = st.button("Keep it"), st.button("Delete it", type="primary")
    if deleted:
        action(delete_analysis)(analysis_id)
    if kept or deleted:
        _keep()
        st.rerun()
