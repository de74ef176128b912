"""The aligned occurrences of words, and which of their translations are to be compared."""

from functools import cached_property

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Bitext
from termqa.alignment.pairs import Pairs
from termqa.analysis.term_kinds import TermKind

_COMMONER_ONES = 3
_WITNESSES = 5


class Uses:
    def __init__(self, bitext: Bitext, terms: pd.DataFrame, found: Pairs) -> None:
        """`terms` has the occurrences, as from `find_terms`."""
        self.bitext, self.terms, self.found = bitext, terms, found
        own = terms[["term", "kind", "tag", "first", "length"]].rename(columns={"first": "word", "length": "words"})
        spans = found.spans.join(own, on="occurrence")
        self.spans = spans[spans["kind"] != TermKind.COMPOUND].assign(text=lambda t: bitext.source.text[t["word"]])
        """Each with its `first` target word and `length`, and its source `word`, number of `words` and `text`."""

    @cached_property
    def compared(self) -> pd.DataFrame:
        """Each `pair` with the commonest few `other` pairs of its term that are commoner than it."""
        pairs = self.found.pairs.loc[np.unique(self.spans["pair"])]
        pairs = pairs.sort_values(["count", "confidence"], ascending=False, kind="stable")
        ranked = pd.DataFrame({"pair": pairs.index, "term": pairs["term"], "rank": pairs.groupby("term").cumcount()})
        commonest = ranked[ranked["rank"] < _COMMONER_ONES].set_axis(["other", "term", "other_rank"], axis=1)
        both = ranked.merge(commonest, on="term").query("other_rank < rank")
        return both.sort_values(["term", "rank", "other_rank"], ignore_index=True)

    @cached_property
    def witnesses(self) -> pd.DataFrame:
        """A few `spans` of each pair that is compared, with different sources. Short ones are cheap and plain."""
        source = self.bitext.source
        spans = self.spans[self.spans["pair"].isin(self.compared[["pair", "other"]].to_numpy().ravel())]
        spans = spans.assign(source=pd.factorize(np.array(source.texts, object))[0][spans["text"]])
        spans = spans.iloc[np.argsort(np.diff(source.bounds)[spans["text"]], kind="stable")]
        return spans.drop_duplicates(["pair", "source"]).groupby("pair").head(_WITNESSES).reset_index(drop=True)
