"""Tables as CSV, and a check's verdict as JSON."""

import json
import math
from dataclasses import asdict
from pathlib import Path
from typing import TextIO

from termqa.corpus import Corpus
from termqa.queries import baseline
from termqa.queries.check import Verdict
from termqa.queries.comparison import Comparison
from termqa.results import Results
from termqa.support.csv_file import header_mark, write_csv
from termqa.support.whole_file import drafts, make_folder, require_replaceable, whole_file

_MARKS = {
    "occurrences.csv": header_mark("segment_id", "file", "product", "term"),
    "pairs.csv": header_mark("term", "translation", "count"),
    "terms.csv": header_mark("term", "index"),
    "products.csv": header_mark("product", "index"),
    "findings.csv": header_mark("id", "kind", "term"),
    "analysis.json": '"language_pair"',
    baseline.FILE: '"termqa_baseline"',
}


def tables_folder(folder: str | Path) -> Path:
    """Make the folder, and refuse it if `write_tables` would replace files of the user's own."""
    for name, mark in _MARKS.items():
        require_replaceable(Path(folder, name), mark)
    return make_folder(folder)


def write_tables(results: Results, folder: str | Path) -> None:
    with drafts(tables_folder(folder)) as draft:
        (draft / baseline.FILE).write_bytes(baseline.Baseline.of(results).as_text().encode())
        write_csv(results.occurrences, draft / "occurrences.csv")
        write_csv(results.pairs.drop(columns="term_id"), draft / "pairs.csv")
        write_csv(results.terms, draft / "terms.csv")
        write_csv(results.products, draft / "products.csv")
        write_csv(results.findings, draft / "findings.csv")
        record = {**asdict(results.analysis.summary), "classifier_features": results.classifier.features}
        (draft / "analysis.json").write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")


def write_segments(corpus: Corpus, target: str | Path | TextIO) -> None:
    if isinstance(target, str | Path):
        require_replaceable(target, header_mark("segment_id", "file", "product", "source"))
    write_csv(corpus.segments[["segment_id", "file", "product", "source", "target"]], target)


def write_comparison(comparison: Comparison, folder: str | Path) -> None:
    require_replaceable(Path(folder, "finding-changes.csv"), header_mark("change", "id"))
    require_replaceable(Path(folder, "product-changes.csv"), header_mark("product", "before"))
    with drafts(make_folder(folder)) as draft:
        write_csv(comparison.findings, draft / "finding-changes.csv")
        write_csv(comparison.products, draft / "product-changes.csv")


def write_verdict(verdict: Verdict, path: str | Path) -> None:
    require_replaceable(path, '"passed"')
    record = {
        "passed": verdict.passed,
        "index": None if math.isnan(verdict.index) else verdict.index,
        "fail_under": verdict.fail_under,
        "new_findings": verdict.new_findings,
    }
    with whole_file(path) as draft:
        draft.write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")
