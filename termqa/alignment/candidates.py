"""The runs of target words that might translate an occurrence, and what an aligner says of each."""

from typing import NamedTuple

import numpy as np

from termqa.alignment.bitext import Alignment, Bitext
from termqa.arrays import Floats, Ints
from termqa.jit import compiled
from termqa.languages import Kind
from termqa.words import Joint

LONGEST_SPAN = 12
_PROPOSALS = 8
_CONTENT, _PLACEHOLDER, _SOLID = int(Kind.CONTENT), int(Kind.PLACEHOLDER), int(Joint.SOLID)

LINK_EVIDENCE = ("linked", "consistent", "links_in", "links_out", "unlinked")
"""What `describe` reads from the links alone, which mean the same for any encoder."""
EVIDENCE = (
    *LINK_EVIDENCE,
    "coverage",
    "weakest_coverage",
    "purity",
    "weakest_purity",
    "edge_purity",
    "foreign",
    "left_out",
    "loose_before",
    "loose_after",
    "broken_word",
    "strength",
    "weakest_strength",
    "weakest_target_strength",
)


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


@compiled
def propose(occurrences: Occurrences, chosen: Ints, alignment: Alignment) -> Ints:
    """Rows of occurrence, first word and length: the likeliest spans, each with a content word at both ends."""
    rows = np.empty((len(chosen) * _PROPOSALS, 3), np.int64)
    count = 0
    for occurrence in chosen:
        t0, t1 = occurrences.passages[occurrences.passage[occurrence], 2:]
        kind = occurrences.target_kind[t0:t1]
        own, foreign, own_links, foreign_links = _pulls(occurrences, occurrence, alignment)
        gain = (own + own_links / 2 - (foreign + foreign_links / 2) / 2) - 0.15
        best, kept = np.full(_PROPOSALS, -np.inf), rows[count : count + _PROPOSALS]
        for first in np.flatnonzero(kind == _CONTENT):
            score = 0.0
            for last in range(first, min(first + LONGEST_SPAN, t1 - t0)):
                if kind[last] == _PLACEHOLDER:
                    break
                score += gain[last] if kind[last] == _CONTENT else -0.05
                worst = best.argmin()
                if kind[last] == _CONTENT and score > best[worst]:
                    best[worst] = score
                    kept[worst, 0], kept[worst, 1], kept[worst, 2] = occurrence, t0 + first, last - first + 1
        count += (best > -1e9).sum()
    return rows[:count]


@compiled
def describe(occurrences: Occurrences, candidates: Ints, alignment: Alignment) -> Floats:
    """The `EVIDENCE` for each candidate. Those of one occurrence must be neighbours."""
    evidence = np.zeros((len(candidates), len(EVIDENCE)), np.float32)
    for row, (occurrence, first, length) in enumerate(candidates):
        passage = occurrences.passage[occurrence]
        s0, _, t0, t1 = occurrences.passages[passage]
        if row == 0 or occurrence != candidates[row - 1, 0]:
            own, foreign, own_links, foreign_links = _pulls(occurrences, occurrence, alignment)
        start, stop, width = first - t0, first - t0 + length, t1 - t0
        term = range(occurrences.first[occurrence] - s0, occurrences.stop[occurrence] - s0)

        linked, coverage, weakest_coverage, strength, weakest_strength = 0.0, 0.0, 1.0, 0.0, 1.0
        for i in term:
            cells = slice(alignment.offsets[passage] + i * width + start, alignment.offsets[passage] + i * width + stop)
            covered, alike = alignment.backward[cells].sum(), alignment.strength[cells].max()
            linked += alignment.links[cells].any() / len(term)
            coverage, weakest_coverage = coverage + covered / len(term), min(weakest_coverage, covered)
            strength, weakest_strength = strength + alike / len(term), min(weakest_strength, alike)

        words, links_in, links_out, unlinked, claimed, left_out = 0, 0.0, 0.0, 0.0, 0.0, 0.0
        loose_before, loose_after, broken_word = 0.0, 0.0, 0.0
        purity, weakest_purity, weakest_target = 0.0, 1.0, 1.0
        for j in range(width):
            if occurrences.target_kind[t0 + j] != _CONTENT:
                continue
            if start <= j < stop:
                words += 1
                links_in += foreign_links[j]
                unlinked += own_links[j] + foreign_links[j] == 0
                claimed += foreign[j]
                purity, weakest_purity = purity + own[j], min(weakest_purity, own[j])
                alike = 0.0
                for i in term:
                    alike = max(alike, alignment.strength[alignment.offsets[passage] + i * width + j])
                weakest_target = min(weakest_target, alike)
            else:
                links_out += own_links[j]
                left_out += own[j]
                # A neighbour that no other source word accounts for probably belongs to the span.
                loose = 1 - foreign[j] if j == start - 1 or j == stop else 0.0
                loose_before, loose_after = loose_before + loose * (j < start), loose_after + loose * (j > start)
                broken_word += loose * (occurrences.target_joint[t0 + max(j, start)] == _SOLID)
        # The paper's rule for a phrase pair: its words are linked to each other and to nothing else.
        consistent = linked > 0 and links_in + links_out == 0
        values = (
            linked, 1.0 * consistent, min(links_in, 3.0), min(links_out, 3.0), min(unlinked, 3.0),
            coverage, weakest_coverage, purity / words, weakest_purity, min(own[start], own[stop - 1]) * 1.0,
            min(claimed, 3.0), min(left_out, 3.0), loose_before, loose_after, broken_word,
            strength, weakest_strength, weakest_target,
        )  # fmt: skip
        for column, value in enumerate(values):
            evidence[row, column] = value
    return evidence


@compiled
def _pulls(occurrences: Occurrences, occurrence: int, alignment: Alignment) -> tuple[Floats, Floats, Floats, Floats]:
    """How far each target word belongs to the term and to other content words, by probability and by links."""
    passage = occurrences.passage[occurrence]
    s0, s1, t0, t1 = occurrences.passages[passage]
    pulls, links = np.zeros((2, t1 - t0)), np.zeros((2, t1 - t0))
    for i in range(s0, s1):
        side = 0 if occurrences.first[occurrence] <= i < occurrences.stop[occurrence] else 1
        if occurrences.source_kind[i] == _CONTENT:
            for j in range(t1 - t0):
                cell = alignment.offsets[passage] + (i - s0) * (t1 - t0) + j
                pull = 0.7 * alignment.forward[cell] + 0.3 * alignment.backward[cell]
                pulls[side, j] = min(pulls[side, j] + pull, 1.0)
                links[side, j] = max(links[side, j], alignment.links[cell])
    return pulls[0], pulls[1], links[0], links[1]
