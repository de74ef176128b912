"""The tables of an analysis as a folder of CSV files."""

import json
from dataclasses import asdict
from pathlib import Path

from termqa.export.csv_file import write_csv
from termqa.export.whole_file import drafts, make_folder
from termqa.results import Results


def write_tables(results: Results, folder: str | Path) -> None:
    with drafts(make_folder(folder)) as draft:
        write_csv(results.occurrences, draft / "occurrences.csv")
        write_csv(results.pairs.drop(columns="term_id"), draft / "pairs.csv")
        write_csv(results.terms, draft / "terms.csv")
        write_csv(results.products, draft / "products.csv")
        write_csv(results.findings, draft / "findings.csv")
        record = {**asdict(results.analysis.summary), "classifier_features": results.classifier.features}
        (draft / "analysis.json").write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")
