"""The Bayesian classifier of pairs, with one Gaussian mixture per class (section 4.2)."""

import warnings
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from termqa.scoring.ranking import Ranking
from termqa.support.arrays import Bools, Floats
from termqa.support.errors import InputError


@dataclass(frozen=True)
class Recipe:
    """What a classifier looks at, and its shape."""

    features: list[str]
    components: int
    diagonal: bool
    variance_floor: float
    """Relative frequencies pile up on single points, on which a component would collapse."""
    start: "Classifier | None" = None
    """Training from a known classifier is quick, and changes only what the new examples change."""


@dataclass(frozen=True)
class Mixture:
    prior: float
    weights: list[float]
    means: list[list[float]]
    covariances: list[list[list[float]]]

    def log_joint(self, points: Floats) -> Floats:
        """log p(x | class) p(class), up to a constant that both classes share."""
        terms = []
        for weight, mean, covariance in zip(self.weights, self.means, self.covariances, strict=True):
            root = np.linalg.cholesky(np.array(covariance))
            distances = (((points - mean) @ np.linalg.inv(root).T) ** 2).sum(axis=1)
            terms.append(np.log(self.prior * weight) - np.log(np.diag(root)).sum() - distances / 2)
        total: Floats = np.logaddexp.reduce(terms)
        return total


@dataclass(frozen=True)
class Classifier:
    THRESHOLD: ClassVar = 0.5
    """A pair is valid from this posterior on."""

    features: list[str]
    valid: Mixture
    invalid: Mixture
    words: "Classifier | None" = None
    """For the pairs of words. They have a lower MLE2 than those of compounds, since words share translations."""
    ranking: Ranking = field(default_factory=Ranking)

    def posterior(self, pairs: pd.DataFrame) -> Floats:
        """The probability that each pair is a valid translation. A column `is_word` sends some to `words`."""
        points = pairs[self.features].to_numpy(float)
        valid = self.valid.log_joint(points)
        posterior: Floats = np.exp(valid - np.logaddexp(valid, self.invalid.log_joint(points)))
        if self.words and "is_word" in pairs:
            return np.where(pairs["is_word"], self.words.posterior(pairs), posterior)
        return posterior

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Classifier":
        """The inverse of `dataclasses.asdict`."""
        words, ranking = stored.get("words"), Ranking(**stored.get("ranking", {}))
        mixtures = Mixture(**stored["valid"]), Mixture(**stored["invalid"])
        return cls(stored["features"], *mixtures, cls.of(words) if words else None, ranking)


def train(examples: pd.DataFrame, recipe: Recipe) -> Classifier:
    """Fit to pairs that have the recipe's features and a boolean `valid`, and perhaps `is_word`."""
    if "is_word" in examples:
        words, compounds = (examples[examples["is_word"] == each].drop(columns="is_word") for each in (True, False))
        for_words = replace(recipe, start=recipe.start and recipe.start.words)
        return replace(train(compounds, recipe), words=train(words, for_words))
    valid: Bools = examples["valid"].to_numpy(bool)
    if valid.all() or not valid.any():
        raise InputError("Training needs at least one valid and one invalid pair.")
    points = examples[recipe.features].to_numpy(float)
    starts = (recipe.start.valid, recipe.start.invalid) if recipe.start else (None, None)
    return Classifier(recipe.features, _fit(points, valid, recipe, starts[0]), _fit(points, ~valid, recipe, starts[1]))


def _fit(points: Floats, members: Bools, recipe: Recipe, start: Mixture | None) -> Mixture:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.mixture import GaussianMixture

    own = points[members]
    mixture = GaussianMixture(
        min(recipe.components, len(np.unique(own, axis=0))),
        covariance_type="diag" if recipe.diagonal else "full",
        reg_covar=recipe.variance_floor,
        random_state=0,
    )
    if start:
        precisions = np.linalg.inv(start.covariances)
        mixture.set_params(
            init_params="random_from_data",  # The cheapest, as its result is overridden.
            weights_init=start.weights,
            means_init=start.means,
            precisions_init=precisions.diagonal(axis1=1, axis2=2) if recipe.diagonal else precisions,
        )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        mixture.fit(own if len(own) > 1 else own.repeat(2, axis=0))  # scikit-learn wants two points.
    covariances = [np.diag(each) if recipe.diagonal else each for each in mixture.covariances_]
    return Mixture(
        float(members.mean()),
        mixture.weights_.tolist(),
        mixture.means_.tolist(),
        np.array(covariances).tolist(),
    )
