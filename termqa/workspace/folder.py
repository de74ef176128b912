"""The workspace."""

from collections.abc import Sequence

from termqa.analysis.record import Analysis
from termqa.analysis.settings import Settings
from termqa.corpus import Corpus
from termqa.corpus.sides import language_pair
from termqa.decisions.file import for_pair
from termqa.decisions.records import Decision
from termqa.findings.rules import Conflict, conflict_of
from termqa.glossary.entries import NO_GLOSSARY, Glossary
from termqa.results import Results
from termqa.support.errors import WorkspaceError
from termqa.support.progress import Progress, silent
from termqa.workspace.given import NOTHING_GIVEN, Given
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
        classifier: str | None = None,
    ) -> Review:
        """Analyse a corpus and store the result.

        `decisions`, `glossary` and the name of a shipped `classifier` are for this analysis alone, and stay with it.
        """
        self.analyses.require_writable()
        given = self._given(corpus, decisions, glossary, classifier)
        return self.add(self.run_pipeline(corpus, settings, progress, name, given), given)

    def evaluate(
        self,
        corpus: Corpus,
        settings: Settings | None = None,
        progress: Progress = silent,
        name: str = "",
        decisions: Sequence[Decision] = (),
        glossary: Glossary = NO_GLOSSARY,
        classifier: str | None = None,
    ) -> Results:
        """As `analyze`, but no text is stored."""
        given = self._given(corpus, decisions, glossary, classifier)
        return self.results_of(self.run_pipeline(corpus, settings, progress, name, given), given)

    def add(self, analysis: Analysis, given: Given = NOTHING_GIVEN) -> Review:
        """Store an analysis, and open it."""
        return Review(self, self.analyses.save(analysis, given), analysis, given)

    def open(self, analysis_id: str | None = None) -> Review:
        """The analysis with this id, else the newest."""
        analysis_id = analysis_id or self.analyses.newest()
        if analysis_id is None:
            raise WorkspaceError(f"There is no analysis in {self.folder}. Make one with `termqa analyze FILE`.")
        return Review(self, analysis_id, self.analyses.load(analysis_id), self.analyses.given(analysis_id))

    def conflicts(self) -> list[Conflict]:
        """The preferences and synonyms that the glossary of their language pair forbids."""
        decisions = self.decisions.current()
        glossaries = {pair: self.glossaries.current(pair) for pair in {each.language_pair for each in decisions}}
        return list(filter(None, (conflict_of(each, glossaries[each.language_pair]) for each in decisions)))

    def _given(
        self, corpus: Corpus, decisions: Sequence[Decision], glossary: Glossary, classifier: str | None
    ) -> Given:
        own = for_pair(decisions, language_pair(corpus.source_lang, corpus.target_lang))
        return Given(own, glossary, classifier, self.decisions.last_step())
