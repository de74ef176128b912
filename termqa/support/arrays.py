"""Array types and helpers that the stages share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]
Keys = NDArray[np.uint64]


def positions_within(sizes: Ints) -> Ints:
    """Count from 0 within each of consecutive groups: sizes 2 and 3 give 0 1 0 1 2."""
    positions: Ints = np.arange(sizes.sum()) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return positions


def roots_of(parents: Ints) -> Ints:
    """Where each position ends up if it follows its parent, which at the end is itself: 0 0 1 3 gives 0 0 0 3."""
    while (parents != parents[parents]).any():
        parents = parents[parents]
    return parents


def layers_of(weights: dict[str, Any]) -> dict[str, Floats]:
    """The arrays of a stored network: all its entries but the names of its `features`."""
    return {name: np.array(values, np.float32) for name, values in weights.items() if name != "features"}
