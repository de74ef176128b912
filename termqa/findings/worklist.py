"""Every finding of an analysis, with its status under the reviewer's decisions."""

from collections.abc import Collection, Iterable
from functools import cache

import numpy as np
import pandas as pd

from termqa.decisions.records import as_cell, from_cell, listed
from termqa.findings.alike import alike
from termqa.findings.causes import nested
from termqa.findings.dismissals import dismissals_by_id
from termqa.findings.kinds import KINDS, OF_TERMS, OF_TRANSLATIONS
from termqa.findings.places import SPANS, Basis, as_places
from termqa.findings.reasons import reasons
from termqa.findings.rulings import Rulings
from termqa.findings.status import UNRESOLVED, Status
from termqa.findings.tally import tally
from termqa.languages import Language
from termqa.support.errors import InputError

NOT_FOUND = "(not found)"
"""Stands for the variant of a segment that lacks the glossary's translation, where no other was aligned."""
_SHOWN = ["segment", "variant", "expected", "departs", "decided", "allowed", "note", *SPANS, "finding", "basis"]
_PLACE_COLUMNS = [*_SHOWN, "decision", "forbidden", "key", "context", "doubtful", "sign", "weight"]


class Worklist:
    def __init__(self, rulings: Rulings) -> None:
        self._counts, self._decisions = rulings.counts, rulings.rules.decisions
        places = _places_in_findings(rulings)
        self.places = places[_PLACE_COLUMNS]
        """One row per occurrence or segment of a `finding`, which is a number in the index of `findings`."""
        findings = tally(places, self._counts.analysis.summary.language_pair)
        order = {"chance": False, "priority": False, "segments": False, "id": True}
        self.findings = findings.sort_values(list(order), ascending=list(order.values()))
        """Without evidence, the likeliest first. One that has the cause of another has that one's id as `under`."""
        self._dismiss()
        self._gather_by_cause()

    def select(
        self,
        kinds: Collection[str] = (),
        products: Collection[str] = (),
        statuses: Collection[str] = (),
        search: str = "",
        with_those_under: bool = False,
    ) -> pd.DataFrame:
        """Rows of `findings`. An empty filter lets all pass. A finding belongs to every product that it involves.

        One that is under another is left out, unless a filter finds it and not that other.
        """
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
        above = self._above.reindex(findings.index)
        is_listed = above.isna() | with_those_under
        if kinds or products or search:
            is_listed |= above.map(self.findings["status"]).isin(UNRESOLVED) & ~above.isin(findings.index)
        return findings[is_listed]

    def under(self, findings: pd.DataFrame) -> pd.DataFrame:
        """The findings that have the cause of one of these."""
        return self.findings[self._above.reindex(self.findings.index).isin(findings.index)]

    def with_alike(self, findings: pd.DataFrame) -> pd.DataFrame:
        """Also those under them that are about other words, and so need decisions of their own."""
        numbers = self._leaders.index[self._leaders.isin(findings.index)]
        return self.findings[self.findings.index.isin([*findings.index, *numbers])]

    def answers(self, finding: int, variant: str) -> dict[int, str]:
        """By number, the variant that each finding of `with_alike` has for a variant of the first."""
        found = ((number, its.get(variant)) for number, its in self._alike.get(finding, {}).items())
        return {finding: variant} | {number: answer for number, answer in found if answer}

    def by_id(self, ids: Iterable[str]) -> pd.DataFrame:
        ids = set(listed(ids))
        findings = self.findings[self.findings["id"].isin(ids)]
        if missing := ids - set(findings["id"]):
            raise InputError(f"This analysis has no finding {min(missing)}.")
        return findings

    def counts(self) -> pd.DataFrame:
        """By status, the number of `findings` and of distinct segments `to_fix`."""
        on_top = self.select()
        departing = self.places[self.places["departs"]]
        status = self.with_alike(on_top)["status"].reindex(departing["finding"]).to_numpy()
        counts = {
            "findings": on_top["status"].value_counts(),
            "to_fix": departing["segment"].groupby(status).nunique(),
        }
        return pd.DataFrame(counts).reindex(list(Status)).fillna(0).astype(int)

    def variants(self, findings: pd.DataFrame) -> pd.DataFrame:
        """Each `finding`'s variants, the commonest first: `count`, `departs`, `allowed`, `expected` and `doubtful`."""
        places = self.places[self.places["finding"].isin(findings.index)]
        variants = places.groupby(["finding", "variant"], sort=False).agg(
            count=("segment", "size"),
            departs=("departs", "any"),
            allowed=("allowed", "all"),
            doubtful=("doubtful", "all"),
        )
        variants = variants.reset_index().replace({"variant": {"": NOT_FOUND}})
        variants["expected"] = findings["expected"].reindex(variants["finding"]).array
        variants["doubtful"] = variants.pop("doubtful")
        order = {"finding": True, "doubtful": True, "count": False, "variant": True}
        return variants.sort_values(list(order), ascending=list(order.values()), ignore_index=True)

    def describe(self, findings: pd.DataFrame) -> pd.DataFrame:
        """Rows of `findings` with their `variants`, the same with counts as `evidence`, `difference` and `reason`."""
        language, variants = self._counts.matcher.language, self.variants(findings)
        compared = set(findings.index[findings["kind"].isin(OF_TRANSLATIONS)])
        names: dict[int, dict[str, int]] = {number: {} for number in findings.index}
        differences: dict[int, set[str]] = {number: set() for number in findings.index}
        for number, variant, count, departs, _, expected, doubtful in variants.itertuples(index=False):
            if doubtful and not departs:
                continue
            names[number][variant] = count
            usual = expected or next((name for name in names[number] if name != NOT_FOUND), "")
            if number in compared and usual and variant not in (NOT_FOUND, usual):
                differences[number].add(_difference(language, usual, variant))
        described = {
            "difference": [", ".join(sorted(each)) for each in differences.values()],
            "variants": [as_cell(each) for each in names.values()],
            "evidence": [", ".join(f"{name} ({count})" for name, count in each.items()) for each in names.values()],
        }
        added = findings[["chance", "under"]].assign(reason=pd.array(reasons(findings, self.places), "str"))
        table = pd.DataFrame(described, findings.index, dtype="str")
        return pd.concat([findings.drop(columns=["key", "chance", "under"]), table, added], axis=1)

    def evidence(self, findings: pd.DataFrame, departing_only: bool = False) -> pd.DataFrame:
        """The segments of findings, in their order and the departing ones first. A span of -1 marks nothing."""
        rank = pd.Series(np.arange(len(findings)), findings.index)
        leaders = self._leaders[~self._leaders.index.isin(findings.index)]
        rank = pd.concat([rank, leaders.map(rank).dropna().astype(int)])
        places = self.places[self.places["finding"].isin(rank.index) & (self.places["departs"] | (not departing_only))]
        places = places.assign(rank=places["finding"].map(rank))
        places = places.sort_values(["rank", "departs", "segment"], ascending=[True, False, True], ignore_index=True)
        segments = self._counts.analysis.segments.iloc[places["segment"]].set_axis(places.index)
        about = findings[["id", "kind", "term", "status"]].iloc[places["rank"]].set_axis(places.index)
        about["term"] = self.findings["term"].reindex(places["finding"]).array
        added = ["message", "form"]  # Programs that go by position find the other columns where they were.
        return pd.concat(
            [about, segments.drop(columns=added), places[_SHOWN], segments[added], places["doubtful"]], axis=1
        )

    def corrections(self, include_open: bool = False) -> pd.DataFrame:
        """The evidence of each place that departs from a preference, or with `include_open` from any ruling."""
        rows = self.evidence(self.select(OF_TRANSLATIONS, statuses=UNRESOLVED), departing_only=True)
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
        variants = variants[~variants["allowed"] & ~variants["doubtful"]]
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

    def _gather_by_cause(self) -> None:
        findings, analysis = self.findings, self._counts.analysis
        under = nested(findings, self.places)
        is_word = findings["term"].isin(analysis.terms["term"][analysis.is_word]) & findings["kind"].isin(OF_TERMS)
        words = findings[is_word & (findings["status"] != Status.DOUBTFUL) & ~findings.index.isin(under.index)]
        self._alike = alike(words, self.places, self._counts.matcher.language)
        leaders = self._leaders = pd.Series(
            {number: leader for leader, its in self._alike.items() for number in its}, dtype=int
        )
        under = self._above = pd.concat([under.map(leaders).fillna(under).astype(int), leaders])
        findings["under"] = under.map(findings["id"]).reindex(findings.index, fill_value="").astype("str")
        # Those under a finding are settled with it.
        status = under.map(findings["status"])
        findings.update(status[~status.isin(UNRESOLVED)].rename("status").to_frame())
        more = findings.loc[leaders.index, ["to_fix", "segments", "priority"]].groupby(leaders).sum()
        findings.loc[more.index, more.columns] += more


def _places_in_findings(rulings: Rulings) -> pd.DataFrame:
    """A finding that decisions have settled stays, so that it can be seen as accepted."""
    found = [as_places(kind.find(rulings)) for kind in KINDS.values()]
    kind = np.repeat(np.arange(len(KINDS)), list(map(len, found)))
    places = pd.concat(found, ignore_index=True)
    group = places["group"] * len(KINDS) + kind
    is_settled = places["flagged"] & (places["allowed"] | (places["basis"] == Basis.LONGER))
    is_firm = group.isin(group[places["departs"] | is_settled])
    places = places.assign(
        kind=pd.array(list(KINDS), "str").take(kind),
        decided=(places["basis"] == Basis.PREFERENCE) & ~places["doubtful"],
        # In a finding that has nothing else, the doubtful places are the question.
        departs=places["departs"] | (places["doubtful"] & ~is_firm),
    )
    is_kept = is_firm | group.isin(group[places["doubtful"]])
    return places[is_kept].assign(finding=pd.factorize(group[is_kept], sort=True)[0]).reset_index(drop=True)


@cache
def _difference(language: Language, one: str, other: str) -> str:
    return language.difference(one, other)
