"""The shipped training set, and the classifiers that it gives before anyone has labelled anything."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pandas as pd

from termqa.analysis.settings import word_profile
from termqa.scoring.validity import Classifier, Recipe
from termqa.support.errors import InputError

SEED_FILE = Path(__file__).with_name("seed.csv")
WORD_SEED_FILE = Path(__file__).with_name("word_seed.csv")
CLASSIFIERS_FILE = Path(__file__).with_name("seed_classifiers.json")

RECIPES = {
    # A rare real variant and an alignment error both have a low MLE1; the aligners' confidence tells them apart.
    "default": Recipe(["mle1", "mle2", "confidence"], components=6, diagonal=False, variance_floor=1e-2),
    "paper": Recipe(["mle1", "mle2"], components=6, diagonal=True, variance_floor=1e-3),
}
CLASSIFIERS = tuple(RECIPES)


def recipe(profile: str, name: str = "default") -> Recipe:
    """For retraining, which starts from the shipped classifier."""
    start = shipped_classifier(profile, name)
    return replace(RECIPES[name], start=start)


@cache
def seed_pairs(profile: str) -> pd.DataFrame:
    """Those of compound nouns, and then those of words."""
    seeds = {False: (SEED_FILE, profile), True: (WORD_SEED_FILE, word_profile(profile))}
    tables = (
        pd.read_csv(file).query("profile == @own", local_dict={"own": own}).assign(is_word=is_word)
        for is_word, (file, own) in seeds.items()
    )
    return pd.concat(tables, ignore_index=True).astype({"valid": bool})


@cache
def shipped_classifier(profile: str, name: str = "default") -> Classifier:
    """Trained on the seed set ahead of time, because importing scikit-learn takes a second."""
    if name not in RECIPES:
        raise InputError(f"The classifier must be one of {', '.join(RECIPES)}, not {name!r}.")
    return Classifier.of(json.loads(CLASSIFIERS_FILE.read_bytes())[profile][name])
