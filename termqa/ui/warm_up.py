"""Gets the newest analysis and the slow imports ready while the browser is still starting."""

from contextlib import suppress
from importlib import import_module
from threading import Thread

import plotly.graph_objects as go

from termqa.errors import TermqaError
from termqa.ui.opened import OPENING, open_review
from termqa.workspace import Workspace


def warm_up() -> None:
    Thread(target=_warm_up, daemon=True).start()


def _warm_up() -> None:
    with OPENING, suppress(TermqaError):  # The page that meets the same problem reports it.
        workspace = Workspace()
        if newest := next(iter(workspace.analyses.summaries()), None):
            results = open_review(workspace.folder, newest).results
            results.worklist.describe(results.worklist.findings.head(1))
    go.Figure([go.Bar(), go.Scatter(), go.Contour()]).to_json()  # plotly loads most of itself for its first figure.
    import_module("sklearn.model_selection")
