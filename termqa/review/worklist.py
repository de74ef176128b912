"""Every finding of an analysis, with its status under the reviewer's decisions."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.errors import InputError
from termqa.languages import Language
from termqa.review.conventions import Conventions, keys_of
from termqa.review.decisions import DISMISS, as_cell, from_cell, listed
from termqa.review.findings import KINDS, Kind
from termqa.review.findings.kind import PLACE_COLUMNS, SPANS

if TYPE_CHECKING:
    from termqa.results import Results

OPEN, TO_FIX, ACCEPTED, DISMISSED = STATUSES = ("open", "to-fix", "accepted", "dismissed")
UNRESOLVED = (OPEN, TO_FIX)
NOT_FOUND = "(not found)"
"""Stands for the variant of a segment that lacks the glossary's translation, where no other was aligned."""


class Worklist:
    def __init__(self, results: "Results") -> None:
        self._results = results
        self._language_pair = results.analysis.summary.language_pair
        findings, places, count = [], [], 0
        for kind in KINDS.values():
            own_findings, own_places = self._of_kind(kind, count)
            findings.append(own_findings)
            places.append(own_places)
            count += len(own_findings)
        self.places = pd.concat(places, ignore_index=True)
        """One row per occurrence or segment of a `finding`, which is a number in the index of `findings`."""
        self.findings = pd.concat(findings).sort_values(["priority", "segments"], ascending=False, kind="stable")
        """Without evidence, the most segments to fix first."""
        self._dismiss()

    def select(
        self,
        kinds: Collection[str] = (),
        products: Collection[str] = (),
        statuses: Collection[str] = (),
        search: str = "",
    ) -> pd.DataFrame:
        """Rows of `findings`. An empty filter lets all pass. A finding belongs to every product that it involves."""
        findings, places = self.findings, self.places
        for column, wanted, known in (("kind", listed(kinds), KINDS), ("status", listed(statuses), STATUSES)):
            if unknown := set(wanted) - set(known):
                raise InputError(f"“{min(unknown)}” is not a {column} of finding. Use one of {', '.join(known)}.")
            findings = findings[findings[column].isin(wanted)] if wanted else findings
        if products:
            in_products = self._results.stored.product.isin(listed(products)).to_numpy()[places["segment"]]
            findings = findings[findings.index.isin(places["finding"][in_products])]
        if search := search.strip():
            by_variant = places["finding"][places["variant"].str.contains(search, case=False, regex=False)]
            by_term = findings["term"].str.contains(search, case=False, regex=False)
            findings = findings[by_term | findings.index.isin(by_variant) | (findings["id"] == search)]
        return findings

    def by_id(self, ids: Iterable[str]) -> pd.DataFrame:
        ids = set(listed(ids))
        findings = self.findings[self.findings["id"].isin(ids)]
        if missing := ids - set(findings["id"]):
            raise InputError(f"This analysis has no finding {min(missing)}.")
        return findings

    def counts(self) -> pd.DataFrame:
        """By status, the number of `findings` and of distinct segments `to_fix`."""
        departing = self.places[self.places["departs"]]
        status = self.findings["status"].reindex(departing["finding"]).to_numpy()
        counts = {
            "findings": self.findings["status"].value_counts(),
            "to_fix": departing["segment"].groupby(status).nunique(),
        }
        return pd.DataFrame(counts).reindex(list(STATUSES)).fillna(0).astype(int)

    def variants(self, findings: pd.DataFrame) -> pd.DataFrame:
        """The variants of each `finding`, the most used first: `count`, `departs`, `allowed` and `expected`."""
        places = self.places[self.places["finding"].isin(findings.index)]
        variants = places.groupby(["finding", "variant"], sort=False).agg(
            count=("segment", "size"),
            departs=("departs", "any"),
            allowed=("allowed", "all"),
            expected=("expected", "first"),
        )
        variants = variants.reset_index().replace({"variant": {"": NOT_FOUND}})
        return variants.sort_values(["finding", "count", "variant"], ascending=[True, False, True], ignore_index=True)

    def describe(self, findings: pd.DataFrame) -> pd.DataFrame:
        """Rows of `findings` with their `variants`, the same with counts as `evidence`, and their `difference`."""
        language, variants = self._results.analysis.matcher.language, self.variants(findings)
        compared = set(findings.index[findings["kind"].map(lambda kind: KINDS[kind].of_translations).astype(bool)])
        names: dict[int, dict[str, int]] = {number: {} for number in findings.index}
        differences: dict[int, set[str]] = {number: set() for number in findings.index}
        for number, variant, count, _, _, expected in variants.itertuples(index=False):
            names[number][variant] = count
            if number in compared and expected and variant not in (NOT_FOUND, expected):
                differences[number].add(_difference(language, expected, variant))
        described = {
            "difference": [", ".join(sorted(each)) for each in differences.values()],
            "variants": [as_cell(each) for each in names.values()],
            "evidence": [", ".join(f"{name} ({count})" for name, count in each.items()) for each in names.values()],
        }
        return findings.drop(columns="key").assign(
            **{name: pd.array(cells, "str") for name, cells in described.items()}
        )

    def evidence(self, findings: pd.DataFrame, departing_only: bool = False) -> pd.DataFrame:
        """The segments of findings, in their order and the departing ones first. A span of -1 marks nothing."""
        places = self.places[
            self.places["finding"].isin(findings.index) & (self.places["departs"] | (not departing_only))
        ]
        places = places.assign(rank=findings.index.get_indexer(pd.Index(places["finding"])))
        places = places.sort_values(["rank", "departs", "segment"], ascending=[True, False, True], ignore_index=True)
        segments = self._results.stored.segments.iloc[places["segment"]].set_axis(places.index)
        about = findings[["id", "kind", "term", "status"]].iloc[places["rank"]].set_axis(places.index)
        return pd.concat([about, segments, places.drop(columns="rank")], axis=1)

    def has_new_variant(self, findings: pd.DataFrame, known: dict[int, list[str]]) -> list[int]:
        """The numbers of the findings that have a variant which is neither known nor allowed."""
        same, terms = self._results.analysis.matcher.same, findings["term"].to_dict()
        variants = self.variants(findings)
        variants = variants[~variants["allowed"]]
        return [
            number
            for number, variant in zip(variants["finding"].tolist(), variants["variant"].tolist(), strict=True)
            if variant not in known[number] and not any(same(terms[number], variant, each) for each in known[number])
        ]

    def _of_kind(self, kind: Kind, first_number: int) -> tuple[pd.DataFrame, pd.DataFrame]:
        places = kind.find(self._results)[list(PLACE_COLUMNS)].astype(PLACE_COLUMNS)
        departed = places["group"][places["departs"]]
        places = Conventions(self._results, kind).apply(places)
        places = places[places["group"].isin(departed) | places["group"].isin(places["group"][places["departs"]])]
        _, first, number = np.unique(places["group"], return_index=True, return_inverse=True)
        segment, departs = places["segment"].to_numpy(), places["departs"].to_numpy()
        # A segment counts once, however often it has the term.
        once = pd.Series(number * len(self._results.stored.segments) + segment)
        fixes = departs & ~once.where(departs).duplicated().to_numpy()

        def total(values: np.ndarray) -> np.ndarray:
            return np.bincount(number, values, len(first))

        to_fix, undecided = total(fixes), total(departs & ~places["decided"].to_numpy())
        first[number[departs]] = np.flatnonzero(departs)  # What a finding expects is what its departures should be.
        findings = places.iloc[first][["term", "key", "product", "expected", "note"]].reset_index(drop=True)
        subjects = zip(findings["key"].tolist(), findings["product"].tolist(), strict=True)
        findings = findings.assign(
            id=pd.array([finding_id(kind.id, self._language_pair, *each) for each in subjects], "str"),
            kind=kind.id,
            status=pd.array([OPEN, TO_FIX, ACCEPTED], "str").take(np.select([undecided > 0, to_fix > 0], [0, 1], 2)),
            to_fix=to_fix.astype(int),
            segments=total(~once.duplicated().to_numpy()).astype(int),
            priority=total(fixes * np.where(places["decided"], 1, places["weight"])),
        )
        kept = ["segment", "variant", "expected", "departs", "decided", "allowed", "note", *SPANS]
        order = ["id", "kind", "term", "product", "status", "to_fix", "segments", "expected", "note", "priority", "key"]
        return findings[order].set_axis(findings.index + first_number), places[kept].assign(
            finding=number + first_number
        )

    def _dismiss(self) -> None:
        """A dismissal holds for the variants that the reviewer saw."""
        dismissals = {}
        for kind in KINDS.values():
            own = [each for each in self._results.decisions if each.kind == DISMISS + kind.id]
            for key, each in zip(keys_of(own, kind.fold), own, strict=True):
                dismissals[finding_id(kind.id, self._language_pair, key, each.product)] = each
        findings = self.findings[self.findings["id"].isin(dismissals.keys())]
        decided = dict(zip(findings.index.tolist(), map(dismissals.__getitem__, findings["id"]), strict=True))
        if decided:
            reopened = self.has_new_variant(
                findings, {number: from_cell(each.value) for number, each in decided.items()}
            )
            self.findings.loc[findings.index, "note"] = [each.note for each in decided.values()]
            self.findings.loc[findings.index.difference(pd.Index(reopened)), "status"] = DISMISSED


@lru_cache(maxsize=1 << 18)
def finding_id(kind: str, language_pair: str, key: str, product: str) -> str:
    # The letter keeps a spreadsheet from taking an id for a number.
    return "f" + blake2b("\0".join([kind, language_pair, key, product]).encode(), digest_size=6).hexdigest()


@cache
def _difference(language: Language, one: str, other: str) -> str:
    return language.difference(one, other)
