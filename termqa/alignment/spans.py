"""The choice of a span for each occurrence, spending the encoder only where it can change the answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.features import SpanFeatures
from termqa.alignment.ranker import Ranker, shipped_ranker
from termqa.arrays import Bools
from termqa.cache import NO_CACHE, Cache
from termqa.progress import Progress, silent

if TYPE_CHECKING:
    from termqa.alignment.encoder import Encoder

STAGE = "Aligning by embeddings"
_LEAST_CONFIDENCE = 0.08
_DOUBTFUL = 0.85
_DOUBTFUL_VARIANT = 0.97
"""A translation that departs from its term's usual one raises an alarm, so it is held to more."""
_SMALL_CORPUS_WORDS = 40_000


class SpanChooser:
    """With both a statistical alignment and an encoder, this is the hybrid aligner."""

    def __init__(
        self,
        bitext: Bitext,
        terms: pd.DataFrame,
        statistical: Alignment | None,
        encoder: "Encoder | None",
        cache: Cache = NO_CACHE,
        progress: Progress = silent,
    ) -> None:
        self._features = SpanFeatures(bitext, terms)
        self._bitext, self._encoder, self._cache, self._progress = bitext, encoder, cache, progress
        self._passage = self._features.occurrences.passage
        self._alignments = {"statistical": statistical} if statistical else {}
        self._tables = [self._features.candidates(np.arange(len(terms)), self._alignments)] if statistical else []

    def choose(self, profile: str, ranker: Callable[[str], Ranker] = shipped_ranker) -> pd.DataFrame:
        """The best candidate, with its `confidence`, of each occurrence that has a plausible one."""
        if self._encoder:
            is_small = self._bitext.sizes[np.unique(self._passage)].sum() < _SMALL_CORPUS_WORDS
            everything = is_small or not self._tables
            self.encode(
                np.ones(len(self._passage), bool) if everything else self._disputed(self._best(profile, ranker))
            )
        spans = self._best(profile, ranker)
        return spans[spans["confidence"] >= _LEAST_CONFIDENCE].reset_index(drop=True)

    def candidates(self) -> list[pd.DataFrame]:
        """Those of the occurrences that only statistics have seen, if any, and then of those that were encoded."""
        return self._features.with_support([table for table in self._tables if len(table)] or self._tables)

    def encode(self, wanted: Bools) -> None:
        """Give the wanted occurrences, and others in their passages, the encoder's evidence. Call this once."""
        from termqa.alignment.embedding import align_by_embedding

        assert self._encoder
        self._progress(STAGE, 0)
        passages = np.unique(self._passage[wanted])
        found = Alignment.empty(self._bitext.passages, np.isin(np.arange(len(self._bitext.passages)), passages))
        for words in align_by_embedding(self._bitext, passages, self._encoder, self._cache, found):
            self._progress(STAGE, words / self._bitext.sizes[passages].sum())
        self._encoder = None  # Its memory is needed for what follows.
        encoded = np.isin(self._passage, passages)
        self._tables = [
            *(table[~encoded[table["occurrence"]]] for table in self._tables),
            self._features.candidates(np.flatnonzero(encoded), {**self._alignments, "embedding": found}),
        ]

    def _best(self, profile: str, ranker: Callable[[str], Ranker]) -> pd.DataFrame:
        chosen = []
        for table in self.candidates():
            confidence = ranker(profile if "embedding_linked" in table else "statistical").probabilities(table)
            best = pd.Series(confidence).groupby(table["occurrence"].to_numpy()).idxmax().to_numpy()
            chosen.append(table.iloc[best].assign(confidence=confidence[best]))
        return pd.concat(chosen, join="inner").sort_values("occurrence", ignore_index=True)

    def _disputed(self, spans: pd.DataFrame) -> Bools:
        term = self._features.term[spans["occurrence"]]
        uses = spans.groupby([term, "key"])["key"].transform("size")
        is_usual = 2 * uses > np.bincount(term)[term]
        doubtful = spans["confidence"] < np.where(is_usual, _DOUBTFUL, _DOUBTFUL_VARIANT)
        return np.isin(np.arange(len(self._passage)), spans.loc[doubtful, "occurrence"])
