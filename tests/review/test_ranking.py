"""Orders that can be checked by hand."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import termqa
from termqa.scoring.validity import Mixture


def with_probabilities(review, probabilities):
    """Results in which each named translation has a probability of being valid, and the others 0.999."""
    # Two equal bells at 0 and 1 make the posterior the logistic function of the confidence less a half.
    classifier = termqa.Classifier(["confidence"], *(Mixture(0.5, [1], [[mean]], [[[1]]]) for mean in (1, 0)))
    pairs = review.analysis.pairs
    wanted = pairs["translation"].map(probabilities).fillna(0.999)
    analysis = replace(review.analysis, pairs=pairs.assign(confidence=0.5 + np.log(wanted / (1 - wanted))))
    return termqa.Results(analysis, classifier=classifier)


def uses(term, translation, times):
    return [("A", f"[{term}] {n} {translation}", f"[{translation}] {n} {term}") for n in range(times)]


def priorities(results):
    return dict(zip(results.worklist.findings["term"], results.worklist.findings["priority"].round(2), strict=True))


def test_the_queue_asks_first_about_doubtful_frequent_pairs_with_a_rival():
    pairs = pd.DataFrame(
        [
            ("sure", 0, 15, 0.99, ""),  # 0.01 × 2 = 0.02
            ("doubtful and rare", 0, 1, 0.4, ""),  # 0.4 × 1 = 0.4
            ("labelled", 0, 15, 0.5, "valid"),
            ("doubtful and frequent", 0, 15, 0.7, ""),  # 0.3 × 2 = 0.6
            ("without a rival", 1, 15, 0.5, ""),  # 0.5 × 2 × 0.3 = 0.3
        ],
        columns=["translation", "term_id", "count", "probability", "label"],
    )
    queue = termqa.annotation_queue(pairs)["translation"].tolist()
    assert queue == ["doubtful and frequent", "doubtful and rare", "without a rival", "sure"]


def test_two_sure_departures_come_before_three_doubtful_ones(open_rows):
    rows = uses("file name", "Dateiname", 4) + uses("file name", "Dateititel", 3)
    rows += uses("print job", "Druckauftrag", 3) + uses("print job", "Druckjob", 2)
    results = with_probabilities(open_rows(rows), {"Dateititel": 0.6})
    assert list(priorities(results).items()) == [("print job", 2), ("file name", 1.8)]
    assert results.terms["term"].tolist() == ["print job", "file name"]


def test_a_phrase_with_two_targets_comes_before_a_word(open_rows):
    rows = [("A", "Open", target) for target in ["Öffnen"] * 3 + ["Offen"] * 2]
    rows += [("A", "Try again", target) for target in ["Wiederholen"] * 2 + ["Erneut versuchen"]]
    assert list(priorities(open_rows(rows).results).items()) == [("Try again", 0.55), ("Open", 0.5)]


def test_three_shared_translations_weigh_less_than_one_variant(open_rows):
    rows = uses("input file", "Quelldatei", 4) + uses("output file", "Quelldatei", 3)
    rows += uses("print job", "Druckauftrag", 2) + uses("print job", "Druckjob", 1)
    results = with_probabilities(open_rows(rows), {})
    assert list(priorities(results).items()) == [("print job", 1), ("Quelldatei", 0.75)]


@pytest.mark.parametrize(("probability", "terms"), [(0.91, ["Quelldatei"]), (0.89, [])])
def test_only_sure_pairs_share_a_translation(open_rows, probability, terms):
    review = open_rows(uses("input file", "Quelldatei", 2) + uses("output file", "Quelldatei", 1))
    assert list(priorities(with_probabilities(review, {"Quelldatei": probability}))) == terms


@pytest.mark.parametrize(("of_drive", "terms"), [("Laufwerk", ["Plattenname"]), ("Platte", [])])
def test_words_that_the_corpus_translates_alike_may_share_a_translation(open_rows, of_drive, terms):
    rows = [("A", "[disk name]", "[Plattenname]"), ("A", "[drive name]", "[Plattenname]")]
    rows += [("A", "Eject the disk", "Platte auswerfen"), ("A", "Check the drive", f"{of_drive} prüfen")]
    assert open_rows(rows).results.worklist.select(["shared-translation"])["term"].tolist() == terms
