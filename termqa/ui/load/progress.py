"""Starting runs, and watching them."""

from collections.abc import Sequence

import streamlit as st

from termqa import Request, Run, RunStatus, Upload
from termqa.ui.markup import meter, muted, table, tag
from termqa.ui.shell import go_to, workspace
from termqa.ui.widgets import problem, scroll_to_top, show

_POLL_SECONDS = 0.7


def start(request: Request, uploads: Sequence[Upload] = (), glossary: Upload | None = None) -> None:
    workspace().runs.start(request, uploads, glossary)
    scroll_to_top()
    st.session_state["runs_started"] = st.session_state.get("runs_started", 0) + 1
    st.rerun()


def show_runs(may_leave: bool) -> None:
    """Every run of the workspace. If `may_leave`, one that ends while it is watched opens its Overview."""
    for run in workspace().runs.all():
        status = run.status
        if status.analysis:
            run.discard()
        elif status.error:
            with st.container(border=True):
                show(tag("b", run.request.name))
                problem(status.error)
                st.button("Dismiss", f"dismiss:{run.id}", on_click=run.discard)
        else:
            with st.container(border=True):
                with st.container(horizontal=True, vertical_alignment="center"):
                    show(tag("b", "Analysing ", run.request.name), tag("small", "It goes on if you leave this page."))
                    st.button("Cancel", f"cancel:{run.id}", on_click=run.discard)
                _watch(run, may_leave)


@st.fragment(run_every=_POLL_SECONDS)
def _watch(run: Run, may_leave: bool) -> None:
    status = run.status
    if status.analysis and may_leave:
        run.discard()
        go_to("overview", analysis=status.analysis)
    if status.ended:
        st.rerun()
    _show_stages(status)


def _show_stages(status: RunStatus) -> None:
    stages = ([stage, meter(100 * done, "blue", f"{done:.0%}")] for stage, done in status.stages.items())
    show(table(["Stage", "Done"], stages, [40]) if status.stages else muted("Starting…"))
