"""The classifiers that a reviewer has trained, as JSON. The latest that is not retired is in use."""

import json
from dataclasses import asdict, dataclass, replace

from termqa.analysis.record import Summary
from termqa.scoring.seed import shipped_classifier
from termqa.scoring.validity import Classifier
from termqa.workspace.database import Database
from termqa.workspace.given import NOTHING_GIVEN, Given

_IN_USE = "FROM classifiers WHERE language_pair = ? AND profile = ? AND NOT retired ORDER BY id DESC LIMIT 1"


@dataclass(frozen=True)
class Trained:
    classifier: Classifier
    recipe: str = "default"
    labels: int = 0
    """How many of the reviewer's labels it was trained on."""
    last_step: int = 0
    made: str = ""
    """Empty for the shipped classifier."""
    id: int = 0


class ClassifierStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def in_use(self, summary: Summary, given: Given = NOTHING_GIVEN) -> Trained:
        """A shipped one that was given for an analysis holds until the next retraining."""
        with self._database.transaction() as connection:
            row = connection.execute(
                f"SELECT model, recipe, labels, last_step, made, id {_IN_USE}", (summary.language_pair, summary.profile)
            ).fetchone()
        trained = Trained(Classifier.of(json.loads(row[0])), *row[1:]) if row else None
        if trained and not (given.classifier and trained.made < summary.created):
            # One that was trained before there were words has none of its own for them.
            words = trained.classifier.words or shipped_classifier(summary.profile, trained.recipe).words
            return replace(trained, classifier=replace(trained.classifier, words=words))
        name = given.classifier or "default"
        return Trained(shipped_classifier(summary.profile, name), name)

    def adopt(self, summary: Summary, trained: Trained) -> None:
        with self._database.transaction(write=True) as connection:
            connection.execute(
                "INSERT INTO classifiers (language_pair, profile, recipe, model, labels, last_step)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (
                    summary.language_pair,
                    summary.profile,
                    trained.recipe,
                    json.dumps(asdict(trained.classifier)),
                    trained.labels,
                    trained.last_step,
                ),
            )

    def go_back(self, summary: Summary) -> None:
        with self._database.transaction(write=True) as connection:
            connection.execute(
                f"UPDATE classifiers SET retired = 1 WHERE id = (SELECT id {_IN_USE})",
                (summary.language_pair, summary.profile),
            )
