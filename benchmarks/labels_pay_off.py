"""Simulate a truthful reviewer, and plot the errors left against the number of labels.

    python benchmarks/labels_pay_off.py CORPORA LABELS PLOT.html

The pairs are those of the labelled terms. Errors are counted on the pairs not yet labelled, after retraining.
"""

import argparse
from pathlib import Path

import pandas as pd
import plotly.express as px
from accuracy import LANGUAGES
from labelled import LabelledTerms

from termqa import Results, analyze, read_corpus
from termqa.queries.annotation_queue import annotation_queue
from termqa.scoring.seed import recipe, seed_pairs
from termqa.scoring.training import train_with_labels
from termqa.scoring.validity import Classifier
from termqa.support.cache import Cache

STEP, STEPS, RANDOM_ORDERS = 10, 8, 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("corpora", "labels", "plot"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--cache", type=Path, help="a file that keeps the models' output between runs")
    args = parser.parse_args()
    runs = []
    for language in LANGUAGES:
        results = Results(analyze(read_corpus([args.corpora / f"en-{language}.csv"]), cache=Cache(args.cache)))
        pairs = _judged_pairs(results, LabelledTerms(args.labels, language))
        print(f"{language}: {len(pairs)} pairs")
        runs.append(_simulate(pairs, None).assign(order="queue", language=language))
        runs += [_simulate(pairs, seed).assign(order="random", language=language) for seed in range(RANDOM_ORDERS)]
    table = pd.concat(runs).groupby(["order", "labels", "language"]).mean().groupby(["order", "labels"]).sum()
    print(table.unstack("order").round(1))
    figure = px.line(table.reset_index(), "labels", "errors", color="order", markers=True, range_y=[0, None])
    figure.update_layout(xaxis_title="Labels per language", yaxis_title="Errors on unlabelled pairs, all languages")
    figure.write_html(args.plot)


def _judged_pairs(results: Results, labelled: LabelledTerms) -> pd.DataFrame:
    """A pair is `truth`fully valid if at least half of its labelled occurrences have a right span."""
    fold = labelled.scorer.fold
    right = {
        (str(each["id"]), fold(each["source_text"])): set(map(fold, each["spans"]))
        for term in labelled.terms
        if term["is_term"]
        for each in term["occurrences"]
    }
    aligned = results.analysis.occurrences.query("pair >= 0")
    rows = results.describe(aligned.assign(valid=True, recounted=False))
    verdicts = pd.Series(
        [
            fold(target) in spans if (spans := right.get((segment, fold(source)))) is not None else None
            for segment, source, target in rows[["segment_id", "source_text", "target_text"]].to_numpy()
        ],
        aligned["pair"],
        dtype=float,
    )
    truth = verdicts.dropna().groupby(level=0).mean() >= 0.5
    return results.pairs.join(results.analysis.pairs["confidence"]).join(truth.rename("truth"), how="inner")


def _simulate(pairs: pd.DataFrame, seed: int | None) -> pd.DataFrame:
    shipped_is_wrong = pairs["valid"] != pairs["truth"]
    pairs, rows = pairs.copy(), []
    for step in range(STEPS + 1):
        waiting = pairs["label"] == ""
        answered = pairs.assign(valid=pairs["truth"], own=True, is_word=False)[~waiting]
        examples = pd.concat([seed_pairs("hybrid").assign(own=False), answered], ignore_index=True)
        pairs["probability"] = train_with_labels(examples, recipe("hybrid")).posterior(pairs)
        wrong = (pairs["probability"] >= Classifier.THRESHOLD) != pairs["truth"]
        rows.append((step * STEP, wrong[waiting].sum(), shipped_is_wrong[waiting].sum()))
        order = annotation_queue(pairs) if seed is None else pairs[waiting].sample(frac=1, random_state=seed)
        pairs.loc[order.index[:STEP], "label"] = "answered"
    return pd.DataFrame(rows, columns=["labels", "errors", "errors without retraining"])


if __name__ == "__main__":
    main()
