"""The verdict of a build's check."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from termqa.findings.places import Basis
from termqa.findings.rulings import Rulings
from termqa.findings.status import UNRESOLVED
from termqa.findings.worklist import Worklist
from termqa.glossary.entries import Glossary
from termqa.queries.baseline import Baseline
from termqa.results import Results
from termqa.support.arrays import Bools
from termqa.support.errors import InputError

_PLACE = ["file", "segment_id", "product", "source", "target", "variant", "expected"]
_WHERE = ["finding", "segment", "source_start"]


@dataclass(frozen=True)
class Verdict:
    index: float
    fail_under: float | None
    new_findings: list[dict[Any, Any]]
    """Rows of `Worklist.describe`, each with the `places` that fail the check."""

    @property
    def is_index_too_low(self) -> bool:
        return self.fail_under is not None and self.index < self.fail_under

    @property
    def passed(self) -> bool:
        return not self.new_findings and not self.is_index_too_low


def check(results: Results, baseline: Baseline | None = None, fail_under: float | None = None) -> Verdict:
    """Fails where a new or changed segment departs, or any departs from a new decision or glossary entry.

    The baseline's segments set the expected translations. Without a baseline every segment is new.
    """
    analysis = results.analysis
    if len(analysis.terms) and not analysis.segments["target"].str.contains(r"\pL\pL|\p{Lo}").any():
        raise InputError("The targets have no words, so nothing was checked. Is the target column right?")
    if fail_under is not None and math.isnan(results.index):
        raise InputError("No compound noun was counted twice, so there is no index for --fail-under to test.")
    worklist, blamed = (
        _blamed(results, baseline) if baseline else (results.worklist, results.worklist.places["departs"])
    )
    findings = worklist.select(statuses=UNRESOLVED, with_those_under=True)
    findings = findings[findings.index.isin(worklist.places["finding"][blamed])]
    findings = findings[~findings["under"].isin(findings["id"])]
    described = {row["id"]: {**row, "places": []} for row in worklist.describe(findings).to_dict("records")}
    places = worklist.evidence(findings, departing_only=True)
    places = places.merge(worklist.places.loc[blamed, _WHERE].drop_duplicates(), on=_WHERE)
    for place in places[["id", *_PLACE]].to_dict("records"):
        described[place.pop("id")]["places"].append(place)
    return Verdict(results.index, fail_under, list(described.values()))


def _blamed(results: Results, baseline: Baseline) -> tuple[Worklist, pd.Series]:
    """The worklist under the baseline's segments, and which of its places fail the check."""
    if baseline.language_pair != (own := results.analysis.summary.language_pair):
        raise InputError(f"The baseline is of {baseline.language_pair}, and these files are of {own}.")
    trusted = baseline.trusts(results.analysis.segments)
    worklist = Worklist(Rulings(results.counts, results.decisions, results.glossary, trusted))
    places = worklist.places
    is_new = ~trusted[places["segment"]] | _breaks_a_new_rule(places, results, baseline)
    return worklist, places["departs"] & is_new


def _breaks_a_new_rule(places: pd.DataFrame, results: Results, baseline: Baseline) -> Bools:
    """The baseline's rules are applied now too, so that a better termqa finds as much under them as under ours."""
    chosen = {each for each in results.decisions if each.chosen}
    if chosen == set(baseline.decisions) and set(results.glossary.entries) == set(baseline.glossary.entries):
        return np.zeros(len(places), bool)
    decisions = [each for each in results.decisions if not each.chosen] + baseline.decisions
    then = Results(results.analysis, decisions, results.classifier, baseline.glossary, results.counts.scratch)
    known = then.rulings.places[then.rulings.places["departs"]]
    is_known = _breaches(places, results.glossary).isin(_breaches(known, baseline.glossary))
    breaks: Bools = (places["basis"] <= Basis.GLOSSARY).to_numpy() & ~is_known
    return breaks


def _breaches(places: pd.DataFrame, glossary: Glossary) -> pd.MultiIndex:
    """What makes a departure the same one. Where the glossary only forbids, the majority's answer is no part of it."""
    approving = [key for key, entry in glossary.by_key.items() if entry.approved]
    is_named = (places["basis"] == Basis.PREFERENCE) | places["key"].isin(approving)
    what = places[["segment", "key", "basis", "forbidden"]].assign(expected=places["expected"].where(is_named, ""))
    return pd.MultiIndex.from_frame(what)
