"""The tables of an analysis as a folder of CSV files."""

import json
from dataclasses import asdict
from pathlib import Path

from termqa.export.csv_file import write_csv
from termqa.results import Results


def write_tables(results: Results, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_csv(results.occurrences, folder / "occurrences.csv")
    write_csv(results.pairs.drop(columns="term_id"), folder / "pairs.csv")
    write_csv(results.terms, folder / "terms.csv")
    write_csv(results.products, folder / "products.csv")
    record = {**asdict(results.analysis.summary), "classifier_features": results.classifier.features}
    (folder / "analysis.json").write_text(json.dumps(record, indent=1, ensure_ascii=False), encoding="utf-8")
