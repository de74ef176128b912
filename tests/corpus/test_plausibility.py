"""A corpus that is not what it claims is stopped, with the cause."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import termqa

SAMPLES = Path(__file__).parents[2] / "sample_data"


@pytest.fixture(scope="module")
def sides():
    german, japanese = (
        termqa.read_corpus([SAMPLES / name]).segments for name in ("larkspur.en-de.csv", "larkspur.en-ja.tmx")
    )
    return german["source"].to_numpy(), german["target"].to_numpy(), japanese["target"].to_numpy()


@pytest.fixture
def corpus_of(read):
    def make(source, target, **options):
        return read("a.csv", pd.DataFrame({"en": source, "de": target}).to_csv(index=False), **options)

    return make


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda en, de, ja: (en, [de[0], *en[1:]]), "not translated"),
        (lambda en, de, ja: (de, en), "swapped"),
        (lambda en, de, ja: (en, ja), "looks like Japanese, not German"),
        (lambda en, de, ja: ([f"menu.item_{n}" for n in range(len(de))], de), "keys"),
        (lambda en, de, ja: (en, np.roll(de, 1)), "shifted down by one row"),
        (lambda en, de, ja: (en, [*de[:200], *de[201:], de[200]]), "shifted up by one row"),
        (lambda en, de, ja: (en, sorted(de)), "do not seem to belong"),
    ],
)
def test_a_spoiled_corpus_gets_no_score_unless_the_user_insists(sides, corpus_of, spoil, cause):
    with pytest.raises(termqa.ImplausibleInput, match=cause):
        termqa.analyze(corpus_of(*spoil(*sides)))
    termqa.require_plausible(corpus_of(*spoil(*sides), as_is=True))


def test_a_half_translated_catalog_is_ordinary(sides, corpus_of):
    english, german, _ = sides
    corpus = corpus_of(english, np.where(np.arange(len(english)) % 3, english, german))
    assert termqa.require_plausible(corpus) is None


def test_a_glossary_in_another_language_is_refused(write):
    path = write("g.txt", "file name\tファイル名\nprint job\t印刷ジョブ\n")
    with pytest.raises(termqa.InputError, match="language"):
        termqa.read_glossary(path, "de")
    assert len(termqa.read_glossary(path, "de", as_is=True).entries) == 2


def test_a_decisions_file_is_no_glossary(write):
    text = "language_pair,kind,term,translation,product,value,note\nen>de,prefer,file name,,,Dateiname,\n"
    with pytest.raises(termqa.InputError, match="decisions"):
        termqa.read_glossary(write("d.csv", text), "de")
