"""What has changed since an earlier analysis, or since the findings.csv of one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from termqa.corpus.single_file import records
from termqa.decisions.records import from_cell
from termqa.findings.status import UNRESOLVED, Status
from termqa.results import Results
from termqa.support.csv_file import restore
from termqa.support.errors import InputError


class Change(StrEnum):
    NEW = "new"
    STILL_OPEN = "still open"
    FIXED = "fixed"
    GONE = "gone"


Baseline = Mapping[str, list[str] | None]
"""The variants of each known finding, by id. None where they were not recorded."""


@dataclass(frozen=True)
class Comparison:
    before: Results
    after: Results
    changes: pd.DataFrame
    """Rows of either's `Worklist.findings`, with `change`. One is "gone" where the products that it was in are."""
    products: pd.DataFrame
    """`product`, its index `before` and `after`, and the `change`, the worst first."""

    @cached_property
    def findings(self) -> pd.DataFrame:
        """`changes` with their evidence. `describe` is quicker where only some are shown."""
        described = [self.describe(change) for change in Change]
        return pd.concat(described, ignore_index=True)

    def of(self, change: str) -> pd.DataFrame:
        return self.changes[self.changes["change"] == change]

    def describe(self, change: str, limit: int | None = None) -> pd.DataFrame:
        owner = self.before if change in (Change.FIXED, Change.GONE) else self.after
        return owner.worklist.describe(self.of(change).iloc[:limit])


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
    earlier = before.worklist.findings
    new = new_findings(after, _baseline_of(before))
    remaining = after.worklist.select(statuses=UNRESOLVED)
    remaining = remaining.assign(change=np.where(remaining.index.isin(new.index), Change.NEW, Change.STILL_OPEN))

    still_there = after.worklist.select(statuses=[*UNRESOLVED, Status.DISMISSED])["id"]
    ended = earlier[earlier["status"].isin(UNRESOLVED) & ~earlier["id"].isin(still_there)]
    departures = before.worklist.evidence(ended, departing_only=True)
    checked_again = departures["finding"][departures["product"].isin(after.products["product"])]
    ended = ended.assign(change=np.where(ended.index.isin(checked_again), Change.FIXED, Change.GONE))
    changes = pd.concat([remaining, ended])[["change", *earlier.columns]]

    products = pd.DataFrame({"before": _indices(before), "after": _indices(after)}).rename_axis("product").reset_index()
    products["change"] = products["after"] - products["before"]
    return Comparison(before, after, changes, products.sort_values(["change", "product"], ignore_index=True))


def _baseline_of(results: Results) -> Baseline:
    findings = results.worklist.findings
    variants = results.worklist.variants(findings).join(findings["id"], on="finding")
    baseline: dict[str, list[str]] = {}
    for id_, variant in zip(variants["id"].tolist(), variants["variant"].tolist(), strict=True):
        baseline.setdefault(id_, []).append(variant)
    return baseline


def _indices(results: Results) -> pd.Series:
    return results.products.set_index("product")["index"]
