"""IBM model 1 and then an HMM, in both directions at once.

The directions are trained by agreement (Liang, Taskar and Klein 2006): a link counts as far as both believe
in it. Nothing is random, and sums are taken in a fixed order, so a run repeats exactly.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext
from termqa.arrays import Floats, Ints
from termqa.jit import compiled
from termqa.progress import Progress, silent

STAGE = "Aligning by statistics"
_MODEL_1_ROUNDS = 5
_HMM_ROUNDS = 4
_LONGEST_JUMP = 8
_UNALIGNED_PRIOR = 0.15
_SAME_SPELLING_BONUS = 1.0
# Keeps a rare word from claiming whatever stands beside it.
_UNSEEN_USES = 0.5
_PASSAGES_PER_TASK = 2000


class _Direction(NamedTuple):
    """How the words of one side come from those of the other."""

    lexicon: Floats
    unaligned: Floats
    jumps: Floats


def align_statistically(bitext: Bitext, progress: Progress = silent) -> Alignment:
    progress(STAGE, 0)
    passages, source, target = bitext.passages, bitext.source, bitext.target
    result = Alignment.empty(passages, np.ones(len(passages), bool))
    cell_pair, pairs = pd.factorize(_stem_pairs(passages, result.offsets, source.stem, target.stem))
    cell_pair = cell_pair.astype(np.int32)
    source_stem, target_stem = pairs >> 32, pairs & 0xFFFFFFFF
    same_spelling = pd.Index(source.stems).get_indexer(pd.Index(target.stems))[target_stem] == source_stem

    counts = 1 + 10.0 * same_spelling
    unaligned = np.ones(len(target.stem)), np.ones(len(source.stem))
    jumps = np.ones((2, 2 * _LONGEST_JUMP + 1))
    rounds = _MODEL_1_ROUNDS + _HMM_ROUNDS
    tasks = [(n, min(n + _PASSAGES_PER_TASK, len(passages))) for n in range(0, len(passages), _PASSAGES_PER_TASK)]
    with ThreadPoolExecutor() as pool:
        for done in range(rounds + 1):
            forward = _estimate(counts, source_stem, target.stem, unaligned[0], jumps[0])
            backward = _estimate(counts, target_stem, source.stem, unaligned[1], jumps[1])
            expect = partial(
                _expect, passages, source.stem, target.stem, cell_pair, forward, backward,
                done >= _MODEL_1_ROUNDS, result, unaligned,
            )  # fmt: skip
            jumps = 1 + np.sum(list(pool.map(expect, tasks)), axis=0)
            counts = _agreed_counts(cell_pair, result, len(pairs))
            counts += _SAME_SPELLING_BONUS * same_spelling
            progress(STAGE, (done + 1) / (rounds + 1))
    result.strength[:] = np.sqrt(forward.lexicon * backward.lexicon)[cell_pair]
    result.links[:] = result.forward + result.backward > 0.9
    return result


def _estimate(counts: Floats, given: Ints, stems: Ints, unaligned: Floats, jumps: Floats) -> _Direction:
    lexicon = counts / (np.bincount(given, counts)[given] + _UNSEEN_USES)
    unaligned_counts = np.bincount(stems, unaligned) + 1e-3
    return _Direction((lexicon + 1e-9).astype(np.float32), unaligned_counts / unaligned_counts.sum(), jumps)


@compiled
def _stem_pairs(passages: Ints, offsets: Ints, source: Ints, target: Ints) -> Ints:
    pairs = np.empty(offsets[-1], np.int64)
    cell = 0
    for s0, s1, t0, t1 in passages:
        for i in range(s0, s1):
            for j in range(t0, t1):
                pairs[cell] = (np.int64(source[i]) << 32) | target[j]
                cell += 1
    return pairs


@compiled
def _agreed_counts(cell_pair: Ints, result: Alignment, pairs: int) -> Floats:
    counts = np.zeros(pairs)
    for cell, pair in enumerate(cell_pair):
        counts[pair] += result.forward[cell] * result.backward[cell]
    return counts


@compiled
def _expect(
    passages: Ints,
    source: Ints,
    target: Ints,
    cell_pair: Ints,
    forward: _Direction,
    backward: _Direction,
    use_order: bool,
    result: Alignment,
    unaligned: tuple[Floats, Floats],
    task: tuple[int, int],
) -> Floats:
    """Fill in the posteriors of a range of passages, and return the expected jumps in each direction."""
    jumps = np.zeros((2, len(forward.jumps)))
    for passage in range(task[0], task[1]):
        s0, s1, t0, t1 = passages[passage]
        m, n, cell = s1 - s0, t1 - t0, result.offsets[passage]
        if m == 0 or n == 0:
            continue
        of_target, of_source = np.empty((n, m)), np.empty((m, n))
        for i in range(m):
            for j in range(n):
                pair = cell_pair[cell + i * n + j]
                of_target[j, i], of_source[i, j] = forward.lexicon[pair], backward.lexicon[pair]
        _posteriors(of_target, target[t0:t1], forward, use_order, unaligned[0][t0:t1], jumps[0])
        _posteriors(of_source, source[s0:s1], backward, use_order, unaligned[1][s0:s1], jumps[1])
        for i in range(m):
            for j in range(n):
                result.forward[cell + i * n + j] = of_target[j, i]
                result.backward[cell + i * n + j] = of_source[i, j]
    return jumps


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
