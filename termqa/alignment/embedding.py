"""Alignment by the similarity of contextual vectors, matched by SimAlign's itermax."""

from collections.abc import Iterator

import numpy as np
from simalign import SentenceAligner

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.encoder import Encoded, Encoder
from termqa.arrays import Bools, Floats, Ints
from termqa.jit import compiled

_TEMPERATURE = 0.025
_WORDS_PER_STEP = 12_000


def align_by_embedding(bitext: Bitext, chosen: Ints, encoder: Encoder, result: Alignment) -> Iterator[int]:
    """Fill in the matrices of the chosen passages, yielding the number of words done so far."""
    sizes = (bitext.passages[chosen, 1::2] - bitext.passages[chosen, ::2]).sum(axis=1)
    order = np.argsort(sizes, kind="stable")
    done = np.cumsum(sizes[order])
    steps = done // _WORDS_PER_STEP
    for step in np.unique(steps):
        passages = chosen[order[steps == step]]
        ranges = bitext.passages[passages].tolist()
        sources = [bitext.source.spelled(s0, s1) for s0, s1, _, _ in ranges]
        targets = [bitext.target.spelled(t0, t1) for _, _, t0, t1 in ranges]
        encoded = encoder.encode(sources + targets)
        for n, passage in enumerate(passages):
            _match(encoded[n], encoded[len(passages) + n], len(targets[n]), result, result.offsets[passage])
        yield int(done[steps == step][-1])


def _match(source: Encoded, target: Encoded, width: int, result: Alignment, cell: int) -> None:
    if len(source.words) and len(target.words):
        similarity = (source.vectors @ target.vectors.T + 1) / 2
        links = SentenceAligner.iter_max(similarity) > 0
        _pool_subwords(similarity, links, source.words, target.words, width, result, cell)


@compiled
def _pool_subwords(
    similarity: Floats,
    links: Bools,
    sources: Ints,
    targets: Ints,
    width: int,
    result: Alignment,
    first_cell: int,
) -> None:
    odds = np.exp((similarity.astype(np.float64) - 1) / _TEMPERATURE)
    per_source, per_target = odds.sum(axis=1), odds.sum(axis=0)
    source_sizes, target_sizes = np.bincount(sources), np.bincount(targets)
    for a, i in enumerate(sources):
        for b, j in enumerate(targets):
            cell = first_cell + i * width + j
            result.forward[cell] += odds[a, b] / per_target[b] / target_sizes[j]
            result.backward[cell] += odds[a, b] / per_source[a] / source_sizes[i]
            result.strength[cell] = max(result.strength[cell], 2 * similarity[a, b] - 1)
            result.links[cell] |= links[a, b]
