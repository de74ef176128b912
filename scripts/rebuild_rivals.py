"""Rebuild the models that compare the translations of words, and the classifier's seed set for words.

    python scripts/rebuild_rivals.py CATALOGS

CATALOGS holds the CSV files that word_labels.csv names, which docs/accuracy.md describes.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from fit_rivals import fit_rivals
from rebuild_seed import rounded, write_classifiers, write_json
from word_examples import LABELS_FILE, Examples, examples_of

from termqa import Settings, read_corpus
from termqa.alignment.spans import choose_spans
from termqa.models.encoder import Encoder
from termqa.pipeline import prepare
from termqa.rivals.judging import belief_in_alignment
from termqa.rivals.model import ANSWERS, WEIGHTS_FILE, RivalModel
from termqa.scoring.seed import WORD_SEED_FILE
from termqa.support.cache import Cache

FOLDS = (
    "audacity blender cockpit suite",
    "geany glade godot katello qbittorrent",
    "NetworkManager awx deluge gedit gthumb horizon kicad yast yast-storage",
    "dia epiphany gnome-control-center gnumeric manageiq nautilus rhythmbox util-linux",
)
_FOLD_OF = {product: fold for fold, products in enumerate(FOLDS) for product in products.split()}
_SEED_PAIRS = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("catalogs", type=Path)
    parser.add_argument("--cache", type=Path, help="a file that keeps the models' output between runs")
    parser.add_argument("--held-out", type=Path, help="write here, by product, the models trained without it")
    args = parser.parse_args()
    encoder, cache = Encoder(Settings()), Cache(args.cache)
    examples: dict[str, dict[str, Examples]] = {"vectors": {}, "plain": {}}
    for name in pd.read_csv(LABELS_FILE)["catalog"].unique():
        print(f"Aligning {name}", flush=True)
        prepared = prepare(read_corpus([args.catalogs / f"{name}.csv"]), cache=cache)
        for profile, aligner, used in (("vectors", "hybrid", encoder), ("plain", "statistical", None)):
            spans = choose_spans(prepared.bitext, prepared.terms, Settings(aligner), used, cache)
            examples[profile][name] = examples_of(name, prepared, spans, used)
    rebuild(examples, args.held_out)


def rebuild(examples: dict[str, dict[str, Examples]], held_out_file: Path | None) -> None:
    weights, seeds = {}, []
    held_out = [{"products": products.split()} for products in FOLDS]
    for profile, catalogs in examples.items():
        print(f"Training for {profile}", flush=True)
        weights[profile] = rounded(_fit(catalogs))
        for fold, products in enumerate(FOLDS):
            own = {name for name in catalogs if name.split(".")[0] in products.split()}
            unbiased = _fit({name: each for name, each in catalogs.items() if name not in own})
            held_out[fold][profile] = rounded(unbiased)  # type: ignore[assignment]
            seeds += [_seed(catalogs[name], unbiased).assign(profile=profile) for name in sorted(own)]
    write_json(WEIGHTS_FILE, weights)
    if held_out_file:
        write_json(held_out_file, held_out)
    seed = pd.concat(seeds).groupby("profile").sample(_SEED_PAIRS, random_state=0)
    seed.to_csv(WORD_SEED_FILE, index=False, float_format="%.3g", lineterminator="\n")
    write_classifiers()


def _fit(catalogs: dict[str, Examples]) -> RivalModel:
    rows = pd.concat([each.rows.assign(fold=_FOLD_OF[name.split(".")[0]]) for name, each in catalogs.items()])
    known = (rows["relation"] != "").to_numpy()
    features = pd.concat([each.features for each in catalogs.values()], ignore_index=True)[known]
    views = [each.views for each in catalogs.values() if each.views is not None]
    # What two readings disagree on counts half for each.
    either = np.where(np.arange(len(rows)) % 2, "rival", "free_wording")
    answers = rows["relation"].mask(rows["relation"] == "contested", either)[known].map(ANSWERS.index).to_numpy()
    return fit_rivals(
        features, np.concatenate(views)[known] if views else None, answers, rows["fold"].to_numpy()[known]
    )


def _seed(examples: Examples, model: RivalModel) -> pd.DataFrame:
    rows, features, views = examples
    if views is not None:
        probed = pd.DataFrame(model.probe(views), features.index).add_prefix("probe_")
        features = pd.concat([features, probed], axis=1)
    belief = belief_in_alignment(rows.join(model.probabilities(features)))
    known = rows[(rows["relation"] != "") & (rows["other_rank"] == 0)]
    sides = []
    for side, prefix, wrong in (("pair", "own", "misaligned"), ("other", "other", "other_misaligned")):
        own = known[known["relation"].ne("misaligned") | (side == "pair")].drop_duplicates(side)
        scores = {name: features[f"{prefix}_{name}"] for name in ("mle1", "mle2")}
        sides.append(
            own[[]]
            .assign(valid=own["relation"].ne(wrong).astype(int))
            .join(pd.DataFrame(scores))
            .assign(confidence=own[side].map(belief))
        )
    return pd.concat(sides)


if __name__ == "__main__":
    main()
