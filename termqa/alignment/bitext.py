"""Segments as pairs of word runs, and the matrices that aligners fill for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from termqa.languages.words import Words
from termqa.support.arrays import Bools, Floats, Ints

_COMFORTABLE_PASSAGE = 30
_LONGEST_PASSAGE = 160
_SENTENCE_ENDS = frozenset(".!?。！？")

Passage = tuple[int, int, int, int]
"""First word and stop word in the source, then in the target."""


@dataclass
class Bitext:
    source: Words
    target: Words
    passages: Ints
    """One row per `Passage`, in text order. They cover every source word."""

    @classmethod
    def of(cls, source: Words, target: Words) -> "Bitext":
        """Cut long segments into passages, since the cost of aligning grows with the square of the length."""
        whole = zip(source.bounds[:-1], source.bounds[1:], target.bounds[:-1], target.bounds[1:], strict=True)
        starts = _sentence_starts(source), _sentence_starts(target)
        return cls(source, target, np.array([part for text in whole for part in _cut(text, *starts)], np.int64))

    @cached_property
    def sizes(self) -> Ints:
        """The words of each passage, on both sides."""
        sizes: Ints = (self.passages[:, 1::2] - self.passages[:, ::2]).sum(axis=1)
        return sizes

    def sides(self, passage: int) -> tuple[list[str], list[str]]:
        s0, s1, t0, t1 = self.passages[passage].tolist()
        return self.source.spelled(s0, s1), self.target.spelled(t0, t1)

    def passage_of(self, source_word: Ints) -> Ints:
        return np.searchsorted(self.passages[:, 1], source_word, side="right")

    def passages_with(self, source_words: Ints) -> Bools:
        return np.isin(np.arange(len(self.passages)), self.passage_of(source_words))


class Alignment(NamedTuple):
    """A source-by-target matrix of each kind per passage, laid end to end."""

    offsets: Ints
    """Where each passage's matrix begins."""
    forward: Floats
    """The probability that a target word comes from a source word."""
    backward: Floats
    """The probability that a source word comes from a target word."""
    strength: Floats
    """How alike the two words are, whatever else the passage offers."""
    links: Bools

    @classmethod
    def empty(cls, passages: Ints, wanted: Bools) -> "Alignment":
        """Room for the matrices of the wanted passages."""
        offsets = cell_offsets(passages, wanted)
        forward, backward, strength = np.zeros((3, offsets[-1]), np.float32)
        return cls(offsets, forward, backward, strength, np.zeros(offsets[-1], bool))


def cell_offsets(passages: Ints, wanted: Bools) -> Ints:
    cells = np.where(wanted, (passages[:, 1] - passages[:, 0]) * (passages[:, 3] - passages[:, 2]), 0)
    return np.concatenate([[0], np.cumsum(cells)])


def _sentence_starts(words: Words) -> Bools:
    after_end = np.roll(words.where(_SENTENCE_ENDS.__contains__), 1)
    return after_end & words.where(lambda word: word[0].isalpha() and not word[0].islower())


def _cut(passage: Passage, source_starts: Bools, target_starts: Bools) -> Iterator[Passage]:
    s0, s1, t0, t1 = passage
    size = max(s1 - s0, t1 - t0)
    if size <= _COMFORTABLE_PASSAGE:
        yield passage
        return
    ours = s0 + 1 + np.flatnonzero(source_starts[s0 + 1 : s1])
    theirs = t0 + 1 + np.flatnonzero(target_starts[t0 + 1 : t1])
    cuts = []
    if len(ours) == len(theirs) > 0:
        drift = np.abs((ours - s0) / (s1 - s0) - (theirs - t0) / (t1 - t0))
        cuts = [(int(s), int(t)) for s, t, apart in zip(ours, theirs, drift, strict=True) if apart < 0.1]
    if not cuts and size > _LONGEST_PASSAGE:
        source_cut = _nearest(ours, s0, s1, 0.5)
        share = (source_cut - s0) / (s1 - s0) if s1 - s0 > 1 else 0.5
        cuts = [(source_cut, _nearest(theirs, t0, t1, share))]
    if not cuts:
        yield passage
        return
    for (a, b), (c, d) in zip([(s0, t0), *cuts], [*cuts, (s1, t1)], strict=True):
        yield from _cut((a, c, b, d), source_starts, target_starts)


def _nearest(starts: Ints, first: int, stop: int, share: float) -> int:
    """The sentence start closest to a share of the way, or that very word where none is close."""
    ideal = first + int(share * (stop - first))
    close = starts[np.abs(starts - ideal) < (stop - first) / 5]
    return int(close[np.abs(close - ideal).argmin()]) if len(close) else ideal
