"""Retraining on the seed set and a reviewer's labels, with the cross-validated figures of the paper's Table 5."""

import numpy as np
import pandas as pd

from termqa.scoring.metrics import measure
from termqa.scoring.validity import Classifier, Recipe, train
from termqa.support.arrays import Bools

_FOLDS = 5
# A reviewer's labels are of the corpus at hand, so each counts as several seed pairs.
_LABEL_WEIGHT = 2


def train_with_labels(examples: pd.DataFrame, recipe: Recipe) -> Classifier:
    """`examples` are seed pairs and, where `own` is true, the reviewer's."""
    return train(examples.loc[examples.index.repeat(np.where(examples["own"], _LABEL_WEIGHT, 1))], recipe)


def cross_validate(examples: pd.DataFrame, recipe: Recipe, usable: Bools) -> Bools:
    """Whether each example is accepted by a classifier that was trained on the usable ones of the other folds."""
    fold = np.random.default_rng(0).permutation(len(examples)) % _FOLDS
    accepted = np.zeros(len(examples), bool)
    for held_out in (fold == number for number in range(_FOLDS)):
        classifier = train_with_labels(examples[~held_out & usable], recipe)
        accepted[held_out] = classifier.posterior(examples[held_out]) >= Classifier.THRESHOLD
    return accepted


def comparison(examples: pd.DataFrame, verdicts: dict[str, Bools]) -> pd.DataFrame:
    """Precision, recall and F of each `model` beside accepting everything, on all pairs and on the reviewer's."""
    valid, own = examples["valid"].to_numpy(bool), examples["own"].to_numpy(bool)
    rows = [
        {
            "pairs": name,
            "count": int(subset.sum()),
            "model": model,
            **measure(accepted[subset], valid[subset])._asdict(),
        }
        for name, subset in (("Seed and your labels", np.ones_like(own)), ("Your labels", own))
        for model, accepted in {"Accept all": np.ones_like(own), **verdicts}.items()
        if subset.any()
    ]
    return pd.DataFrame(rows)
