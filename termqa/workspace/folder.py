"""The workspace and its stores."""

import os
from pathlib import Path

from platformdirs import user_data_path

from termqa.analysis import Analysis
from termqa.errors import WorkspaceError
from termqa.workspace.analyses import AnalysisStore
from termqa.workspace.classifiers import ClassifierStore
from termqa.workspace.database import Database
from termqa.workspace.decision_log import DecisionLog
from termqa.workspace.review import Review


class Workspace:
    """In the given folder, else in TERMQA_WORKSPACE, else in the user's data folder."""

    def __init__(self, folder: str | Path | None = None) -> None:
        chosen = folder or os.environ.get("TERMQA_WORKSPACE") or user_data_path("termqa", appauthor=False)
        self.folder = Path(chosen).expanduser().absolute()
        try:
            # Translation memories are confidential, so other accounts are kept out.
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise WorkspaceError(f"The workspace {self.folder} cannot be used: {error.strerror}.") from error
        self.database = Database(self.folder / "decisions.sqlite")
        self.analyses = AnalysisStore(self.folder / "analyses")
        self.decisions = DecisionLog(self.database)
        self.classifiers = ClassifierStore(self.database)

    def add(self, analysis: Analysis) -> Review:
        """Store an analysis, and open it."""
        return Review(self, self.analyses.save(analysis), analysis)

    def open(self, analysis_id: str) -> Review:
        return Review(self, analysis_id, self.analyses.load(analysis_id))
