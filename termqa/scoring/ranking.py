"""The chance that a reviewer will unify two translations of a word, corrected by what this reviewer has decided."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from termqa.analysis.record import RELATIONS, SIGNS
from termqa.analysis.term_kinds import TermKind
from termqa.support.arrays import Floats

LIKELY = 0.25
"""Under this chance a translation is doubtful."""
_CAUTION = 3.0
"""About as many decisions as it takes to move a weight."""
_ROUNDS = 20


@dataclass(frozen=True)
class Ranking:
    weights: dict[str, float] = field(default_factory=dict)
    """Of the `traits`, as changes to the log odds. The shipped ranking has none."""

    def chance(self, traits: pd.DataFrame) -> Floats:
        shift = traits[list(self.weights)].to_numpy(float) @ np.array(list(self.weights.values()))
        chance: Floats = 1 / (1 + np.exp(-traits["odds"].to_numpy() - shift))
        return chance


def traits(rivals: pd.DataFrame, pairs: pd.DataFrame, terms: pd.DataFrame) -> pd.DataFrame:
    """Of rows of `Analysis.rivals`: the shipped model's log `odds`, and what reviewers differ on."""
    pairs, rival = pairs.iloc[rivals["pair"]], rivals["rival"].astype(float).clip(1e-4, 1 - 1e-4)
    kind = terms["kind"].array.take(pairs["term"].to_numpy())
    return pd.DataFrame(
        {
            "odds": np.log(rival / (1 - rival)),
            "any": 1,
            **{name: rivals[name] / (1 - rival) for name in RELATIONS[1:]},
            **{name: rivals[name] for name in SIGNS},
            **{
                each.name.lower(): kind == each
                for each in (TermKind.NOUN, TermKind.VERB, TermKind.ADJECTIVE, TermKind.ADVERB)
            },
            "once": pairs["count"].to_numpy() == 1,
        },
        dtype=float,
    )


def train_ranking(examples: pd.DataFrame) -> Ranking:
    """A logistic regression on top of the `odds`, from `traits` and whether the reviewer `acted`."""
    if examples.empty:
        return Ranking()
    values = examples.drop(columns=["odds", "acted"])
    points, weights = values.to_numpy(), np.zeros(values.shape[1])
    for _ in range(_ROUNDS):
        chance = Ranking(dict(zip(values.columns, weights, strict=True))).chance(examples)
        slope = points.T @ (examples["acted"].to_numpy(float) - chance) - _CAUTION * weights
        weights += np.linalg.solve(points.T * chance * (1 - chance) @ points + _CAUTION * np.eye(len(weights)), slope)
    return Ranking(dict(zip(values.columns, weights.round(4).tolist(), strict=True)))
