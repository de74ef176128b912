"""Slow first-time work, done while the user waits for the browser or reads the first page."""

from contextlib import suppress
from importlib import import_module
from threading import Event, Thread

import plotly.graph_objects as go
import streamlit as st

from termqa.errors import TermqaError
from termqa.ui.opened import OPENING, open_review
from termqa.workspace import Workspace

_first_page_drawn = Event()


def before_first_page() -> None:
    Thread(target=_warm_up, daemon=True).start()


def after_first_page() -> None:
    """A browser needs half a second to load plotly, so it gets a hidden chart."""
    if not st.session_state.get("has_plotly"):
        with st.container(key="preload"):
            st.plotly_chart(go.Figure([go.Bar(), go.Scatter(), go.Contour()]))
        st.session_state["has_plotly"] = True
    _first_page_drawn.set()


def _warm_up() -> None:
    with OPENING, suppress(TermqaError):  # The page that meets the same problem reports it.
        workspace = Workspace()
        if newest := next(iter(workspace.analyses.summaries()), None):
            results = open_review(workspace.folder, newest).results
            results.worklist.describe(results.worklist.findings.head(1))
    _first_page_drawn.wait()
    import_module("sklearn.mixture")
