from pathlib import Path

import pandas as pd
import pytest

import termqa
from termqa.corpus import Corpus

SAMPLES = Path(__file__).parents[2] / "sample_data"


@pytest.fixture(scope="session")
def samples():
    return {
        "ja": termqa.read_corpus([SAMPLES / "larkspur.en-ja.tmx"]),
        "de": termqa.read_corpus([SAMPLES / "larkspur.en-de.csv"]),
    }


@pytest.fixture(scope="session")
def corpus_of():
    def make(rows, target_lang="de", source_lang="en"):
        segments = pd.DataFrame(rows, columns=["source", "target"], dtype="str")
        segments = segments.assign(
            segment_id=[str(n + 1) for n in range(len(rows))],
            file="rows.csv",
            product="Lantern",
            original_source=segments["source"],
            original_target=segments["target"],
        )
        return Corpus(segments, source_lang, target_lang)

    return make
