"""What the encoder says of two translations: how alike their English words are in context, and they themselves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from termqa.rivals.uses import Uses
from termqa.support.arrays import Floats
from termqa.support.progress import Progress

if TYPE_CHECKING:
    from termqa.models.encoder import Encoded, Encoder

STAGE = "Comparing meanings"
LIKENESS = [
    "source_best", "source_nearest", "source_mean", "source_gap", "target_best", "target_mean",
    "own_fit", "other_fit", "own_source_fit", "own_target_fit",
]  # fmt: skip
_PASSAGES_PER_STEP = 400


class Compared(NamedTuple):
    likeness: list[float]
    """As in `LIKENESS`."""
    views: Floats
    """The sum of the two mean vectors and their distance in each dimension, for the source and then the target."""


def encode(uses: Uses, witnesses: pd.DataFrame, encoder: "Encoder", progress: Progress) -> Floats:
    """For each of some `Uses.witnesses`, the unit vectors of its source and of its target words."""
    bitext = uses.bitext
    passage = bitext.passage_of(witnesses["word"].to_numpy())
    starts = witnesses[["word", "first"]].to_numpy() - bitext.passages[passage][:, ::2]
    stops = starts + witnesses[["words", "length"]].to_numpy()
    rows = pd.Series(passage).groupby(passage).indices
    order = sorted(set(passage.tolist()), key=lambda each: (bitext.sizes[each], each))
    steps = [order[start : start + _PASSAGES_PER_STEP] for start in range(0, len(order), _PASSAGES_PER_STEP)]
    groups = ([side for each in step for side in bitext.sides(each)] for step in steps)
    vectors = np.zeros((len(witnesses), 2, encoder.dimensions), np.float16)
    for done, (step, encoded) in enumerate(zip(steps, encoder.encode(groups), strict=True)):
        progress(STAGE, done / len(steps))
        for number, each in enumerate(step):
            for row in rows[each]:
                vectors[row] = list(map(_mean, encoded[2 * number : 2 * number + 2], starts[row], stops[row]))
    return vectors


def compare(compared: pd.DataFrame, witnesses: pd.DataFrame, vectors: Floats) -> Iterator[Compared]:
    """For each row of some `Uses.compared`. One use that is like the other's shows more than a mean does."""
    rows = witnesses.groupby("pair").indices
    for pair, other in compared[["pair", "other"]].to_numpy().tolist():
        (source, target), (its_source, its_target) = (
            vectors[rows[each]].astype(np.float32).swapaxes(0, 1) for each in (pair, other)
        )
        sources, targets, uses = source @ its_source.T, target @ its_target.T, len(its_source)
        usual = ((its_source @ its_source.T).sum() - uses) / (uses * (uses - 1)) if uses > 1 else sources.mean()
        means = [each.mean(axis=0) for each in (source, its_source, target, its_target)]
        likeness = [
            *(sources.max(), sources.max(axis=1).mean(), sources.mean(), sources.mean() - usual),
            *(targets.max(), targets.mean()),
            *(np.vdot(source, target) / len(source), np.vdot(its_source, its_target) / uses),
            *(means[0] @ means[3], means[1] @ means[2]),
        ]
        views = [means[0] + means[1], abs(means[0] - means[1]), means[2] + means[3], abs(means[2] - means[3])]
        yield Compared(likeness, np.array(views))


def _mean(encoded: "Encoded", start: int, stop: int) -> Floats:
    total: Floats = encoded.vectors[(encoded.words >= start) & (encoded.words < stop)].sum(axis=0)
    return total / (np.linalg.norm(total) or 1)
