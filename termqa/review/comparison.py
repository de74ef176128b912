"""What has changed since an earlier analysis, or since the findings.csv of one."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from termqa.corpus.single_file import records
from termqa.errors import InputError
from termqa.export.csv_file import restore
from termqa.results import Results
from termqa.review.decisions import from_cell
from termqa.review.worklist import DISMISSED, UNRESOLVED

NEW, STILL_OPEN, FIXED, GONE = CHANGES = ("new", "still open", "fixed", "gone")
Baseline = dict[str, list[str] | None]
"""The variants of each known finding, by id. None where they were not recorded."""


@dataclass(frozen=True)
class Comparison:
    findings: pd.DataFrame
    """As from `Worklist.describe`, with `change`. A finding is "gone" where the products that it was in are."""
    products: pd.DataFrame
    """`product`, its index `before` and `after`, and the `change`, the worst first."""


def read_baseline(path: str | Path) -> Baseline:
    rows = (cells for _, cells in records(path, ["id", "kind", "status"], "a table of findings"))
    return {row["id"].strip(): from_cell(restore(row["variants"])) if "variants" in row else None for row in rows}


def new_findings(results: Results, baseline: Baseline) -> pd.DataFrame:
    """The open and to-fix findings that the baseline lacks, or that have a variant which it lacks."""
    worklist = results.worklist
    findings = worklist.select(statuses=UNRESOLVED)
    known = {
        number: seen for number, id_ in zip(findings.index, findings["id"], strict=True) if (seen := baseline.get(id_))
    }
    grown = worklist.has_new_variant(findings.loc[list(known)], known)
    return findings[~findings["id"].isin(baseline.keys()) | findings.index.isin(grown)]


def compare(before: Results, after: Results) -> Comparison:
    pairs = [results.analysis.summary.language_pair for results in (before, after)]
    if pairs[0] != pairs[1]:
        raise InputError(f"These analyses are of different language pairs, {pairs[0]} and {pairs[1]}.")
    earlier = before.findings
    new = new_findings(after, dict(zip(earlier["id"], map(from_cell, earlier["variants"]), strict=True)))
    remaining = after.worklist.describe(after.worklist.select(statuses=UNRESOLVED))
    remaining["change"] = np.where(remaining.index.isin(new.index), NEW, STILL_OPEN)

    still_there = after.worklist.select(statuses=[*UNRESOLVED, DISMISSED])["id"]
    ended = earlier[earlier["status"].isin(UNRESOLVED) & ~earlier["id"].isin(still_there)]
    departures = before.worklist.evidence(ended, departing_only=True)
    checked_again = departures["finding"][departures["product"].isin(after.products["product"])]
    ended = ended.assign(change=np.where(ended.index.isin(checked_again), FIXED, GONE))
    findings = pd.concat([remaining, ended]).sort_values(
        "change", key=lambda column: column.map(CHANGES.index), kind="stable"
    )

    products = pd.DataFrame({"before": _indices(before), "after": _indices(after)}).rename_axis("product").reset_index()
    products["change"] = products["after"] - products["before"]
    columns = ["change", *earlier.columns]
    return Comparison(
        findings[columns].reset_index(drop=True), products.sort_values(["change", "product"], ignore_index=True)
    )


def _indices(results: Results) -> pd.Series:
    return results.products.set_index("product")["index"]
