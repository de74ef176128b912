"""The workspace."""

from collections.abc import Sequence

from termqa.analysis.record import Analysis
from termqa.analysis.settings import Settings
from termqa.corpus import Corpus
from termqa.decisions.records import Decision
from termqa.glossary.entries import NO_GLOSSARY, Glossary
from termqa.support.errors import WorkspaceError
from termqa.support.progress import Progress, silent
from termqa.workspace.review import Review
from termqa.workspace.stores import Stores


class Workspace(Stores):
    """The stores, and the reviews of the analyses in them."""

    def analyze(
        self,
        corpus: Corpus,
        settings: Settings | None = None,
        progress: Progress = silent,
        name: str = "",
        decisions: Sequence[Decision] = (),
        glossary: Glossary = NO_GLOSSARY,
    ) -> Review:
        """Analyse a corpus and store the result.

        Added terms and glossary terms are tracked: the workspace's, and those of `decisions` and `glossary`.
        """
        return self.add(self.run_pipeline(corpus, settings, progress, name, decisions, glossary))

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
