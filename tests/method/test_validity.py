import json
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
from sklearn.mixture import GaussianMixture

from termqa.alignment.ranker import FEATURES
from termqa.scoring.seed import RECIPES, seed_pairs, shipped_classifier
from termqa.scoring.validity import Classifier, train
from termqa.support.errors import InputError


@pytest.mark.parametrize("name", RECIPES)
def test_the_posterior_is_bayes_rule_over_two_mixtures(name):
    seed, recipe = seed_pairs("hybrid").query("not is_word").drop(columns="is_word"), RECIPES[name]
    points = seed[recipe.features].to_numpy()
    joint = []
    for members in (seed["valid"], ~seed["valid"]):
        shape = "diag" if name == "paper" else "full"
        mixture = GaussianMixture(6, covariance_type=shape, reg_covar=recipe.variance_floor, random_state=0)
        joint.append(members.mean() * np.exp(mixture.fit(points[members]).score_samples(points)))
    assert train(seed, recipe).posterior(seed) == pytest.approx(joint[0] / sum(joint), abs=1e-6)


@pytest.mark.parametrize("profile", FEATURES)
def test_the_shipped_classifier_is_that_of_the_seed_set(profile):
    seed = seed_pairs(profile)
    fresh = train(seed, RECIPES["default"]).posterior(seed)
    assert np.abs(shipped_classifier(profile).posterior(seed) - fresh).mean() < 0.01


@pytest.mark.parametrize("profile", FEATURES)
def test_a_rare_variant_stands_or_falls_by_its_alignment(profile):
    rare = pd.DataFrame({"mle1": 0.02, "mle2": [1, 1, 0.001], "confidence": [0.98, 0.15, 0.15]})
    assert (shipped_classifier(profile).posterior(rare) > 0.5).tolist() == [True, False, False]


def test_one_pair_of_each_class_is_enough_to_train_and_to_store():
    examples = pd.DataFrame({"mle1": [1, 0.1], "mle2": [1, 0.1], "valid": [True, False]})
    stored = json.dumps(asdict(train(examples, RECIPES["paper"])))
    assert Classifier.of(json.loads(stored)).posterior(examples).round().tolist() == [1, 0]


def test_one_class_alone_is_refused():
    with pytest.raises(InputError, match="one valid and one invalid"):
        train(pd.DataFrame({"mle1": [1.0], "mle2": [1.0], "valid": [True]}), RECIPES["paper"])
