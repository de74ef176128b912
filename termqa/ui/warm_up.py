"""Slow first-time work, done while the user reads the first page."""

from contextlib import suppress
from importlib import import_module
from threading import Event

import plotly.graph_objects as go
import streamlit as st

from termqa import TermqaError, Workspace
from termqa.ui.opened import OPENING, open_review

_first_page_drawn = Event()


def warm_up_browser() -> None:
    """For the end of each page. A browser needs half a second to load plotly, so it gets a hidden chart."""
    if not st.session_state.get("has_plotly"):
        with st.container(key="preload"):
            st.plotly_chart(go.Figure([go.Bar(), go.Scatter(), go.Contour()]))
        st.session_state["has_plotly"] = True
    _first_page_drawn.set()


def warm_up_server() -> None:
    """For a thread of its own. Any earlier, it would hold up the first page."""
    _first_page_drawn.wait()
    with suppress(TermqaError):  # The page that meets the same problem reports it.
        workspace = Workspace()
        if newest := workspace.analyses.newest():
            with OPENING:
                results = open_review(workspace.folder, newest).results
                results.worklist.describe(results.worklist.findings.head(1))
            # Compare needs it, but matching a glossary against it could slow the first clicks for a long time.
            if not results.glossary and (previous := workspace.analyses.previous(newest)):
                open_review(workspace.folder, previous).results.worklist.counts()
    import_module("sklearn.mixture")
