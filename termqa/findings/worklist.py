"""Every finding of an analysis, with its status under the reviewer's decisions."""

from collections.abc import Collection, Iterable
from functools import cache

import numpy as np
import pandas as pd

from termqa.decisions.records import as_cell, from_cell, listed
from termqa.findings.dismissals import dismissals_by_id
from termqa.findings.kinds import KINDS
from termqa.findings.places import SPANS, Basis, as_places
from termqa.findings.rulings import Rulings
from termqa.findings.status import UNRESOLVED, Status
from termqa.findings.tally import tally
from termqa.languages import Language
from termqa.support.errors import InputError

NOT_FOUND = "(not found)"
"""Stands for the variant of a segment that lacks the glossary's translation, where no other was aligned."""
_SHOWN = ["segment", "variant", "expected", "departs", "decided", "allowed", "note", *SPANS, "finding", "basis"]
_PLACE_COLUMNS = [*_SHOWN, "decision", "forbidden", "key", "context"]


class Worklist:
    def __init__(self, rulings: Rulings) -> None:
        self._counts, self._decisions = rulings.counts, rulings.rules.decisions
        places = _places_in_findings(rulings)
        self.places = places[_PLACE_COLUMNS]
        """One row per occurrence or segment of a `finding`, which is a number in the index of `findings`."""
        findings = tally(places, self._counts.analysis.summary.language_pair)
        self.findings = findings.sort_values(["priority", "segments", "id"], ascending=[False, False, True])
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
        for column, wanted, known in (("kind", listed(kinds), KINDS), ("status", listed(statuses), Status)):
            if unknown := set(wanted) - set(known):
                raise InputError(f"“{min(unknown)}” is not a {column} of finding. Use one of {', '.join(known)}.")
            findings = findings[findings[column].isin(wanted)] if wanted else findings
        if products:
            in_products = self._counts.analysis.product.isin(listed(products)).to_numpy()[places["segment"]]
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
        return pd.DataFrame(counts).reindex(list(Status)).fillna(0).astype(int)

    def variants(self, findings: pd.DataFrame) -> pd.DataFrame:
        """The variants of each `finding`, the commonest first: `count`, `departs`, `allowed` and `expected`."""
        places = self.places[self.places["finding"].isin(findings.index)]
        variants = places.groupby(["finding", "variant"], sort=False).agg(
            count=("segment", "size"),
            departs=("departs", "any"),
            allowed=("allowed", "all"),
        )
        variants = variants.reset_index().replace({"variant": {"": NOT_FOUND}})
        variants["expected"] = findings["expected"].reindex(variants["finding"]).array
        return variants.sort_values(["finding", "count", "variant"], ascending=[True, False, True], ignore_index=True)

    def describe(self, findings: pd.DataFrame) -> pd.DataFrame:
        """Rows of `findings` with their `variants`, the same with counts as `evidence`, and their `difference`."""
        language, variants = self._counts.matcher.language, self.variants(findings)
        compared = set(findings.index[findings["kind"].map(lambda kind: KINDS[kind].of_translations).astype(bool)])
        names: dict[int, dict[str, int]] = {number: {} for number in findings.index}
        differences: dict[int, set[str]] = {number: set() for number in findings.index}
        for number, variant, count, _, _, expected in variants.itertuples(index=False):
            names[number][variant] = count
            usual = expected or next((name for name in names[number] if name != NOT_FOUND), "")
            if number in compared and usual and variant not in (NOT_FOUND, usual):
                differences[number].add(_difference(language, usual, variant))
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
        segments = self._counts.analysis.segments.iloc[places["segment"]].set_axis(places.index)
        about = findings[["id", "kind", "term", "status"]].iloc[places["rank"]].set_axis(places.index)
        added = ["message", "form"]  # Programs that go by position find the other columns where they were.
        return pd.concat([about, segments.drop(columns=added), places[_SHOWN], segments[added]], axis=1)

    def corrections(self, include_open: bool = False) -> pd.DataFrame:
        """The evidence of each place that departs from a preference, or with `include_open` from any ruling."""
        kinds = [kind.id for kind in KINDS.values() if kind.of_translations]
        rows = self.evidence(self.select(kinds, statuses=UNRESOLVED), departing_only=True)
        rows = rows[rows["decided"] | (include_open & (rows["basis"] != Basis.DISPUTED))]
        # A label that is just a term can be in a finding about the term and in one about the segment.
        rows = rows.assign(is_whole=rows["source_start"] < 0).sort_values(["basis", "is_whole"], kind="stable")
        repeats = rows["is_whole"] & rows.assign(variant=rows["variant"].str.lower()).duplicated(["segment", "variant"])
        rows = rows[~repeats].drop_duplicates(["segment", "source_start", "source_end"]).drop(columns="is_whole")
        return rows.sort_values(["segment", "source_start"], ignore_index=True)

    def has_new_variant(self, findings: pd.DataFrame, known: dict[int, list[str]]) -> list[int]:
        """The numbers of the findings that have a variant which is neither known nor allowed."""
        same, terms = self._counts.matcher.same, findings["term"].to_dict()
        variants = self.variants(findings)
        variants = variants[~variants["allowed"]]
        return [
            number
            for number, variant in zip(variants["finding"].tolist(), variants["variant"].tolist(), strict=True)
            if variant not in known[number] and not any(same(terms[number], variant, each) for each in known[number])
        ]

    def _dismiss(self) -> None:
        """A dismissal holds for the variants that the reviewer saw, until a later preference asks for a change."""
        decisions = self._decisions
        dismissals = dismissals_by_id(decisions, set(self._counts.analysis.product.cat.categories))
        findings = self.findings[self.findings["id"].isin(dismissals.keys())]
        if findings.empty:
            return
        departing = self.places[self.places["departs"] & self.places["finding"].isin(findings.index)]
        latest = departing.groupby("finding")["decision"].max().reindex(findings.index, fill_value=-1)
        findings = findings[findings["id"].map(dismissals) > latest]
        own = [decisions[dismissals[id_]] for id_ in findings["id"]]
        seen = {number: from_cell(each.value) for number, each in zip(findings.index, own, strict=True)}
        reopened = pd.Index(self.has_new_variant(findings, seen))
        self.findings.loc[findings.index, "note"] = [each.note for each in own]
        self.findings.loc[findings.index.difference(reopened), "status"] = Status.DISMISSED


def _places_in_findings(rulings: Rulings) -> pd.DataFrame:
    """A finding that decisions have settled stays, so that it can be seen as accepted."""
    found = [as_places(kind.find(rulings)) for kind in KINDS.values()]
    kind = np.repeat(np.arange(len(KINDS)), list(map(len, found)))
    places = pd.concat(found, ignore_index=True)
    group = places["group"] * len(KINDS) + kind
    is_settled = places["flagged"] & (places["allowed"] | (places["basis"] == Basis.LONGER))
    places = places.assign(kind=pd.array(list(KINDS), "str").take(kind), decided=places["basis"] == Basis.PREFERENCE)
    is_kept = group.isin(group[places["departs"] | is_settled])
    return places[is_kept].assign(finding=pd.factorize(group[is_kept], sort=True)[0]).reset_index(drop=True)


@cache
def _difference(language: Language, one: str, other: str) -> str:
    return language.difference(one, other)
