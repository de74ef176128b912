"""From the places that the kinds have found to one row for each finding."""

from functools import lru_cache
from hashlib import blake2b

import numpy as np
import pandas as pd

from termqa.findings.status import Status

_COLUMNS = [
    "id",
    "kind",
    "term",
    "product",
    "status",
    "to_fix",
    "segments",
    "expected",
    "note",
    "priority",
    "key",
    "chance",
]


@lru_cache(maxsize=1 << 18)
def finding_id(kind: str, language_pair: str, key: str, product: str) -> str:
    # The letter keeps a spreadsheet from taking an id for a number.
    # Brazil's findings are known by the ids of plain Portuguese.
    subject = [kind, language_pair.removesuffix("-BR"), key, product]
    return "f" + blake2b("\0".join(subject).encode(), digest_size=6).hexdigest()


def tally(places: pd.DataFrame, language_pair: str) -> pd.DataFrame:
    """Indexed by the `finding` of the places."""
    findings = _representative_places(places)[["kind", "term", "key", "product", "expected", "note"]]
    subjects = zip(*(findings[name].tolist() for name in ("kind", "key", "product")), strict=True)
    ids = pd.array([finding_id(kind, language_pair, key, product) for kind, key, product in subjects], "str")

    def total(rows: pd.DataFrame, values: pd.Series | None = None) -> np.ndarray:
        return np.bincount(findings.index.get_indexer(pd.Index(rows["finding"])), values, len(findings))

    # A segment counts once, however often it has the term.
    places = places[["finding", "segment", "departs", "decided", "share", "weight", "real", "doubtful"]]
    departing = places[places["departs"]]
    fixes = departing.drop_duplicates(["finding", "segment"])
    to_fix = np.ceil(total(fixes, fixes["share"]).round(6)).astype(int)
    undecided = total(departing[~departing["decided"]])
    weights = (departing["weight"] * departing["real"]).mask(departing["decided"], 1)
    statuses = {
        Status.DOUBTFUL: total(departing[departing["doubtful"]]) > 0,
        Status.OPEN: undecided > 0,
        Status.TO_FIX: to_fix > 0,
    }
    return findings.assign(
        id=ids,
        status=np.select(list(statuses.values()), list(statuses), Status.ACCEPTED),
        chance=weights.groupby(departing["finding"]).max().reindex(findings.index, fill_value=0).round(2),
        to_fix=to_fix,
        segments=total(places.drop_duplicates(["finding", "segment"])),
        priority=total(fixes, fixes["share"] * fixes["weight"].mask(fixes["decided"], 1)).round(6),
    )[_COLUMNS].astype({"status": "str"})


def _representative_places(places: pd.DataFrame) -> pd.DataFrame:
    """One for each finding, which expects what its departures should say, the undecided ones first."""
    distinct = places[["finding", "departs", "decided", "expected"]].drop_duplicates()
    distinct["is_unruled"] = distinct["expected"] == ""
    order = ["finding", "departs", "decided", "is_unruled", "expected"]
    first = distinct.sort_values(order, ascending=[True, False, True, True, True]).drop_duplicates("finding")
    return places.loc[first.index].set_index("finding").rename_axis(None)
