"""A small network that says how two translations of a word are related."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import softmax

from termqa.analysis.record import RELATIONS
from termqa.support.arrays import Floats, layers_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
ANSWERS = [*RELATIONS, "misaligned", "other_misaligned"]


@dataclass
class RivalModel:
    features: list[str]
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats
    probes: Floats
    """For each view of the encoder's vectors, a few directions in it. Empty for the model that needs no encoder."""

    @classmethod
    def of(cls, weights: dict[str, Any]) -> "RivalModel":
        return cls(weights["features"], **layers_of(weights))

    def probe(self, views: Floats) -> Floats:
        """Further features, for one comparison or for many."""
        found: Floats = np.einsum("...vd,vdp->...vp", views, self.probes, optimize=views.ndim > 2)
        return found.reshape(*views.shape[:-2], -1)

    def probabilities(self, features: pd.DataFrame) -> pd.DataFrame:
        hidden = np.maximum(features[self.features].to_numpy(np.float32) @ self.hidden + self.hidden_bias, 0)
        return pd.DataFrame(softmax(hidden @ self.output + self.output_bias, axis=1), features.index, ANSWERS)


@cache
def shipped_model(word_profile: str) -> RivalModel:
    return RivalModel.of(json.loads(WEIGHTS_FILE.read_bytes())[word_profile])
