"""All that a workspace keeps."""

import os
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from termqa.analysis.record import Analysis
from termqa.analysis.settings import Settings
from termqa.corpus import Corpus
from termqa.corpus.sides import language_pair
from termqa.decisions.records import Decision, DecisionKind, in_force
from termqa.glossary.entries import NO_GLOSSARY, Glossary
from termqa.support.cache import Cache
from termqa.support.errors import WorkspaceError
from termqa.support.progress import Progress
from termqa.workspace.analyses import AnalysisStore
from termqa.workspace.classifiers import ClassifierStore
from termqa.workspace.database import Database
from termqa.workspace.decision_log import DecisionLog
from termqa.workspace.glossaries import GlossaryStore
from termqa.workspace.runs import Runs


class Stores:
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
        self.runs = Runs(self.folder)

    def run_pipeline(
        self,
        corpus: Corpus,
        settings: Settings | None,
        progress: Progress,
        name: str,
        decisions: Sequence[Decision] = (),
        glossary: Glossary = NO_GLOSSARY,
    ) -> Analysis:
        """An analysis that uses the cache, and tracks the added terms and the glossary's."""
        from termqa.pipeline import analyze  # It takes a second to import.

        pair = language_pair(corpus.source_lang, corpus.target_lang)
        in_effect = in_force([*self.decisions.current(pair), *decisions])
        tracked = [each.term for each in in_effect if (each.language_pair, each.kind) == (pair, DecisionKind.ADD_TERM)]
        tracked += [entry.term for entry in self.glossaries.current(pair).updated(glossary).entries]
        return analyze(corpus, settings, progress, name, tracked, Cache(self.folder / "cache.sqlite"))
