"""Which translations of a term are for one meaning, and how likely a reviewer is to want them unified."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
import pandas as pd

from termqa.analysis.record import RELATIONS, Analysis
from termqa.counting.regrouping import Regrouped
from termqa.decisions.records import MEANING_KINDS, Decision, DecisionKind, Label
from termqa.scoring.ranking import LIKELY, Ranking, traits
from termqa.support.arrays import Ints, roots_of


class Sign(IntEnum):
    """What best explains a translation beside a commoner one."""

    NONE = 0
    RIVAL = 1
    TYPO = 2
    ENGLISH = 3
    FREE_WORDING = 4
    OTHER_MEANING = 5
    FORM = 6
    MISALIGNED = 7
    CONFIRMED = 8
    OTHER_FORMS = 9
    """Of whole segments."""


def meanings(
    analysis: Analysis, regrouped: Regrouped, pairs: pd.DataFrame, decisions: Sequence[Decision], ranking: Ranking
) -> pd.DataFrame:
    """By pair number: its `meaning`, which is the number of the commonest pair that has it, its `chance` and `sign`.

    Each pair follows one commoner pair, or none. It is `doubtful` if it is likely no rival of that one, and then
    `loose` if it is likely a form, a slip of the aligner or for another meaning.
    One that the reviewer has set apart is `apart`.
    """
    order = pairs.sort_values(["valid", "count", "probability"], ascending=False, kind="stable")
    rank = order.groupby("term_id").cumcount().sort_index().to_numpy()
    commonest = order.index.to_series().groupby(order["term_id"]).transform("first").sort_index().to_numpy()
    links = _links(analysis, regrouped, pairs, rank, ranking)

    # Compound nouns, and forms that the reviewer has split off, are rivals of the commonest translation.
    is_judged = analysis.is_word[pairs["term_id"]] & (pairs.index < len(analysis.pairs))
    table = pd.DataFrame({"follows": np.where(is_judged, pairs.index, commonest), "chance": 1.0, "sign": Sign.NONE})
    table = table.assign(doubtful=False, loose=False, apart=False)
    table.loc[links.index, links.columns] = links
    said = _said(regrouped, decisions, rank)
    for rarer, commoner, _ in said[said[:, 2] == 1]:
        table.loc[rarer, ["follows", "chance", "sign", "doubtful", "loose"]] = commoner, 1, Sign.CONFIRMED, False, False

    follows = table["follows"].to_numpy(copy=True)
    # Two sure rivals are compared with each other, whatever a third translation is to them.
    leads = table["doubtful"].to_numpy() & table.index.isin(follows[~table["doubtful"]])
    follows[leads] = table.index[leads]
    for rarer, commoner, _ in said[said[:, 2] == 0]:
        table.loc[[rarer, commoner], "apart"] = True
        if _root(follows, rarer) == _root(follows, commoner):
            follows[rarer] = rarer
    table.loc[follows == table.index, ["chance", "sign", "doubtful", "loose"]] = 1, Sign.NONE, False, False
    return table.assign(meaning=roots_of(follows)).drop(columns="follows")


def _links(analysis: Analysis, regrouped: Regrouped, pairs: pd.DataFrame, rank: Ints, ranking: Ranking) -> pd.DataFrame:
    """For each word's pair that shares its meaning with a commoner one, the one that it `follows`."""
    rivals = analysis.rivals
    ends = regrouped.final[rivals[["pair", "other"]].to_numpy()]
    rarer, commoner = np.take_along_axis(ends, np.argsort(-rank[ends], axis=1), axis=1).T
    valid, is_labelled = pairs["valid"].to_numpy(), (pairs["label"] == Label.VALID).to_numpy()
    shares = rivals[list(RELATIONS)]
    # A label has ruled out that the aligner erred.
    shares = shares.div(shares.sum(axis=1).where(is_labelled[rarer], 1), axis=0)
    rivals = rivals.assign(**{name: shares[name] for name in RELATIONS})
    chance = ranking.chance(traits(rivals, analysis.pairs, analysis.terms))
    is_sure, same = chance >= LIKELY, shares["rival"] + shares["free_wording"]
    doubts = np.column_stack([shares[list(RELATIONS[1:])], 1 - shares.sum(axis=1)])
    signs = np.select([rivals["typo"], rivals["english"]], [Sign.TYPO, Sign.ENGLISH], Sign.RIVAL)
    links = pd.DataFrame(
        {
            "follows": commoner,
            "chance": chance,
            "sign": np.where(is_sure, signs, Sign.FREE_WORDING + doubts.argmax(axis=1)),
            "doubtful": ~is_sure,
            "loose": ~is_sure & (doubts[:, 1:].max(axis=1) >= 0.5),
        }
    ).set_axis(pd.Index(rarer))
    is_one_meaning = is_sure | (same + shares["form"] > shares["other_meaning"]).to_numpy()
    links = links[is_one_meaning & valid[rarer] & valid[commoner] & (rarer != commoner)]
    best: pd.DataFrame = links.iloc[np.lexsort((rank[links["follows"]], links["doubtful"]))]
    return best.loc[~best.index.duplicated()]


def _said(regrouped: Regrouped, decisions: Sequence[Decision], rank: Ints) -> Ints:
    """Rows of a rarer pair, a commoner one, and 1 if the reviewer says that they mean the same."""
    rows = []
    for each in decisions:
        if each.kind in MEANING_KINDS:
            found = {regrouped.matcher.pair(each.term, text) for text in (each.translation, each.value)}
            if len(both := [pair for pair in found if pair is not None]) == 2:
                rows.append([*sorted(both, key=lambda pair: -rank[pair]), each.kind == DecisionKind.SAME_MEANING])
    return np.array(rows, np.int64).reshape(-1, 3)


def _root(follows: Ints, pair: int) -> int:
    while follows[pair] != pair:
        pair = follows[pair]
    return pair
