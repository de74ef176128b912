"""From the places that a kind has found to one row for each finding."""

from functools import lru_cache
from hashlib import blake2b

import numpy as np
import pandas as pd

from termqa.findings.kind import FindingKind
from termqa.findings.status import Status

_COLUMNS = ["id", "kind", "term", "product", "status", "to_fix", "segments", "expected", "note", "priority", "key"]


@lru_cache(maxsize=1 << 18)
def finding_id(kind: str, language_pair: str, key: str, product: str) -> str:
    # The letter keeps a spreadsheet from taking an id for a number.
    return "f" + blake2b("\0".join([kind, language_pair, key, product]).encode(), digest_size=6).hexdigest()


def tally(places: pd.DataFrame, kind: FindingKind, language_pair: str) -> pd.DataFrame:
    """Indexed by the `finding` of the places."""
    findings = _representative_places(places)[["term", "key", "product", "expected", "note"]]
    subjects = zip(findings["key"].tolist(), findings["product"].tolist(), strict=True)
    ids = pd.array([finding_id(kind.id, language_pair, key, product) for key, product in subjects], "str")

    def by_finding(values: pd.Series) -> pd.Series:
        return values.groupby(places["finding"]).sum().reindex(findings.index, fill_value=0)

    # A segment counts once, however often it has the term.
    departing = places[places["departs"]]
    fixes = departing.drop_duplicates(["finding", "segment"])
    to_fix = by_finding(fixes["departs"])
    undecided = by_finding(~departing["decided"])
    weights = fixes["weight"].mask(fixes["decided"], 1)
    return findings.assign(
        id=ids,
        kind=kind.id,
        status=np.select([undecided > 0, to_fix > 0], [Status.OPEN, Status.TO_FIX], Status.ACCEPTED),
        to_fix=to_fix,
        segments=by_finding(~places.duplicated(["finding", "segment"])),
        priority=np.bincount(findings.index.get_indexer(pd.Index(fixes["finding"])), weights, len(findings)),
    )[_COLUMNS].astype({"status": "str"})


def _representative_places(places: pd.DataFrame) -> pd.DataFrame:
    """A place for each finding. It is one that departs, if any does, since a finding expects what those should say."""
    departing = places[places["departs"]].drop_duplicates("finding", keep="last")
    chosen = pd.concat([departing, places.drop_duplicates("finding")]).drop_duplicates("finding")
    return chosen.set_index("finding").sort_index().rename_axis(None)
