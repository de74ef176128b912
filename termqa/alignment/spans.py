"""The choice of a span for each occurrence, spending the encoder only where it can change the answer."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.disputes import LEAST_CONFIDENCE, Disputes
from termqa.alignment.features import PLACE, SpanFeatures
from termqa.alignment.ranker import Ranker, shipped_ranker
from termqa.alignment.statistical import align_statistically
from termqa.analysis.settings import Settings
from termqa.analysis.term_kinds import TermKind
from termqa.support.arrays import Ints
from termqa.support.cache import NO_CACHE, Cache
from termqa.support.progress import Progress, silent

if TYPE_CHECKING:
    from termqa.models.encoder import Encoder

STAGE = "Aligning by embeddings"
_CHOSEN = [*PLACE, "key", "solid_before", "solid_after", "whole_source"]
_SMALL_CORPUS_WORDS = 40_000
_WORDS_AT_ONCE = 120_000


def choose_spans(
    bitext: Bitext,
    terms: pd.DataFrame,
    settings: Settings,
    encoder: "Encoder | None",
    cache: Cache = NO_CACHE,
    progress: Progress = silent,
    ranker: Callable[[str], Ranker] = shipped_ranker,
) -> pd.DataFrame:
    """As `SpanChooser.choose`. The words of a large corpus are left to the statistics, some terms at a time."""
    statistical = None
    if settings.aligner != "embedding":
        statistical = align_statistically(bitext, bitext.passages_with(terms["first"].to_numpy()), progress)
    is_bulk = (terms["kind"] != TermKind.COMPOUND) & bool(statistical) & (not _is_small(bitext, terms))
    batch = (1 + terms["term"] % (1 + len(terms) // _WORDS_AT_ONCE)).where(is_bulk, 0)
    chosen = []
    for number, some in terms.groupby(batch):
        used = encoder if number == 0 else None
        chooser = SpanChooser(bitext, some.reset_index(drop=True), statistical, used, cache, progress)
        spans = chooser.choose(settings.profile, ranker)
        chosen.append(spans.assign(occurrence=some.index[spans["occurrence"]]))
    return pd.concat(chosen).sort_values("occurrence", ignore_index=True)


def _is_small(bitext: Bitext, terms: pd.DataFrame) -> bool:
    compounds = terms["first"][terms["kind"] == TermKind.COMPOUND].to_numpy()
    return bool(bitext.sizes[bitext.passages_with(compounds)].sum() < _SMALL_CORPUS_WORDS)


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
        self._features, self._terms = SpanFeatures(bitext, terms), terms
        self._bitext, self._encoder, self._cache, self._progress = bitext, encoder, cache, progress
        self._passage = self._features.occurrences.passage
        self._encoded = np.zeros(len(bitext.passages), bool)
        self._alignments = {"statistical": statistical} if statistical else {}
        self._tables = [self._features.candidates(np.arange(len(terms)), self._alignments)] if statistical else []

    def choose(self, profile: str, ranker: Callable[[str], Ranker] = shipped_ranker) -> pd.DataFrame:
        """The best candidate, with its `confidence`, of each occurrence that has a plausible one."""
        best = partial(self._best, profile, ranker)
        if not self._encoder:
            spans = best()
        elif _is_small(self._bitext, self._terms) or not self._alignments:
            self.encode_all()
            spans = best()
        else:
            spans = self._settle_disputes(best)
        return spans[spans["confidence"] >= LEAST_CONFIDENCE].reset_index(drop=True)

    def candidates(self) -> list[pd.DataFrame]:
        """Those of the occurrences that only statistics have seen, if any, and then of those that were encoded."""
        return self._features.with_support([table for table in self._tables if len(table)] or self._tables[:1])

    def encode_all(self) -> None:
        everything = np.arange(len(self._passage))
        self._encode(everything, everything)
        self._progress(STAGE, 1)

    def _settle_disputes(self, best: Callable[[], pd.DataFrame]) -> pd.DataFrame:
        disputes = Disputes(best(), self._features.term, self._bitext.sizes[self._passage])
        self._encode(disputes.witnesses, disputes.occurrences)
        spans = best()
        settled = disputes.settled(spans)
        unsettled = np.setdiff1d(disputes.occurrences, settled.index)
        self._encode(unsettled, unsettled)
        followers = spans[spans["occurrence"].isin(settled.index) & ~self._encoded[self._passage[spans["occurrence"]]]]
        followers = followers.assign(confidence=followers["occurrence"].map(settled))
        spans = pd.concat([followers, best()]).drop_duplicates("occurrence")
        self._progress(STAGE, 1)
        return spans.sort_values("occurrence", ignore_index=True)

    def _encode(self, wanted: Ints, at_most: Ints) -> None:
        """Give the wanted occurrences, and others in their passages, the encoder's evidence.

        Progress is measured against `at_most`, the occurrences that may be wanted by the end.
        """
        from termqa.alignment.embedding import align_by_embedding

        assert self._encoder
        sizes, numbers = self._bitext.sizes, np.arange(len(self._encoded))
        new = np.isin(numbers, self._passage[wanted]) & ~self._encoded
        if not new.any():
            return
        done, total = sizes[self._encoded].sum(), sizes[self._encoded | np.isin(numbers, self._passage[at_most])].sum()
        found = Alignment.empty(self._bitext.passages, new)
        for words in align_by_embedding(self._bitext, numbers[new], self._encoder, self._cache, found):
            done += words
            self._progress(STAGE, min(done / total, 1))
        self._encoded |= new
        encoded = new[self._passage]
        self._tables = [table[~encoded[table["occurrence"]]] for table in self._tables]
        self._tables.append(
            self._features.candidates(np.flatnonzero(encoded), {**self._alignments, "embedding": found})
        )

    def _best(self, profile: str, ranker: Callable[[str], Ranker]) -> pd.DataFrame:
        chosen = []
        for table in self.candidates():
            confidence = ranker(profile if "embedding_linked" in table else "statistical").probabilities(table)
            best = pd.Series(confidence).groupby(table["occurrence"].to_numpy()).idxmax().to_numpy()
            chosen.append(table[_CHOSEN].iloc[best].assign(confidence=confidence[best]))
        return pd.concat(chosen).sort_values("occurrence", ignore_index=True)
