"""Which translation each occurrence counts under, and the sums that follow."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd

from termqa.analysis.record import Analysis
from termqa.counting.meanings import meanings
from termqa.counting.regrouping import REGROUPING_KINDS, Regrouped, regroup
from termqa.decisions.labels import labels_by_pair
from termqa.decisions.records import MEANING_KINDS, Decision, DecisionKind, Label
from termqa.scoring import consistency
from termqa.scoring.mle import with_mle
from termqa.scoring.recount import recount
from termqa.scoring.validity import Classifier
from termqa.support.arrays import Floats
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

_COUNTED = (DecisionKind.LABEL, *REGROUPING_KINDS, *MEANING_KINDS)
_in_use: "WeakValueDictionary[int, Counts]" = WeakValueDictionary()


def counts_of(analysis: Analysis, decisions: Sequence[Decision], classifier: Classifier, scratch: Scratch) -> "Counts":
    """Preferences and dismissals change no count, so the counts in use serve on, with all that hangs on them."""
    counted = [each for each in decisions if each.kind in _COUNTED]
    known = _in_use.get(id(analysis))
    if known is None or (known.decisions, known.classifier, known.scratch) != (counted, classifier, scratch):
        known = _in_use[id(analysis)] = Counts(analysis, counted, classifier, scratch)
    return known


class Counts:
    """Terms and pairs go by their numbers in the analysis. Each table is worked out when first asked for."""

    def __init__(
        self, analysis: Analysis, decisions: Sequence[Decision], classifier: Classifier, scratch: Scratch
    ) -> None:
        self.analysis, self.decisions, self.classifier, self.scratch = analysis, decisions, classifier, scratch
        self.regrouped = regroup(analysis, decisions)
        self.matcher = self.regrouped.matcher

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """Every pair, also those that decisions have emptied, so that a pair's number is its position."""
        pairs = with_mle(self.regrouped.pairs)
        stored = with_mle(self.analysis.pairs).assign(is_word=self.analysis.is_word[self.analysis.pairs["term"]])
        probability = self.classifier.posterior(stored)[self.regrouped.origin]
        accepted = (probability >= Classifier.THRESHOLD) | pairs.index.isin(self.regrouped.confirmed)
        label = np.full(len(pairs), "", object)
        for pair, decision in labels_by_pair(self.decisions, self.matcher).items():
            label[pair] = decision.value
        return pd.DataFrame(
            {
                "term": self.term_names(pairs["term"]),
                **{name: pairs[name] for name in ("translation", "count", "mle1", "mle2")},
                "probability": probability,
                "valid": np.where(label == "", accepted, label == Label.VALID) & (pairs["count"] > 0),
                "label": pd.array(label, dtype="str"),
                "term_id": pairs["term"],
                "kind": self.analysis.terms["kind"].array.take(pairs["term"].to_numpy()),
            }
        )

    @cached_property
    def meanings(self) -> pd.DataFrame:
        return meanings(self.analysis, self.regrouped, self.pairs, self.decisions, self.classifier.ranking)

    @cached_property
    def meaning_names(self) -> pd.Series:
        """By pair number, the commonest translation of its meaning. Empty where the term has only one."""
        meaning = self.meanings["meaning"]
        has_several = meaning.where(self.pairs["valid"]).groupby(self.pairs["term_id"]).transform("nunique") > 1
        return meaning.map(self.pairs["translation"]).where(has_several, "").astype("str")

    def meaning_of(self, term: str, translation: str) -> str:
        """As in `meaning_names`. A translation that the term lacks is taken to be for its commonest meaning."""
        pair = self.matcher.pair(term, translation)
        if pair is None or not self.pairs["valid"].iat[pair]:
            pair = self.main_pair.get(self.matcher.term(term))
        return "" if pair is None else str(self.meaning_names.iat[pair])

    @cached_property
    def trust(self) -> Floats:
        """By pair number, how sure it is that a pair is valid, and for a word that it is a rival too."""
        is_vouched_for = (self.pairs["label"] == Label.VALID) | self.pairs.index.isin(self.regrouped.confirmed)
        is_word = self.analysis.is_word[self.pairs["term_id"]]
        return np.select([is_word, is_vouched_for], [self.meanings["chance"], 1], self.pairs["probability"])

    @property
    def occurrences(self) -> pd.DataFrame:
        """`Analysis.occurrences` after the recount, with `valid`, `recounted` and `product`."""
        return self._sums.occurrences

    @cached_property
    def usage(self) -> pd.DataFrame:
        """The `count` of valid occurrences by `term`, `product` and `pair` (the paper's Table 9).

        The pairs of a word share its index only within a `meaning`, and a doubtful one has its own.
        """
        usage = self._sums.usage
        meaning = self.meanings["meaning"].mask(self.meanings["doubtful"], self.meanings.index).to_numpy()
        return usage.assign(meaning=np.where(self.analysis.is_word[usage["term"]], meaning[usage["pair"]], -1))

    @cached_property
    def hhi(self) -> pd.DataFrame:
        """The HHI of each `term` in each `product`."""
        return consistency.product_hhi(self.usage)

    @cached_property
    def indices(self) -> pd.DataFrame:
        """By term number: `index`, `pooled_index`, and the numbers of `occurrences`, `translations` and `products`."""
        return consistency.term_indices(self.usage, self.hhi)

    @cached_property
    def main_pair(self) -> pd.Series:
        """The number of the commonest pair, by term number."""
        totals = self.usage.groupby(["term", "pair"])["count"].sum().reset_index()
        totals["probability"] = self.pairs["probability"].to_numpy()[totals["pair"]]
        ranked = totals.sort_values(["count", "probability"], ascending=False, kind="stable")
        return ranked.drop_duplicates("term").set_index("term")["pair"]

    def term_names(self, numbers: pd.Series) -> pd.Series:
        return self.analysis.terms["term"].iloc[numbers].set_axis(numbers.index)

    @cached_property
    def _sums(self) -> "_Sums":
        return _sum_up(self.analysis, self.regrouped, self.pairs["valid"].to_numpy().tobytes())


class _Sums(NamedTuple):
    occurrences: pd.DataFrame
    usage: pd.DataFrame


@remembered
def _sum_up(analysis: Analysis, regrouped: Regrouped, valid_pairs: bytes) -> _Sums:
    """Most decisions leave the valid pairs as they were, and so this too."""
    counted = recount(regrouped.occurrences, regrouped.sightings, np.frombuffer(valid_pairs, bool))
    counted = counted.assign(product=analysis.product.array.take(counted["segment"].to_numpy()))
    usage = counted[counted["valid"]].groupby(["term", "product", "pair"]).size().reset_index(name="count")
    return _Sums(counted, usage)
