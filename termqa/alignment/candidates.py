"""The runs of target words that might translate an occurrence."""

from typing import NamedTuple

import numpy as np

from termqa.alignment.bitext import Alignment, Bitext
from termqa.languages import WordKind
from termqa.support.arrays import Floats, Ints
from termqa.support.jit import compiled

LONGEST_SPAN = 12
_PROPOSALS = 8
CONTENT, _PLACEHOLDER = int(WordKind.CONTENT), int(WordKind.PLACEHOLDER)


class Occurrences(NamedTuple):
    """Where terms stand, in the form that compiled code takes."""

    passage: Ints
    first: Ints
    stop: Ints
    passages: Ints
    source_kind: Ints
    target_kind: Ints
    target_joint: Ints

    @classmethod
    def of(cls, bitext: Bitext, first: Ints, length: Ints) -> "Occurrences":
        passage = bitext.passage_of(first)
        stop = np.minimum(first + length, bitext.passages[passage, 1])
        return cls(passage, first, stop, bitext.passages, bitext.source.kind, bitext.target.kind, bitext.target.joint)


class Pulls(NamedTuple):
    """How far each target word of a passage belongs to the term (own) and to other content words (foreign)."""

    own: Floats
    foreign: Floats
    own_links: Floats
    foreign_links: Floats


@compiled
def propose(occurrences: Occurrences, chosen: Ints, alignment: Alignment) -> Ints:
    """Rows of occurrence, first word and length: the likeliest spans, each with a content word at both ends."""
    rows = np.empty((len(chosen) * _PROPOSALS, 3), np.int64)
    count = 0
    for occurrence in chosen:
        t0, t1 = occurrences.passages[occurrences.passage[occurrence], 2:]
        kind = occurrences.target_kind[t0:t1]
        own, foreign, own_links, foreign_links = pulls_on_target(occurrences, occurrence, alignment)
        gain = (own + own_links / 2 - (foreign + foreign_links / 2) / 2) - 0.15
        best, kept = np.full(_PROPOSALS, -np.inf), rows[count : count + _PROPOSALS]
        for first in np.flatnonzero(kind == CONTENT):
            score = 0.0
            for last in range(first, min(first + LONGEST_SPAN, t1 - t0)):
                if kind[last] == _PLACEHOLDER:
                    break
                score += gain[last] if kind[last] == CONTENT else -0.05
                worst = best.argmin()
                if kind[last] == CONTENT and score > best[worst]:
                    best[worst] = score
                    kept[worst, 0], kept[worst, 1], kept[worst, 2] = occurrence, t0 + first, last - first + 1
        count += (best > -1e9).sum()
    return rows[:count]


@compiled
def pulls_on_target(occurrences: Occurrences, occurrence: int, alignment: Alignment) -> Pulls:
    passage = occurrences.passage[occurrence]
    s0, s1, t0, t1 = occurrences.passages[passage]
    pulls, links = np.zeros((2, t1 - t0)), np.zeros((2, t1 - t0))
    for i in range(s0, s1):
        side = 0 if occurrences.first[occurrence] <= i < occurrences.stop[occurrence] else 1
        if occurrences.source_kind[i] == CONTENT:
            for j in range(t1 - t0):
                cell = alignment.offsets[passage] + (i - s0) * (t1 - t0) + j
                pull = 0.7 * alignment.forward[cell] + 0.3 * alignment.backward[cell]
                pulls[side, j] = min(pulls[side, j] + pull, 1.0)
                links[side, j] = 1.0 if alignment.links[cell] else links[side, j]
    return Pulls(pulls[0], pulls[1], links[0], links[1])
