"""Alignment by the similarity of contextual vectors, matched by SimAlign's itermax."""

from collections.abc import Iterator, Mapping
from importlib.metadata import version

import numpy as np
from simalign import SentenceAligner

from termqa.alignment.bitext import Alignment, Bitext
from termqa.models.encoder import Encoded, Encoder
from termqa.support.arrays import Ints
from termqa.support.cache import Cache

_TEMPERATURE = 0.025
_WORDS_PER_STEP = 8_000
_MATRICES = 4


def align_by_embedding(
    bitext: Bitext, chosen: Ints, encoder: Encoder, cache: Cache, result: Alignment
) -> Iterator[int]:
    """Fill in the matrices of the chosen passages, yielding the number of words done in each step."""
    try:
        yield from _align(bitext, chosen, encoder, cache, result)
    except RuntimeError as error:
        encoder.fall_back(error)
        yield from _align(bitext, chosen, encoder, cache, result)


def _align(bitext: Bitext, chosen: Ints, encoder: Encoder, cache: Cache, result: Alignment) -> Iterator[int]:
    def fill(matrices: Mapping[bytes, bytes]) -> int:
        words = 0
        for key, packed in matrices.items():
            for passage in passages_of[key]:
                cells = slice(result.offsets[passage], result.offsets[passage + 1])
                each = np.frombuffer(packed, np.float16).reshape(_MATRICES, cells.stop - cells.start)
                result.forward[cells], result.backward[cells], result.strength[cells], result.links[cells] = each
                words += bitext.sizes[passage]
        return words

    model = f"matrices {encoder.signature} temperature {_TEMPERATURE} simalign {version('simalign')}"
    passages_of: dict[bytes, list[int]] = {}
    for passage in chosen[np.argsort(bitext.sizes[chosen], kind="stable")].tolist():
        source, target = bitext.sides(passage)
        passages_of.setdefault(cache.key(model, [*source, "", *target]), []).append(passage)
    new: dict[bytes, int] = {}
    for step in _steps({key: passages[0] for key, passages in passages_of.items()}, bitext):
        known = cache.get(list(step))
        new |= {key: passage for key, passage in step.items() if key not in known}
        yield fill(known)

    steps = _steps(new, bitext)
    groups = ([words for passage in step.values() for words in bitext.sides(passage)] for step in steps)
    for step, encoded in zip(steps, encoder.encode(groups), strict=True):
        fresh = {
            key: _match(encoded[2 * n], encoded[2 * n + 1], *map(len, bitext.sides(passage)))
            for n, (key, passage) in enumerate(step.items())
        }
        cache.put(fresh)
        yield fill(fresh)


def _steps(passages: dict[bytes, int], bitext: Bitext) -> list[dict[bytes, int]]:
    """Vectors are large, so only some passages are in hand at a time."""
    steps: dict[int, dict[bytes, int]] = {}
    for (key, passage), words in zip(passages.items(), np.cumsum(bitext.sizes[list(passages.values())]), strict=True):
        steps.setdefault(words // _WORDS_PER_STEP, {})[key] = passage
    return list(steps.values())


def _match(source: Encoded, target: Encoded, height: int, width: int) -> bytes:
    """The matrices of an `Alignment`. A word has the mean probability of its subwords, and the best of the rest."""
    matrices = np.zeros((_MATRICES, height, width), np.float32)
    if len(source.words) and len(target.words):
        similarity = (source.vectors @ target.vectors.T + 1) / 2
        odds = np.exp((similarity.astype(np.float64) - 1) / _TEMPERATURE)
        forward = odds / odds.sum(axis=0) / np.bincount(target.words)[target.words]
        backward = odds / (odds.sum(axis=1) * np.bincount(source.words)[source.words])[:, None]
        cells = source.words[:, None], target.words
        np.add.at(matrices[0], cells, forward.astype(np.float32))
        np.add.at(matrices[1], cells, backward.astype(np.float32))
        np.maximum.at(matrices[2], cells, 2 * similarity - 1)
        np.maximum.at(matrices[3], cells, (SentenceAligner.iter_max(similarity) > 0).astype(np.float32))
    return matrices.astype(np.float16).tobytes()
