"""What has changed since an earlier analysis."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from termqa.findings.status import UNRESOLVED, Status
from termqa.results import Results
from termqa.support.arrays import Bools
from termqa.support.errors import InputError


class Change(StrEnum):
    NEW = "new"
    STILL_OPEN = "still open"
    FIXED = "fixed"
    NOT_DELIVERED = "not delivered"


_DEPARTURE = ["key", "product", "source", "target"]


@dataclass(frozen=True)
class Comparison:
    before: Results
    after: Results
    changes: pd.DataFrame
    """Rows of `Worklist.findings`, with `change`, and whether each `is_earlier`: a row of `before`, not of `after`."""
    products: pd.DataFrame
    """`product`, its index `before` and `after`, and the `change`, the worst first."""

    @cached_property
    def findings(self) -> pd.DataFrame:
        """`changes` with their evidence. `describe` is quicker where only some are shown."""
        return pd.concat([self.describe(self.of(change)) for change in Change], ignore_index=True).drop(
            columns="is_earlier"
        )

    def of(self, change: str) -> pd.DataFrame:
        return self.changes[self.changes["change"] == change]

    def describe(self, changes: pd.DataFrame) -> pd.DataFrame:
        """Rows of `changes` as from `Worklist.describe`."""
        owners = ((self.after, ~changes["is_earlier"]), (self.before, changes["is_earlier"]))
        return pd.concat([owner.worklist.describe(changes[own]) for owner, own in owners])


def compare(before: Results, after: Results) -> Comparison:
    pairs = [results.analysis.summary.language_pair for results in (before, after)]
    if pairs[0] != pairs[1]:
        raise InputError(f"These analyses are of different language pairs, {pairs[0]} and {pairs[1]}.")
    earlier, later = (each.worklist.select(statuses=UNRESOLVED) for each in (before, after))
    was, now = _departures(before, earlier), _departures(after, later)
    # A decision or an absent product can move a departure into a finding of another kind.
    now["was_there"] = _among(now, was, _DEPARTURE)
    was["is_there"] = _among(was, now, ["key", "product"])
    was["is_unchanged"] = _among(was, after.analysis.segments, ["product", "source", "target"])
    was["is_delivered"] = was["product"].isin(after.products["product"])

    is_new = later.index.isin(_new_findings(before, after, later)) & ~_by_finding(now["was_there"], now, later, "all")
    later = later.assign(change=np.where(is_new, Change.NEW, Change.STILL_OPEN), is_earlier=False)
    changes = pd.concat([later, _ended(before, after, earlier, was)])[["change", *earlier.columns, "is_earlier"]]

    products = pd.DataFrame({"before": _indices(before), "after": _indices(after)}).rename_axis("product").reset_index()
    products["change"] = products["after"] - products["before"]
    return Comparison(before, after, changes, products.sort_values(["change", "product"], ignore_index=True))


def _new_findings(before: Results, after: Results, later: pd.DataFrame) -> list[int]:
    """Those that the earlier analysis lacks, or that have a variant which it lacks."""
    earlier = before.worklist.findings
    variants = before.worklist.variants(earlier).join(earlier["id"], on="finding")
    seen: dict[str, list[str]] = {}
    for id_, variant in zip(variants["id"].tolist(), variants["variant"].tolist(), strict=True):
        seen.setdefault(id_, []).append(variant)
    known = {number: seen[id_] for number, id_ in zip(later.index, later["id"], strict=True) if id_ in seen}
    return [*later.index.difference(pd.Index(known)), *after.worklist.has_new_variant(later.loc[list(known)], known)]


def _ended(before: Results, after: Results, earlier: pd.DataFrame, was: pd.DataFrame) -> pd.DataFrame:
    """The findings that the later analysis lacks. One is fixed only if its segments show that."""
    still_there = after.worklist.select(statuses=[*UNRESOLVED, Status.DISMISSED], with_those_under=True)["id"]
    ended = earlier[~earlier["id"].isin(still_there)]
    involved = before.worklist.evidence(ended)
    has_all_products = _by_finding(involved["product"].isin(after.products["product"]), involved, ended, "all")
    is_carried = _by_finding(was["is_there"], was, ended, "any")
    is_undelivered = _by_finding(~was["is_delivered"], was, ended, "any")
    # An open finding is also fixed by changing its other segments, which may be what was not delivered.
    is_unfixed = _by_finding(was["is_unchanged"] & was["decided"], was, ended, "any")
    is_unfixed |= _by_finding(was["is_unchanged"], was, ended, "any") & ~has_all_products
    # Other counts can make a word's finding doubtful, though nobody has touched it.
    is_untouched = pd.Series(_among(involved, after.analysis.segments, ["product", "source", "target"]))
    is_unfixed |= _by_finding(is_untouched, involved, ended, "all")
    change = np.select(
        [is_unfixed & ~is_carried, is_undelivered], [Change.STILL_OPEN, Change.NOT_DELIVERED], Change.FIXED
    )
    return ended.assign(change=change, is_earlier=True)[is_undelivered | ~is_carried]


def _departures(results: Results, findings: pd.DataFrame) -> pd.DataFrame:
    places = results.worklist.evidence(findings, departing_only=True)
    return places.assign(key=results.worklist.findings["key"].reindex(places["finding"]).array)


def _among(ours: pd.DataFrame, theirs: pd.DataFrame, columns: list[str]) -> Bools:
    def joined(table: pd.DataFrame) -> pa.Array:
        texts = (pa.array(table[name], pa.large_string()) for name in columns)
        return pc.binary_join_element_wise(*texts, pa.scalar("\0", pa.large_string()))

    found: Bools = np.asarray(pc.is_in(joined(ours), joined(theirs)))
    return found


def _by_finding(marked: pd.Series, places: pd.DataFrame, findings: pd.DataFrame, how: str) -> Bools:
    return marked.groupby(places["finding"]).agg(how).reindex(findings.index, fill_value=False).to_numpy(bool, True)


def _indices(results: Results) -> pd.Series:
    return results.products.set_index("product")["index"]
