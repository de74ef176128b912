"""The labelled terms and their scorer, which are kept outside the project (see docs/accuracy.md)."""

import importlib.util
import json
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from termqa.results import Results
from termqa.support.csv_file import write_csv

FIGURES = [
    "span_f", "pair_f", "grouping_f", "alarm_precision", "alarm_recall", "index_error", "terms_found", "non_terms_kept",
]  # fmt: skip


class LabelledTerms:
    def __init__(self, folder: Path, language: str) -> None:
        lines = (folder / f"en-{language}.jsonl").read_text(encoding="utf-8").splitlines()
        self.terms = [json.loads(line) for line in lines]
        self.segment_ids = {str(each["id"]) for term in self.terms for each in term["occurrences"]}
        spec = importlib.util.spec_from_file_location("score", folder / "score.py")
        assert spec and spec.loader
        self.scorer: Any = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.scorer)

    def score(self, results: Results, resamples: int = 0) -> pd.DataFrame:
        """The figures in the first row, then those of each bootstrap sample of the terms."""
        occurrences = results.occurrences
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "occurrences.csv")
            write_csv(occurrences[occurrences["segment_id"].isin(self.segment_ids)], path)
            reported = self.scorer.read_reported(path)
        draws = np.random.default_rng(0).integers(len(self.terms), size=(resamples, len(self.terms)))
        samples = [self.terms, *([self.terms[n] for n in draw] for draw in draws)]
        return pd.DataFrame([self.scorer.score(sample, reported, []) for sample in samples])[FIGURES]
