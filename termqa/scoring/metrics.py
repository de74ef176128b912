"""Precision, recall and F of the valid pairs (section 4.3)."""

from typing import NamedTuple

from termqa.support.arrays import Bools


class Metrics(NamedTuple):
    precision: float
    recall: float
    f: float


def measure(accepted: Bools, valid: Bools) -> Metrics:
    right, claimed, true = int((accepted & valid).sum()), int(accepted.sum()), int(valid.sum())
    return Metrics(right / max(claimed, 1), right / max(true, 1), 2 * right / max(claimed + true, 1))
