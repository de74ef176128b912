"""Alignment by the similarity of contextual vectors, matched by SimAlign's itermax."""

from collections.abc import Iterator

import numpy as np
from simalign import SentenceAligner

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.encoder import Encoded, Encoder
from termqa.arrays import Bools, Floats, Ints
from termqa.cache import Cache
from termqa.jit import compiled

_TEMPERATURE = 0.025
_WORDS_PER_STEP = 8_000
_MATRICES = 4


def align_by_embedding(
    bitext: Bitext, chosen: Ints, encoder: Encoder, cache: Cache, result: Alignment
) -> Iterator[int]:
    """Fill in the matrices of the chosen passages, yielding the number of words done so far."""
    order = chosen[np.argsort(bitext.sizes[chosen], kind="stable")]
    done = np.cumsum(bitext.sizes[order])
    steps = done // _WORDS_PER_STEP
    for step in np.unique(steps):
        passages = order[steps == step]
        sides = [
            (bitext.source.spelled(s0, s1), bitext.target.spelled(t0, t1))
            for s0, s1, t0, t1 in bitext.passages[passages].tolist()
        ]
        for passage, packed in zip(passages, _matrices(sides, encoder, cache), strict=True):
            cells = slice(result.offsets[passage], result.offsets[passage + 1])
            matrices = np.frombuffer(packed, np.float16).reshape(_MATRICES, cells.stop - cells.start)
            result.forward[cells], result.backward[cells], result.strength[cells], result.links[cells] = matrices
        yield int(done[steps == step][-1])


def _matrices(sides: list[tuple[list[str], list[str]]], encoder: Encoder, cache: Cache) -> list[bytes]:
    model = f"matrices 1 {encoder.signature}"
    keys = [cache.key(model, [*source, "", *target]) for source, target in sides]
    known = cache.get(keys)
    if new := {key: pair for key, pair in zip(keys, sides, strict=True) if key not in known}:
        encoded = encoder.encode([words for pair in new.values() for words in pair])
        fresh = {
            key: _match(encoded[2 * n], encoded[2 * n + 1], len(source), len(target))
            for n, (key, (source, target)) in enumerate(new.items())
        }
        cache.put(fresh)
        known |= fresh
    return [known[key] for key in keys]


def _match(source: Encoded, target: Encoded, height: int, width: int) -> bytes:
    matrices = np.zeros((_MATRICES, height, width), np.float32)
    if len(source.words) and len(target.words):
        similarity = (source.vectors @ target.vectors.T + 1) / 2
        _pool_subwords(similarity, SentenceAligner.iter_max(similarity) > 0, source.words, target.words, matrices)
    return matrices.astype(np.float16).tobytes()


@compiled
def _pool_subwords(similarity: Floats, linked: Bools, sources: Ints, targets: Ints, matrices: Floats) -> None:
    forward, backward, strength, links = matrices[0], matrices[1], matrices[2], matrices[3]
    odds = np.exp((similarity.astype(np.float64) - 1) / _TEMPERATURE)
    per_source, per_target = odds.sum(axis=1), odds.sum(axis=0)
    source_sizes, target_sizes = np.bincount(sources), np.bincount(targets)
    for a, i in enumerate(sources):
        for b, j in enumerate(targets):
            forward[i, j] += odds[a, b] / per_target[b] / target_sizes[j]
            backward[i, j] += odds[a, b] / per_source[a] / source_sizes[i]
            strength[i, j] = max(strength[i, j], 2 * similarity[a, b] - 1)
            links[i, j] = max(links[i, j], linked[a, b])
