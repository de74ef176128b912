"""The shipped training set, and the classifiers that it gives before anyone has labelled anything."""

import json
from functools import cache
from pathlib import Path

import pandas as pd

from termqa.errors import InputError
from termqa.scoring.validity import Classifier, Recipe

SEED_FILE = Path(__file__).with_name("seed.csv")
CLASSIFIERS_FILE = Path(__file__).with_name("seed_classifiers.json")
CLASSIFIERS = ("default", "paper")

_PAPER = Recipe(["mle1", "mle2"], components=6, diagonal=True, variance_floor=1e-3)
_EVIDENCE = {
    "statistical": ["statistical_coverage"],
    "embedding": ["embedding_coverage", "embedding_weakest_strength"],
    "hybrid": ["statistical_coverage", "embedding_coverage", "embedding_weakest_strength"],
    "embedding-links": [],
    "hybrid-links": ["statistical_coverage"],
}


def recipe(profile: str, name: str = "default") -> Recipe:
    """A rare real variant and an alignment error both have a low MLE1, so the default adds alignment evidence."""
    if name not in CLASSIFIERS:
        raise InputError(f"The classifier must be one of {', '.join(CLASSIFIERS)}, not {name!r}.")
    if name == "paper":
        return _PAPER
    features = ["mle1", "mle2", "confidence", *_EVIDENCE[profile]]
    return Recipe(features, components=2, diagonal=False, variance_floor=1e-2)


@cache
def seed_pairs(profile: str) -> pd.DataFrame:
    seed = pd.read_csv(SEED_FILE)
    return seed[seed["profile"] == profile].astype({"valid": bool}).reset_index(drop=True)


@cache
def shipped_classifier(profile: str, name: str = "default") -> Classifier:
    """Trained on the seed set ahead of time, because importing scikit-learn takes a second."""
    recipe(profile, name)
    return Classifier.from_json(json.dumps(json.loads(CLASSIFIERS_FILE.read_bytes())[profile][name]))
