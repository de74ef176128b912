"""A small network that turns the features of an occurrence's candidate spans into probabilities."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from termqa.alignment.evidence import EVIDENCE, LINK_EVIDENCE
from termqa.alignment.features import SHAPE, SUPPORT, softmax_within
from termqa.support.arrays import Floats, layers_of

WEIGHTS_FILE = Path(__file__).with_name("ranker_weights.json")

_ROWS_AT_ONCE = 1 << 16

_STATISTICAL = [f"statistical_{name}" for name in EVIDENCE]
_EMBEDDING = [f"embedding_{name}" for name in EVIDENCE]
_LINKS = [f"embedding_{name}" for name in LINK_EVIDENCE]
FEATURES = {
    profile: SHAPE + SUPPORT + evidence
    for profile, evidence in {
        "statistical": _STATISTICAL,
        "embedding": _EMBEDDING,
        "hybrid": _STATISTICAL + _EMBEDDING,
        "embedding-links": _LINKS,
        "hybrid-links": _STATISTICAL + _LINKS,
    }.items()
}


@dataclass
class Ranker:
    features: list[str]
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    direct: Floats
    nothing: Floats
    """The score of the answer that the target has no clean translation."""

    @classmethod
    def of(cls, weights: dict[str, Any]) -> "Ranker":
        return cls(weights["features"], **layers_of(weights))

    def probabilities(self, candidates: pd.DataFrame) -> Floats:
        scores = np.empty(len(candidates), np.float32)
        for start in range(0, len(candidates), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            values = candidates.iloc[rows][self.features].to_numpy(np.float32)
            scores[rows] = np.tanh(values @ self.hidden + self.hidden_bias) @ self.output + values @ self.direct
        return softmax_within(scores, candidates["occurrence"].to_numpy(), float(self.nothing))


@cache
def shipped_ranker(profile: str) -> Ranker:
    return Ranker.of(json.loads(WEIGHTS_FILE.read_bytes())[profile])
