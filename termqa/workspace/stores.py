"""All that a workspace keeps."""

import os
from pathlib import Path

from platformdirs import user_data_path

from termqa.analysis.record import Analysis
from termqa.analysis.settings import Settings
from termqa.corpus import Corpus
from termqa.corpus.sides import language_pair
from termqa.decisions.records import Decision, DecisionKind
from termqa.languages.folding import without_final_marks
from termqa.results import Results
from termqa.support.cache import Cache
from termqa.support.errors import WorkspaceError
from termqa.support.leftovers import sweep
from termqa.support.private import keep_private
from termqa.support.progress import Progress
from termqa.support.scratch import NO_SCRATCH, Scratch
from termqa.workspace.analyses import AnalysisStore
from termqa.workspace.classifiers import ClassifierStore
from termqa.workspace.database import Database
from termqa.workspace.decision_log import DecisionLog
from termqa.workspace.given import Given
from termqa.workspace.glossaries import GlossaryStore
from termqa.workspace.keys import Keys
from termqa.workspace.runs import Runs


class Stores:
    """In the given folder, else in TERMQA_WORKSPACE, else in the user's data folder."""

    def __init__(self, folder: str | Path | None = None) -> None:
        chosen = folder or os.environ.get("TERMQA_WORKSPACE") or user_data_path("termqa", appauthor=False)
        self.folder = Path(chosen).expanduser().absolute()
        try:
            # A folder that exists may be the user's own, so only what termqa keeps in it is made private.
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise WorkspaceError(
                f"The workspace {self.folder} cannot be used: {error.strerror}. Name another with --workspace."
            ) from error
        sweep(self.folder)
        self.database = Database(self.folder / "decisions.sqlite")
        keep_private(self.folder / "decisions.sqlite", self.folder / "cache.sqlite")
        self.analyses = AnalysisStore(self.folder / "analyses")
        self.decisions = DecisionLog(self.database)
        self.classifiers = ClassifierStore(self.database)
        self.glossaries = GlossaryStore(self.database)
        self.keys = Keys(self.folder)
        self.runs = Runs(self.folder)

    def run_pipeline(
        self, corpus: Corpus, settings: Settings | None, progress: Progress, name: str, given: Given
    ) -> Analysis:
        """An analysis that uses the cache, and tracks the terms that were added, decided or put in the glossary."""
        from termqa.pipeline import analyze  # It takes a second to import.

        pair = language_pair(corpus.source_lang, corpus.target_lang)
        glossary = self.glossaries.current(pair, given)
        tracked = _decided_terms(self.decisions.current_with(pair, given), corpus)
        tracked += [entry.term for entry in glossary.entries if not glossary.is_name(entry)]
        return analyze(corpus, settings, progress, name, tracked, Cache(self.folder / "cache.sqlite"))

    def results_of(self, analysis: Analysis, given: Given, scratch: Scratch = NO_SCRATCH) -> Results:
        pair, classifier = analysis.summary.language_pair, self.classifiers.in_use(analysis.summary, given).classifier
        decisions, glossary = self.decisions.current_with(pair, given), self.glossaries.current(pair, given)
        return Results(analysis, decisions, classifier, glossary, scratch)


def _decided_terms(decisions: list[Decision], corpus: Corpus) -> list[str]:
    """A plain preference may be for a sentence or a label, which is checked as a segment and is no term."""
    added = [each.term for each in decisions if each.kind == DecisionKind.ADD_TERM]
    preferred = [each.term for each in decisions if each.kind == DecisionKind.PREFER]
    if not preferred:
        return added
    sources = without_final_marks(corpus.segments["source"])
    labels = set(sources[sources.isin(preferred)])
    return added + [term for term in preferred if term not in labels or (term.islower() and "%" not in term)]
