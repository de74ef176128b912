"""A stored analysis together with the workspace's decisions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.analysis.settings import Settings
from termqa.corpus import Corpus, FileReport
from termqa.decisions.records import Decision, in_force
from termqa.glossary.entries import Glossary
from termqa.glossary.reading import read_glossary
from termqa.results import Results
from termqa.scoring.ranking import train_ranking
from termqa.scoring.seed import recipe
from termqa.scoring.training import comparison, cross_validate, train_with_labels
from termqa.support.progress import Progress, silent
from termqa.workspace.classifiers import Trained
from termqa.workspace.deciding import Deciding
from termqa.workspace.examples import gather_examples
from termqa.workspace.given import Given
from termqa.workspace.stores import Stores


class Review(Deciding):
    def __init__(self, workspace: Stores, analysis_id: str, analysis: Analysis, given: Given) -> None:
        self.workspace = workspace
        self.id = analysis_id
        self.analysis = analysis
        self.given = given
        self._scratch = workspace.analyses.scratch(analysis_id)
        self._latest: tuple[tuple[int, ...], Results] | None = None

    @property
    def results(self) -> Results:
        """Always up to date, also with what other processes have decided."""
        revision, latest = self.workspace.database.revision(), self._latest
        if latest is None or latest[0] != revision:
            results = self.workspace.results_of(self.analysis, self.given, self._scratch)
            latest = self._latest = revision, results
        return latest[1]

    @property
    def decisions(self) -> list[Decision]:
        return self.workspace.decisions.current_with(self.analysis.summary.language_pair, self.given)

    @property
    def classifier(self) -> Trained:
        return self.workspace.classifiers.in_use(self.analysis.summary, self.given)

    @property
    def glossary(self) -> Glossary:
        return self.workspace.glossaries.current(self.analysis.summary.language_pair, self.given)

    def load_glossary(self, path: str | Path, replace: bool = False, as_is: bool = False) -> int | None:
        """Add a file's entries to the glossary of this language pair, or replace it. Returns a step for `undo`."""
        summary = self.analysis.summary
        glossary = read_glossary(path, summary.target_lang, as_is)
        return self.workspace.glossaries.add(summary.language_pair, glossary, Path(path).name, replace, self.given)

    def clear_glossary(self) -> int | None:
        return self.workspace.glossaries.clear(self.analysis.summary.language_pair, self.given)

    def record(self, decisions: Sequence[Decision]) -> int | None:
        current = self.results.decisions
        # To dismiss again puts a dismissal after the preferences, which is a change.
        is_dismissal = any(each.is_dismissal and each.value for each in decisions)
        if set(in_force([*current, *decisions])) == set(current) and not is_dismissal:
            return None
        return self.workspace.decisions.record(decisions)

    def history(self) -> pd.DataFrame:
        return self.workspace.decisions.history(self.analysis.summary.language_pair)

    def analyze_again(self, settings: Settings | None = None, progress: Progress = silent) -> "Review":
        """A new analysis of the same segments, which tracks the terms that have been added since."""
        self.workspace.analyses.require_writable()
        summary = self.analysis.summary
        reports = [FileReport(**report) for report in summary.files]
        corpus = Corpus(self.analysis.segments, summary.source_lang, summary.target_lang, reports, as_is=True)
        analysis = self.workspace.run_pipeline(corpus, settings or summary.settings, progress, summary.name, self.given)
        return Review(self.workspace, self.workspace.analyses.save(analysis, self.given), analysis, self.given)

    def undo(self, step: int | None) -> None:
        if step is not None:
            self.workspace.decisions.undo(step)

    def retrain(self, classifier: str = "default") -> pd.DataFrame:
        """Train on the seed set and your decisions, and use the result. Returns cross-validated figures."""
        summary, before = self.analysis.summary, self.classifier
        step = self.workspace.decisions.last_step()
        decisions = self.workspace.decisions.current(summary.language_pair, step)
        examples, verdicts = gather_examples(self.workspace.analyses, self.id, self.analysis, decisions)
        new_recipe = recipe(summary.profile, classifier)
        known_before = self.workspace.decisions.current(summary.language_pair, before.last_step)
        had_before = (~examples["own"] | examples["label"].isin(known_before)).to_numpy()
        accepted = {
            "Before": cross_validate(examples, recipe(summary.profile, before.recipe), had_before),
            "Retrained": cross_validate(examples, new_recipe, had_before | True),
        }
        model = replace(train_with_labels(examples, new_recipe), ranking=train_ranking(verdicts))
        trained = Trained(model, classifier, int(examples["own"].sum()), step)
        if not before.made or (before.recipe, before.labels, before.classifier) != (classifier, trained.labels, model):
            self.workspace.classifiers.adopt(summary, trained)
        return comparison(examples, accepted)

    def go_back(self) -> None:
        """Return to the classifier that was in use before the last retraining."""
        self.workspace.classifiers.go_back(self.analysis.summary)
