"""Which of the spans that statistics have chosen are worth the encoder's time."""

import numpy as np
import pandas as pd

from termqa.support.arrays import Ints

LEAST_CONFIDENCE = 0.08
"""Under this, an occurrence has no clean translation."""
_DOUBTFUL = 0.85
_DOUBTFUL_VARIANT = 0.93
"""A translation that departs from its term's usual one raises an alarm, so it is held to more."""
_WITNESSES = 4


class Disputes:
    """Doubtful occurrences of one term with the same span are one dispute, and the shortest are its witnesses.

    Where the encoder bears out all the witnesses the others follow them, so its work grows slower than the corpus.
    """

    def __init__(self, spans: pd.DataFrame, term: Ints, cost: Ints) -> None:
        """`spans` has the best `key` of each `occurrence`, and its `confidence`. The arrays go by occurrence."""
        spans = spans.assign(term=term[spans["occurrence"]], cost=cost[spans["occurrence"]], answer=_answers(spans))
        uses = spans.groupby(["term", "key"])["key"].transform("size")
        is_usual = 2 * uses > spans.groupby("term")["term"].transform("size")
        spans = spans[spans["confidence"] < np.where(is_usual, _DOUBTFUL, _DOUBTFUL_VARIANT)]
        spans = spans.sort_values("cost", kind="stable").set_index("occurrence")
        disputes = spans.groupby(["term", "key", "answer"])
        self._spans = spans[["answer"]].assign(dispute=disputes.ngroup(), is_witness=disputes.cumcount() < _WITNESSES)

    @property
    def occurrences(self) -> Ints:
        return self._spans.index.to_numpy()

    @property
    def witnesses(self) -> Ints:
        return self.occurrences[self._spans["is_witness"]]

    def settled(self, spans: pd.DataFrame) -> pd.Series:
        """Given the spans once the witnesses are encoded: by occurrence, the confidence of those that follow them."""
        now = spans.assign(new_answer=_answers(spans)).set_index("occurrence")[["new_answer", "confidence"]]
        spans = self._spans.join(now, how="inner")
        stands = spans["answer"] == spans["new_answer"]
        is_borne_out = (stands | ~spans["is_witness"]).groupby(spans["dispute"]).transform("all")
        confidence = spans["confidence"].where(spans["is_witness"]).groupby(spans["dispute"]).transform("mean")
        return confidence[stands & is_borne_out & ~spans["is_witness"]]


def _answers(spans: pd.DataFrame) -> pd.Series:
    return spans["key"].where(spans["confidence"] >= LEAST_CONFIDENCE, 0)
