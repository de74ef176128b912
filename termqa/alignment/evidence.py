"""What an aligner says of each candidate span. A new feature is a name here and a line that sets it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from termqa.alignment.bitext import Alignment
from termqa.alignment.candidates import CONTENT, Occurrences, Pulls, pulls_on_target
from termqa.languages.words import Joint
from termqa.support.arrays import Ints
from termqa.support.jit import compiled

LINK_EVIDENCE = (
    "linked",  # The share of the term's words that are linked into the span.
    "consistent",  # The paper's rule for a phrase pair: its words are linked to each other and to nothing else.
    "links_in",  # The span's words that are linked to other source words.
    "links_out",  # Words outside the span that are linked to the term.
    "unlinked",  # The span's words that are linked to nothing.
)
"""What is read from the links alone, which mean the same for any encoder."""
EVIDENCE = (
    *LINK_EVIDENCE,
    "coverage",  # How far the term's words come from the span, on average.
    "weakest_coverage",
    "purity",  # How far the span's words belong to the term, on average.
    "weakest_purity",
    "edge_purity",
    "foreign",  # How far they belong to other source words, in sum.
    "left_out",  # How far words outside the span belong to the term, in sum.
    "loose_before",  # How far the word before the span belongs to no other source word.
    "loose_after",
    "broken_word",  # The same, where the span cuts a solid compound there.
    "strength",  # How alike each word of the term and its best match in the span are, on average.
    "weakest_strength",
    "weakest_target_strength",  # The same for the span's word that is least like any of the term.
)
_RECORD = np.dtype([(name, np.float32) for name in EVIDENCE])
_SOLID = int(Joint.SOLID)
_MOST_COUNTED = 3.0

Record = Any
"""One candidate's evidence, by name."""


def describe(occurrences: Occurrences, candidates: Ints, alignment: Alignment) -> NDArray[Any]:
    """A record for each row of occurrence, first word and length. Those of one occurrence must be neighbours."""
    evidence = np.zeros(len(candidates), _RECORD)
    _fill(evidence, occurrences, candidates, alignment)
    return evidence


@compiled
def _fill(evidence: NDArray[Any], occurrences: Occurrences, candidates: Ints, alignment: Alignment) -> None:
    for row, (occurrence, first, length) in enumerate(candidates):
        if row == 0 or occurrence != candidates[row - 1, 0]:
            pulls = pulls_on_target(occurrences, occurrence, alignment)
        passage = occurrences.passage[occurrence]
        s0, _, t0, t1 = occurrences.passages[passage]
        # Where the matrix's row of each of the term's words begins.
        term_rows = np.arange(occurrences.first[occurrence], occurrences.stop[occurrence])
        term_rows = alignment.offsets[passage] + (term_rows - s0) * (t1 - t0)
        start, stop = first - t0, first - t0 + length
        kind, joint = occurrences.target_kind[t0:t1], occurrences.target_joint[t0:t1]

        said = evidence[row]
        _of_the_term(said, alignment, term_rows, start, stop)
        _of_the_span(said, alignment, term_rows, pulls, kind, start, stop)
        _of_the_rest(said, pulls, kind, joint, start, stop)
        said["consistent"] = said["linked"] > 0 and said["links_in"] + said["links_out"] == 0


@compiled
def _of_the_term(said: Record, alignment: Alignment, term_rows: Ints, start: int, stop: int) -> None:
    linked = coverage = strength = 0.0
    weakest_coverage = weakest_strength = 1.0
    for row in term_rows:
        cells = slice(row + start, row + stop)
        covered, alike = alignment.backward[cells].sum(), alignment.strength[cells].max()
        if alignment.links[cells].any():
            linked += 1 / len(term_rows)
        coverage += covered / len(term_rows)
        strength += alike / len(term_rows)
        weakest_coverage = min(weakest_coverage, covered)
        weakest_strength = min(weakest_strength, alike)
    said["linked"] = linked
    said["coverage"] = coverage
    said["weakest_coverage"] = weakest_coverage
    said["strength"] = strength
    said["weakest_strength"] = weakest_strength


@compiled
def _of_the_span(
    said: Record, alignment: Alignment, term_rows: Ints, pulls: Pulls, kind: Ints, start: int, stop: int
) -> None:
    words = links_in = unlinked = foreign = purity = 0.0
    weakest_purity = weakest_strength = 1.0
    for j in range(start, stop):
        if kind[j] != CONTENT:
            continue
        words += 1
        links_in += pulls.foreign_links[j]
        if pulls.own_links[j] + pulls.foreign_links[j] == 0:
            unlinked += 1
        foreign += pulls.foreign[j]
        purity += pulls.own[j]
        weakest_purity = min(weakest_purity, pulls.own[j])
        alike = 0.0
        for row in term_rows:
            alike = max(alike, alignment.strength[row + j])
        weakest_strength = min(weakest_strength, alike)
    said["links_in"] = min(links_in, _MOST_COUNTED)
    said["unlinked"] = min(unlinked, _MOST_COUNTED)
    said["foreign"] = min(foreign, _MOST_COUNTED)
    said["purity"] = purity / words
    said["weakest_purity"] = weakest_purity
    said["edge_purity"] = min(pulls.own[start], pulls.own[stop - 1])
    said["weakest_target_strength"] = weakest_strength


@compiled
def _of_the_rest(said: Record, pulls: Pulls, kind: Ints, joint: Ints, start: int, stop: int) -> None:
    links_out = left_out = broken_word = 0.0
    for j in range(len(kind)):
        if kind[j] != CONTENT or start <= j < stop:
            continue
        links_out += pulls.own_links[j]
        left_out += pulls.own[j]
        if j in (start - 1, stop):
            # A neighbour that no other source word accounts for probably belongs to the span.
            loose = 1 - pulls.foreign[j]
            if j < start:
                said["loose_before"] = loose
            else:
                said["loose_after"] = loose
            if joint[max(j, start)] == _SOLID:
                broken_word += loose
    said["links_out"] = min(links_out, _MOST_COUNTED)
    said["left_out"] = min(left_out, _MOST_COUNTED)
    said["broken_word"] = broken_word
