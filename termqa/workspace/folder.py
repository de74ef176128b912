"""The workspace and its stores."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from termqa.analysis import Analysis
from termqa.cache import Cache
from termqa.errors import WorkspaceError
from termqa.progress import Progress, silent
from termqa.review.decisions import ADD_TERM, Decision, in_force
from termqa.review.glossary.entries import NO_GLOSSARY, Glossary
from termqa.settings import Settings
from termqa.workspace.analyses import AnalysisStore
from termqa.workspace.classifiers import ClassifierStore
from termqa.workspace.database import Database
from termqa.workspace.decision_log import DecisionLog
from termqa.workspace.glossaries import GlossaryStore
from termqa.workspace.review import Review

if TYPE_CHECKING:
    from termqa.corpus import Corpus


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
        self.glossaries = GlossaryStore(self.database)

    def analyze(
        self,
        corpus: "Corpus",
        settings: Settings | None = None,
        progress: Progress = silent,
        name: str = "",
        decisions: Sequence[Decision] = (),
        glossary: Glossary = NO_GLOSSARY,
    ) -> Review:
        """Analyse a corpus and store the result.

        Added terms and glossary terms are tracked: the workspace's, and those of `decisions` and `glossary`.
        """
        from termqa.pipeline import analyze
        from termqa.sides import language_pair

        pair = language_pair(corpus.source_lang, corpus.target_lang)
        in_effect = in_force([*self.decisions.current(pair), *decisions])
        tracked = [each.term for each in in_effect if (each.language_pair, each.kind) == (pair, ADD_TERM)]
        tracked += [entry.term for entry in self.glossaries.current(pair).updated(glossary).entries]
        return self.add(analyze(corpus, settings, progress, name, tracked, Cache(self.folder / "cache.sqlite")))

    def add(self, analysis: Analysis) -> Review:
        """Store an analysis, and open it."""
        return Review(self, self.analyses.save(analysis), analysis)

    def open(self, analysis_id: str | None = None) -> Review:
        """The analysis with this id, else the newest."""
        if analysis_id is None:
            analysis_id = next(iter(self.analyses.summaries()), None)
        if analysis_id is None:
            raise WorkspaceError(f"There is no analysis in {self.folder}. Make one with `termqa analyze FILE`.")
        return Review(self, analysis_id, self.analyses.load(analysis_id))
