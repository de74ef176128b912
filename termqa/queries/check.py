"""The verdict of a build's check."""

import math
from dataclasses import dataclass
from typing import Any

from termqa.queries.comparison import Baseline, new_findings
from termqa.results import Results
from termqa.support.errors import InputError

_PLACE = ["file", "segment_id", "product", "source", "target", "variant", "expected"]


@dataclass(frozen=True)
class Verdict:
    index: float
    fail_under: float | None
    new_findings: list[dict[Any, Any]]
    """Rows of `Worklist.describe`, each with its departing `places`."""

    @property
    def is_index_too_low(self) -> bool:
        return self.fail_under is not None and self.index < self.fail_under

    @property
    def passed(self) -> bool:
        return not self.new_findings and not self.is_index_too_low


def check(results: Results, baseline: Baseline | None = None, fail_under: float | None = None) -> Verdict:
    if results.analysis.pairs.empty:
        raise InputError("No translation of any term was found, so nothing was checked. Is the target column right?")
    if fail_under is not None and math.isnan(results.index):
        raise InputError("No term was counted twice, so there is no index for --fail-under to test.")
    worklist, findings = results.worklist, new_findings(results, baseline or {})
    described = {row["id"]: {**row, "places": []} for row in worklist.describe(findings).to_dict("records")}
    for place in worklist.evidence(findings, departing_only=True)[["id", *_PLACE]].to_dict("records"):
        described[place.pop("id")]["places"].append(place)
    return Verdict(results.index, fail_under, list(described.values()))
