"""Findings that have one cause. Each of them goes `under` one, which the reviewer settles for all."""

import numpy as np
import pandas as pd

from termqa.findings.kinds import GLOSSARY, OF_TERMS, OF_TRANSLATIONS
from termqa.findings.places import SOURCE_SPAN, Basis
from termqa.findings.status import Status

_SETTLED = (Status.DISMISSED, Status.ACCEPTED)


def nested(findings: pd.DataFrame, places: pd.DataFrame) -> pd.Series:
    """By number, the finding that each of some others goes under. `findings` has the best first.

    “folder name” and the segment “Folder name” go under “folder” if its two translations are what makes them differ.
    """
    comparing = findings[findings["kind"].isin(OF_TRANSLATIONS)]
    comparing = comparing[comparing["status"] != Status.DOUBTFUL]
    places = places[places["finding"].isin(comparing.index) & ~places["doubtful"] & (places["variant"] != "")]
    places = places[places["basis"] != Basis.LONGER]
    places = places.assign(is_long=(places["source_start"] < 0) | places["key"].str.contains(" ", regex=False))
    places = places[["finding", "segment", "departs", "is_long", *SOURCE_SPAN]].assign(
        variant=pd.factorize(places["variant"])[0]
    )
    both = _overlaps(places, places[places["is_long"]])
    # Where the inner word asks for no change, as between its meanings, it is not the cause.
    is_accepted = both["inner"].isin(findings.index[findings["status"] == Status.ACCEPTED])
    links = _explained(
        places, both[(both["departs"] | is_accepted).groupby([both["outer"], both["inner"]]).transform("any")]
    )
    outer, inner = (findings.loc[links[side]].set_axis(links.index) for side in ("outer", "inner"))

    # A longer one leads if the shorter is found nowhere else, or departs only where the longer has been settled.
    is_all, has_all_departures = (_share_inside(places, both, links, only) == 1 for only in (False, True))
    is_excused = outer["status"].isin(_SETTLED) & has_all_departures
    leads = (inner["status"] == Status.OPEN) & (is_excused | is_all)
    follows = ~leads & (outer["status"] == Status.OPEN) & (outer["kind"] != GLOSSARY.id) & inner["kind"].isin(OF_TERMS)
    upward = pd.concat(
        [links[leads].set_axis(["under", "finding"], axis=1), links[follows].set_axis(["finding", "under"], axis=1)]
    )
    upward = upward.iloc[np.argsort(findings.index.get_indexer(pd.Index(upward["under"])), kind="stable")]
    return _to_the_top(upward.drop_duplicates("finding").set_index("finding")["under"])


def _overlaps(places: pd.DataFrame, outer: pd.DataFrame) -> pd.DataFrame:
    """Each `outer` place beside each `inner` one that lies in it."""
    inner = places[places["source_start"] >= 0].reset_index(names="place").rename(columns={"finding": "inner"})
    both = outer.rename(columns={"finding": "outer"}).merge(inner, on="segment", suffixes=("_outer", ""))
    before, after = both["source_start"] - both["source_start_outer"], both["source_end_outer"] - both["source_end"]
    return both[(both["source_start_outer"] < 0) | ((before >= 0) & (after >= 0) & (before + after > 0))]


def _explained(places: pd.DataFrame, both: pd.DataFrame) -> pd.DataFrame:
    """The `outer` findings whose other variants all differ from the commonest in the variant of an `inner` one."""
    sizes = places[places["finding"].isin(both["outer"])].groupby(["finding", "variant"]).size()
    variants = sizes.sort_values(ascending=False, kind="stable").reset_index()
    commonest = variants.drop_duplicates("finding").set_index("finding")["variant"]
    seen = both[["outer", "inner", "variant_outer", "variant"]].drop_duplicates()
    is_usual = seen["variant_outer"] == seen["outer"].map(commonest)
    is_as_usual = is_usual.groupby([seen["outer"], seen["inner"], seen["variant"]]).transform("any")
    others = seen[~is_as_usual & is_usual.groupby([seen["outer"], seen["inner"]]).transform("any")]
    links = others.groupby(["outer", "inner"])["variant_outer"].nunique().reset_index()
    is_whole = links["variant_outer"] + 1 == links["outer"].map(variants["finding"].value_counts())
    return links.loc[is_whole, ["outer", "inner"]]


def _share_inside(places: pd.DataFrame, both: pd.DataFrame, links: pd.DataFrame, departing_only: bool) -> pd.Series:
    """For each link, the share of the inner finding's places that lie in the outer's."""
    places, both = (table[table["departs"] | (not departing_only)] for table in (places, both))
    inside = both.groupby(["outer", "inner"])["place"].nunique().reindex(pd.MultiIndex.from_frame(links))
    return inside.set_axis(links.index) / links["inner"].map(places["finding"].value_counts())


def _to_the_top(under: pd.Series) -> pd.Series:
    """Findings that lead back to themselves stand on their own."""
    top = under
    for _ in range(len(under).bit_length()):
        top = top.map(top).fillna(top).astype(int)
    return top[~top.isin(under.index)]
