import numpy as np
import pandas as pd
import pytest

from termqa import Results, analyze
from termqa.alignment import spans as span_choice
from termqa.alignment.disputes import Disputes
from termqa.support.cache import Cache


def spans_of(keys, confidences):
    return pd.DataFrame({"occurrence": range(len(keys)), "key": np.array(keys, np.uint64), "confidence": confidences})


@pytest.fixture
def disputes():
    """Six doubtful uses of one span, the last being the shortest."""
    return Disputes(spans_of([7] * 6, 0.5), np.zeros(6, int), np.arange(6)[::-1])


def test_a_variant_is_held_to_more_than_the_usual_translation():
    spans = spans_of([7, 7, 7, 8, 9], [0.9, 0.9, 0.8, 0.9, 0.99])
    assert sorted(Disputes(spans, np.zeros(5, int), np.ones(5, int)).occurrences) == [2, 3]


def test_the_rest_follow_witnesses_that_the_encoder_bears_out(disputes):
    assert disputes.witnesses.tolist() == [5, 4, 3, 2]
    settled = disputes.settled(spans_of([7] * 6, [0.5, 0.5, 0.8, 0.8, 1, 1]))
    assert settled.to_dict() == pytest.approx({0: 0.9, 1: 0.9})


@pytest.mark.parametrize(("key", "confidence"), [(8, 0.9), (7, 0.01)])
def test_one_overturned_witness_sends_all_to_the_encoder(disputes, key, confidence):
    assert disputes.settled(spans_of([7] * 5 + [key], [0.9] * 5 + [confidence])).empty


def test_an_occurrence_that_has_changed_its_mind_follows_nobody(disputes):
    assert disputes.settled(spans_of([8] + [7] * 5, 0.9)).index.tolist() == [1]


@pytest.mark.model
def test_a_dispute_that_recurs_is_counted_in_full_but_encoded_a_few_times(corpus_of, monkeypatch):
    monkeypatch.setattr(span_choice, "_SMALL_CORPUS_WORDS", 0)
    monkeypatch.setattr("termqa.alignment.disputes._DOUBTFUL", 1.1)
    stored = []

    class Watched(Cache):
        def put(self, entries):
            stored.append(len(entries))

    rows = [(f"The file name {n} is wrong.", f"Der Dateiname {n} ist falsch.") for n in range(40)]
    rows += [("The file is wrong.", "Die Datei ist falsch."), ("The name is wrong.", "Der Name ist falsch.")]
    pairs = Results(analyze(corpus_of(rows), cache=Watched())).pairs.query("kind == 'compound noun'")
    assert pairs[["term", "translation", "count"]].to_numpy().tolist() == [["file name", "Dateiname", 40]]
    _, *encoded, _ = stored  # The tags come first, and the words' meanings last.
    assert sum(encoded) == 4


@pytest.mark.parametrize(("target", "translations"), [("Dateiname", ["Dateiname"]), ("%s", [])])
@pytest.mark.model
def test_a_large_corpus_may_have_nothing_to_dispute(corpus_of, monkeypatch, target, translations):
    monkeypatch.setattr(span_choice, "_SMALL_CORPUS_WORDS", 0)
    monkeypatch.setattr("termqa.alignment.disputes._DOUBTFUL", 0)
    analysis = analyze(corpus_of([("The file name", target), ("A file name", target)]))
    assert Results(analysis).pairs.query("kind == 'compound noun'")["translation"].tolist() == translations
