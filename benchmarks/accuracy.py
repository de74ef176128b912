"""Print the accuracy figures of docs/accuracy.md.

python benchmarks/accuracy.py CORPORA LABELS
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pandas as pd
from labelled import FIGURES, LabelledTerms

from termqa import Results, Settings, analyze, read_corpus
from termqa.alignment.ranker import Ranker
from termqa.corpus import Corpus
from termqa.scoring.seed import RECIPES, seed_pairs, shipped_classifier
from termqa.scoring.validity import train
from termqa.support.cache import Cache

LANGUAGES = ("ja", "de", "ru")
DEFAULTS = "Defaults"
RESAMPLES = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of en-ja.csv, en-de.csv and en-ru.csv")
    parser.add_argument("labels", type=Path, help="the folder of the labelled terms and score.py")
    parser.add_argument("--cache", type=Path, help="a file that keeps the models' output between runs")
    args = parser.parse_args()
    scores: dict[str, dict[str, pd.DataFrame]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        cache = Cache(args.cache or Path(scratch, "cache"))
        for language in LANGUAGES:
            labelled = LabelledTerms(args.labels, language)
            for row, results in _runs(read_corpus([args.corpora / f"en-{language}.csv"]), labelled, cache):
                scores.setdefault(row, {})[language] = labelled.score(results, RESAMPLES if row == DEFAULTS else 0)
    means = {row: pd.concat(by_language.values()).groupby(level=0).mean() for row, by_language in scores.items()}
    _print_table({**scores[DEFAULTS], "Mean": means[DEFAULTS]})
    _print_table({row: figures.head(1) for row, figures in means.items()})


def _runs(corpus: Corpus, labelled: LabelledTerms, cache: Cache) -> Iterator[tuple[str, Results]]:
    hybrid = analyze(corpus, cache=cache)
    yield DEFAULTS, Results(hybrid)
    yield "The paper's classifier", Results(hybrid, classifier=shipped_classifier("hybrid", "paper"))
    for aligner in ("statistical", "embedding"):
        yield f"`--aligner {aligner}`", Results(analyze(corpus, Settings(aligner), cache=cache))

    weights = json.loads(Path(__file__).with_name("held_out_rankers.json").read_bytes())[corpus.target_lang]
    unseen = analyze(corpus, cache=cache, ranker=lambda profile: Ranker.of(weights[profile]))
    seed = seed_pairs("hybrid")
    classifier = train(seed[seed["language"] != corpus.target_lang], RECIPES["default"])
    yield "Trained without the scored language", Results(unseen, classifier=classifier)

    rows = corpus.segments[corpus.segments["segment_id"].isin(labelled.segment_ids)]
    small = replace(corpus, segments=rows.reset_index(drop=True))
    yield "Labelled rows only", Results(analyze(small, cache=cache))
    other = Settings(encoder="google-bert/bert-base-multilingual-cased", layer=8)
    yield "Labelled rows only, mBERT layer 8", Results(analyze(small, other, cache=cache))


def _print_table(rows: dict[str, pd.DataFrame]) -> None:
    print("| | " + " | ".join(figure.replace("_", " ") for figure in FIGURES) + " |")
    print("|---" * (len(FIGURES) + 1) + "|")
    for name, samples in rows.items():
        print(f"| {name} | " + " | ".join(_cell(samples[figure]) for figure in FIGURES) + " |")
    print()


def _cell(samples: pd.Series) -> str:
    digits = 1 if samples.name == "index_error" else 3
    low, high = samples.iloc[1:].quantile([0.025, 0.975])
    interval = f" ({low:.{min(digits, 2)}f}–{high:.{min(digits, 2)}f})" if len(samples) > 1 else ""
    return f"{samples.iloc[0]:.{digits}f}{interval}"


if __name__ == "__main__":
    main()
