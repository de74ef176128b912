"""Rebuild the span rankers and the validity classifier's seed set from the labels.

    python scripts/rebuild_seed.py FOLDER

FOLDER holds en-ja.csv, en-de.csv and en-ru.csv, which docs/accuracy.md describes.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from fit_ranker import fit_ranker
from seed_corpus import SeedCorpus
from seed_labels import read_labels

from termqa.alignment.ranker import FEATURES, WEIGHTS_FILE
from termqa.analysis.settings import Settings
from termqa.corpus import read_corpus
from termqa.models.encoder import Encoder
from termqa.scoring.seed import CLASSIFIERS_FILE, RECIPES, SEED_FILE, seed_pairs
from termqa.scoring.validity import train
from termqa.support.cache import Cache

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

LANGUAGES = ("ja", "de", "ru")
HELD_OUT_FILE = Path(__file__).parents[1] / "benchmarks" / "held_out_rankers.json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, help="a file that keeps the models' output between runs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        rebuild(list(_seed_corpora(args.folder, Cache(args.cache or Path(scratch, "cache")))))


def rebuild(corpora: list[SeedCorpus]) -> None:
    weights, seeds = {}, []
    held_out: dict[str, dict[str, object]] = {language: {} for language in LANGUAGES}
    for profile, features in FEATURES.items():
        print(f"Training for {profile}", flush=True)
        tables = [
            corpus.candidates(profile).assign(language=corpus.language, part=n) for n, corpus in enumerate(corpora)
        ]
        candidates = pd.concat(tables, ignore_index=True)
        candidates["example"] = candidates.groupby(["part", "occurrence"]).ngroup()
        weights[profile] = rounded(fit_ranker(candidates, features))
        for language in LANGUAGES:
            # A ranker is surer of what it was trained on than of a user's corpus.
            unbiased = fit_ranker(candidates[candidates["language"] != language], features)
            if profile in ("statistical", "hybrid"):
                held_out[language][profile] = rounded(unbiased)
            seeds += [
                corpus.pairs(profile, unbiased).assign(profile=profile, language=language)
                for corpus in corpora
                if corpus.language == language
            ]
    write_json(WEIGHTS_FILE, weights)
    write_json(HELD_OUT_FILE, held_out)
    seed = pd.concat(seeds).astype({"valid": int})[["profile", "language", "valid", *RECIPES["default"].features]]
    seed.to_csv(SEED_FILE, index=False, float_format="%.3g", lineterminator="\n")
    write_classifiers()


def write_classifiers() -> None:
    classifiers = {
        profile: {name: asdict(train(seed_pairs(profile), recipe)) for name, recipe in RECIPES.items()}
        for profile in FEATURES
    }
    write_json(CLASSIFIERS_FILE, classifiers)


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, separators=(",", ":")) + "\n", encoding="utf-8")


def _seed_corpora(folder: Path, cache: Cache) -> Iterator[SeedCorpus]:
    """Each corpus whole, and cut down to its labelled segments to stand for a small file."""
    encoder = Encoder(Settings())
    for language in LANGUAGES:
        print(f"Aligning en-{language}.csv", flush=True)
        corpus, labels = read_corpus([folder / f"en-{language}.csv"]), read_labels(language)
        yield SeedCorpus(corpus, labels, encoder, cache)
        labelled = corpus.segments[corpus.segments["segment_id"].isin({segment for segment, _ in labels})]
        yield SeedCorpus(replace(corpus, segments=labelled.reset_index(drop=True)), labels, encoder, cache)


def rounded(model: "DataclassInstance") -> dict[str, object]:
    return {
        name: values if name == "features" else np.asarray(values, float).round(4).tolist()
        for name, values in asdict(model).items()
    }


if __name__ == "__main__":
    main()
