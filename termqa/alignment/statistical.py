"""IBM model 1 and then an HMM, in both directions at once.

The directions are trained by agreement (Liang, Taskar and Klein 2006): a link counts as far as both believe
in it. Nothing is random, and sums are taken in a fixed order, so a run repeats exactly.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext, cell_offsets
from termqa.support.arrays import Bools, Floats, Ints
from termqa.support.jit import compiled
from termqa.support.progress import Progress, silent

STAGE = "Aligning by statistics"
_MODEL_1_ROUNDS = 5
_HMM_ROUNDS = 4
_LONGEST_JUMP = 8
_UNALIGNED_PRIOR = 0.15
_SAME_SPELLING_START = 11.0
_SAME_SPELLING_BONUS = 1.0
# Keeps a rare word from claiming whatever stands beside it.
_UNSEEN_USES = 0.5
_PASSAGES_PER_TASK = 2000


class _Direction(NamedTuple):
    """How the words of one side come from those of the other."""

    lexicon: Floats
    unaligned: Floats
    jumps: Floats


class _Cells(NamedTuple):
    """Each source word with each target word of its passage."""

    passages: Ints
    source: Ints
    target: Ints
    offsets: Ints
    pair: Ints
    """The number of the cell's pair of stems."""


def align_statistically(bitext: Bitext, wanted: Bools, progress: Progress = silent) -> Alignment:
    """Learn from all passages, and keep the matrices of the wanted ones."""
    progress(STAGE, 0)
    passages, source, target = bitext.passages, bitext.source, bitext.target
    offsets = cell_offsets(passages, np.ones(len(passages), bool))
    cells = _Cells(passages, source.stem, target.stem, offsets, np.empty(offsets[-1], np.int32))
    by_stem = np.argsort(source.stem, kind="stable")
    source_stem, target_stem = _number_pairs(cells, by_stem, bitext.passage_of(by_stem), len(target.stems))
    same_spelling = pd.Index(source.stems).get_indexer(pd.Index(target.stems))[target_stem] == source_stem

    result = Alignment.empty(passages, wanted)
    counts = np.where(same_spelling, _SAME_SPELLING_START, 1.0)
    unaligned = np.ones(len(target.stem)), np.ones(len(source.stem))
    jumps = np.ones((2, 2 * _LONGEST_JUMP + 1))
    rounds = _MODEL_1_ROUNDS + _HMM_ROUNDS
    tasks = [(n, min(n + _PASSAGES_PER_TASK, len(passages))) for n in range(0, len(passages), _PASSAGES_PER_TASK)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done in range(rounds + 1):
            forward, backward = pool.map(
                _estimate, (counts, counts), (source_stem, target_stem), (target.stem, source.stem), unaligned, jumps
            )
            expect = partial(
                _expect, cells, forward, backward, done >= _MODEL_1_ROUNDS, unaligned, wanted & (done == rounds), result
            )
            counts, jumps = np.where(same_spelling, _SAME_SPELLING_BONUS, 0.0), np.ones_like(jumps)
            for (first, stop), (agreed, jumped) in zip(tasks, pool.map(expect, tasks), strict=True):
                _add_at(counts, cells.pair[offsets[first] : offsets[stop]], agreed)
                jumps += jumped
            progress(STAGE, (done + 1) / (rounds + 1))
    return result


def _estimate(counts: Floats, given: Ints, stems: Ints, unaligned: Floats, jumps: Floats) -> _Direction:
    lexicon = counts / (np.bincount(given, counts)[given] + _UNSEEN_USES)
    unaligned_counts = np.bincount(stems, unaligned) + 1e-3
    return _Direction((lexicon + 1e-9).astype(np.float32), unaligned_counts / unaligned_counts.sum(), jumps)


@compiled
def _number_pairs(cells: _Cells, words_by_stem: Ints, their_passages: Ints, target_stems: int) -> tuple[Ints, Ints]:
    """Fill in `cells.pair`, and return the two stems of each pair. Taking a source stem at a time saves hashing."""
    sources: list[int] = []
    targets: list[int] = []
    number = np.full(target_stems, -1)
    stem, first_pair = -1, 0
    for n, word in enumerate(words_by_stem):
        if cells.source[word] != stem:
            stem, first_pair = cells.source[word], len(sources)
        s0, _, t0, t1 = cells.passages[their_passages[n]]
        row = cells.offsets[their_passages[n]] + (word - s0) * (t1 - t0)
        for j, other in enumerate(cells.target[t0:t1]):
            if number[other] < first_pair:
                number[other] = len(sources)
                sources.append(stem)
                targets.append(other)
            cells.pair[row + j] = number[other]
    return np.array(sources), np.array(targets)


@compiled
def _add_at(totals: Floats, positions: Ints, values: Floats) -> None:
    """As `np.add.at`, which would keep the other threads waiting."""
    for n, position in enumerate(positions):
        totals[position] += values[n]


@compiled
def _expect(
    cells: _Cells,
    forward: _Direction,
    backward: _Direction,
    use_order: bool,
    unaligned: tuple[Floats, Floats],
    kept: Bools,
    result: Alignment,
    task: tuple[int, int],
) -> tuple[Floats, Floats]:
    """For a range of passages, how far both directions believe in each cell, and the expected jumps of each."""
    first_cell = cells.offsets[task[0]]
    agreed = np.empty(cells.offsets[task[1]] - first_cell, np.float32)
    jumps = np.zeros((2, len(forward.jumps)))
    for passage in range(task[0], task[1]):
        s0, s1, t0, t1 = cells.passages[passage]
        m, n, cell = s1 - s0, t1 - t0, cells.offsets[passage]
        if m == 0 or n == 0:
            continue
        of_target, of_source = np.empty((n, m)), np.empty((m, n))
        for i in range(m):
            for j in range(n):
                pair = cells.pair[cell + i * n + j]
                of_target[j, i], of_source[i, j] = forward.lexicon[pair], backward.lexicon[pair]
        _posteriors(of_target, cells.target[t0:t1], forward, use_order, unaligned[0][t0:t1], jumps[0])
        _posteriors(of_source, cells.source[s0:s1], backward, use_order, unaligned[1][s0:s1], jumps[1])
        for i in range(m):
            for j in range(n):
                agreed[cell - first_cell + i * n + j] = of_target[j, i] * of_source[i, j]
        if kept[passage]:
            for i in range(m):
                for j in range(n):
                    pair, place = cells.pair[cell + i * n + j], result.offsets[passage] + i * n + j
                    result.forward[place], result.backward[place] = of_target[j, i], of_source[i, j]
                    result.strength[place] = np.sqrt(forward.lexicon[pair] * backward.lexicon[pair])
                    result.links[place] = of_target[j, i] + of_source[i, j] > 0.9
    return agreed, jumps


@compiled
def _posteriors(
    matrix: Floats, stems: Ints, model: _Direction, use_order: bool, unaligned: Floats, jumps: Floats
) -> None:
    """Turn a word-by-origin matrix of lexical probabilities into posteriors, in place."""
    words, origins = matrix.shape
    for word in range(words):
        unaligned[word] = model.unaligned[stems[word]] * _UNALIGNED_PRIOR / (1 - _UNALIGNED_PRIOR)
    if use_order:
        _forward_backward(matrix, unaligned, model.jumps, jumps)
        return
    for word in range(words):
        total = unaligned[word] * origins
        for origin in range(origins):
            total += matrix[word, origin]
        unaligned[word] *= origins / total
        for origin in range(origins):
            matrix[word, origin] /= total


@compiled
def _forward_backward(matrix: Floats, unaligned: Floats, jump_weights: Floats, jumps: Floats) -> None:
    """The state is the last origin used, 0 being the start; an unaligned word leaves it as it is."""
    words, origins = matrix.shape
    move = np.empty((origins + 1, origins))
    for state in range(origins + 1):
        total = 0.0
        for origin in range(origins):
            jump = origin + 1 - state
            # The outermost weights are shared among all the longer jumps.
            sharers = 1 if abs(jump) < _LONGEST_JUMP else origins - state if jump > 0 else state - 1
            move[state, origin] = jump_weights[_bucket(jump)] / max(sharers - _LONGEST_JUMP + 1, 1)
            total += move[state, origin]
        for origin in range(origins):
            move[state, origin] /= total

    reached, scale = np.zeros((words + 1, origins + 1)), np.empty(words)
    reached[0, 0] = 1
    arriving = np.zeros((words, origins))
    for word in range(words):
        for state in range(origins + 1):
            for origin in range(origins):
                arriving[word, origin] += reached[word, state] * move[state, origin]
        total = unaligned[word]
        for origin in range(origins):
            total += arriving[word, origin] * matrix[word, origin]
        scale[word] = 1 / total
        for state in range(origins + 1):
            aligned = arriving[word, state - 1] * matrix[word, state - 1] if state else 0.0
            reached[word + 1, state] = (aligned + reached[word, state] * unaligned[word]) / total

    ahead, onward, moves = np.ones(origins + 1), np.empty(origins), np.zeros((origins + 1, origins))
    for word in range(words - 1, -1, -1):
        staying, unaligned[word] = unaligned[word] * scale[word], 0
        for origin in range(origins):
            onward[origin] = matrix[word, origin] * ahead[origin + 1] * scale[word]
            matrix[word, origin] = arriving[word, origin] * onward[origin]
        for state in range(origins + 1):
            total = staying * ahead[state]
            unaligned[word] += reached[word, state] * total
            for origin in range(origins):
                total += move[state, origin] * onward[origin]
                moves[state, origin] += reached[word, state] * onward[origin]
            ahead[state] = total
    for state in range(origins + 1):
        for origin in range(origins):
            jumps[_bucket(origin + 1 - state)] += moves[state, origin] * move[state, origin]


@compiled
def _bucket(jump: int) -> int:
    return min(max(jump, -_LONGEST_JUMP), _LONGEST_JUMP) + _LONGEST_JUMP
