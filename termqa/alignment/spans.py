"""The choice of a span for each occurrence, spending the encoder only where it can change the answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.features import SpanFeatures
from termqa.alignment.ranker import Ranker, shipped_ranker
from termqa.arrays import Bools, Ints
from termqa.cache import NO_CACHE, Cache
from termqa.progress import Progress, silent

if TYPE_CHECKING:
    from termqa.alignment.encoder import Encoder

STAGE = "Aligning by embeddings"
_LEAST_CONFIDENCE = 0.08
_DOUBTFUL = 0.8
_SMALL_CORPUS_WORDS = 40_000
_WITNESS_ROUNDS = 2


class SpanChooser:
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
        self._alignments = {"statistical": statistical} if statistical else {}
        self._encoder = encoder
        self._cache = cache
        self._progress = progress
        self._passage = self._features.occurrences.passage
        self._words = bitext.sizes
        self._encoded = np.zeros(len(bitext.passages), bool)
        self._table = self._features.candidates(np.arange(len(terms)), self._alignments) if statistical else None
        if encoder:
            wanted = np.isin(np.arange(len(bitext.passages)), self._passage)
            self._alignments["embedding"] = Alignment.empty(bitext.passages, wanted)

    def choose(self, profile: str, ranker: Callable[[str], Ranker] = shipped_ranker) -> pd.DataFrame:
        """The best candidate, with its `confidence`, of each occurrence that has a plausible one."""
        everything = np.ones(len(self._passage), bool)
        if self._encoder and (self._table is None or self._words[np.unique(self._passage)].sum() < _SMALL_CORPUS_WORDS):
            self.encode(everything)
        spans = self._best(profile, ranker)
        done = 0
        while self._encoder and (wanted := self._disputed(spans, one_witness=done < _WITNESS_ROUNDS)).any():
            # The first round is nearly all of the work.
            self.encode(wanted, 1 - 0.1 / 2 ** (done - 1) if done else 0, 1 - 0.1 / 2**done)
            spans = self._best(profile, ranker)
            done += 1
        if self._encoder:
            self._progress(STAGE, 1)
            # A spelling that the encoder has not seen takes the evidence of those with the same stems.
            evidence = spans.filter(like="embedding_")
            alike = evidence.groupby([self._features.term[spans["occurrence"]], spans["key"]])
            spans = spans.fillna(alike.transform("mean"))
        return spans[spans["confidence"] >= _LEAST_CONFIDENCE].reset_index(drop=True)

    def candidates(self) -> pd.DataFrame:
        assert self._table is not None
        return self._features.with_support(self._table)

    def encode(self, wanted: Bools, start: float = 0, end: float = 1) -> None:
        """Give the wanted occurrences the encoder's evidence, reporting progress from `start` to `end`."""
        from termqa.alignment.embedding import align_by_embedding

        assert self._encoder
        passages = np.unique(self._passage[wanted])
        passages = passages[~self._encoded[passages]]
        self._progress(STAGE, start)
        for words in align_by_embedding(
            self._features.bitext, passages, self._encoder, self._cache, self._alignments["embedding"]
        ):
            share = words / self._words[passages].sum()
            self._progress(STAGE, min(start + (end - start) * share, end))
        self._encoded[passages] = True
        chosen = np.flatnonzero(np.isin(self._passage, passages))
        fresh = self._features.candidates(chosen, self._alignments)
        kept = [] if self._table is None else [self._table[~self._table["occurrence"].isin(chosen)]]
        self._table = pd.concat([*kept, fresh], ignore_index=True)

    def _best(self, profile: str, ranker: Callable[[str], Ranker]) -> pd.DataFrame:
        table = self.candidates()
        encoded = self._encoded[self._passage[table["occurrence"]]]
        confidence = np.zeros(len(table))
        for rows, name in ((encoded, profile), (~encoded, "statistical")):
            if rows.any():
                confidence[rows] = ranker(name).probabilities(table[rows])
        best = pd.Series(confidence).groupby(table["occurrence"]).idxmax().to_numpy()
        return table.iloc[best].assign(confidence=confidence[best])

    def _disputed(self, spans: pd.DataFrame, one_witness: bool) -> Bools:
        """Doubtful occurrences, and the shortest of each translation that the encoder has not yet confirmed."""
        occurrence: Ints = spans["occurrence"].to_numpy()
        passage = self._passage[occurrence]
        uses = pd.DataFrame(
            {
                "term": self._features.term[occurrence],
                "key": spans["key"].to_numpy(),
                "words": self._words[passage],
            }
        ).assign(encoded=self._encoded[passage], doubtful=spans["confidence"].to_numpy() < _DOUBTFUL)
        uses = uses.sort_values(["doubtful", "words"], ascending=[False, True], kind="stable")
        unconfirmed = ~uses.groupby(["term", "key"])["encoded"].transform("any")
        if one_witness:
            unconfirmed &= ~uses.duplicated(["term", "key"])
        wanted = np.zeros(len(self._passage), bool)
        wanted[occurrence[uses.index[~uses["encoded"] & (unconfirmed | uses["doubtful"])]]] = True
        return wanted
