"""Tables as CSV, and a check's verdict as JSON."""

import json
import math
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from termqa.corpus import Corpus
from termqa.queries.check import Verdict
from termqa.queries.comparison import Comparison
from termqa.results import Results
from termqa.support.csv_file import write_csv
from termqa.support.whole_file import drafts, make_folder, whole_file


def write_tables(results: Results, folder: str | Path) -> None:
    with drafts(make_folder(folder)) as draft:
        write_csv(results.occurrences, draft / "occurrences.csv")
        write_csv(results.pairs.drop(columns="term_id"), draft / "pairs.csv")
        write_csv(results.terms, draft / "terms.csv")
        write_csv(results.products, draft / "products.csv")
        write_csv(results.findings, draft / "findings.csv")
        record = {**asdict(results.analysis.summary), "classifier_features": results.classifier.features}
        (draft / "analysis.json").write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")


def write_segments(corpus: Corpus, target: str | Path | TextIO) -> None:
    write_csv(corpus.segments[["segment_id", "file", "product", "source", "target"]], target)


def write_comparison(comparison: Comparison, folder: str | Path) -> None:
    with drafts(make_folder(folder)) as draft:
        write_csv(comparison.findings, draft / "finding-changes.csv")
        write_csv(comparison.products, draft / "product-changes.csv")


def write_verdict(verdict: Verdict, path: str | Path) -> None:
    record = {
        "passed": verdict.passed,
        "index": None if math.isnan(verdict.index) else verdict.index,
        "fail_under": verdict.fail_under,
        "new_findings": verdict.new_findings,
    }
    with whole_file(path) as draft:
        draft.write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")
