"""The tables that follow from an analysis, a classifier and the reviewer's decisions."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pandas as pd

from termqa.analysis import Analysis
from termqa.arrays import Floats
from termqa.review.decisions import VALID, Decision, in_force
from termqa.review.glossary.entries import NO_GLOSSARY, Glossary
from termqa.review.labels import labels_by_pair
from termqa.review.memo import remembered
from termqa.review.regrouping import regroup
from termqa.scoring import consistency
from termqa.scoring.mle import with_mle
from termqa.scoring.recount import recount
from termqa.scoring.seed import shipped_classifier
from termqa.scoring.validity import THRESHOLD, Classifier

if TYPE_CHECKING:
    from termqa.review.worklist import Worklist


class Results:
    """Each table is worked out when first asked for. Treat them as read-only."""

    def __init__(
        self,
        analysis: Analysis,
        decisions: Sequence[Decision] = (),
        classifier: Classifier | None = None,
        glossary: Glossary | None = None,
    ) -> None:
        self.decisions = in_force(each for each in decisions if each.language_pair == analysis.summary.language_pair)
        self.classifier = classifier or shipped_classifier(analysis.summary.profile)
        self.glossary = glossary or NO_GLOSSARY
        self.stored: Analysis = analysis
        self._regrouped = regroup(analysis, self.decisions)
        self.analysis = self._regrouped.analysis
        """`stored` after merges, splits and "not a term"."""

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """One row per term and candidate translation, indexed by pair number."""
        return self._every_pair[self._every_pair["count"] > 0]

    @cached_property
    def worklist(self) -> "Worklist":
        from termqa.review.worklist import Worklist

        return Worklist(self)

    @cached_property
    def findings(self) -> pd.DataFrame:
        """One row per finding, with its evidence. `worklist` is quicker where only some are shown."""
        return self.worklist.describe(self.worklist.findings)

    @cached_property
    def terms(self) -> pd.DataFrame:
        """One row per term, indexed by term number, with the most segments to fix first."""
        names, counted = self.analysis.terms.drop(index=self._regrouped.non_terms), self.counted
        departing = counted[self.departs]
        trust = self.trust[departing["pair"]]
        terms = names.join(consistency.term_indices(self.usage, self.hhi)).assign(
            to_fix=departing.groupby("term")["segment"].nunique(),
            inconsistent_products=(self.hhi["translations"] > 1).groupby(self.hhi["term"]).sum(),
            uncounted=(~counted["valid"]).groupby(counted["term"]).sum(),
            main_translation=self.main_pair.map(self.pairs["translation"]).astype("str"),
            priority=pd.Series(trust, departing.index).groupby(departing["term"]).sum(),
        )
        counts = ["occurrences", "translations", "products", "to_fix", "inconsistent_products", "uncounted"]
        terms = terms.fillna({**dict.fromkeys([*counts, "priority"], 0), "main_translation": ""})
        terms = terms.astype(dict.fromkeys(counts, int))
        return terms.sort_values(["priority", "occurrences"], ascending=False, kind="stable")

    @cached_property
    def products(self) -> pd.DataFrame:
        """One row per product, the lowest index first. One that repeats no term has no index."""
        products = self.analysis.product.value_counts(sort=False).rename("segments").to_frame()
        products = products.join(consistency.product_indices(self.hhi)).fillna({"terms": 0, "inconsistent": 0})
        products = products.astype({"terms": int, "inconsistent": int}).rename_axis("product").reset_index()
        columns = ["product", "index", "segments", "terms", "inconsistent"]
        return products[columns].astype({"product": "str"}).sort_values(["index", "product"], ignore_index=True)

    @cached_property
    def occurrences(self) -> pd.DataFrame:
        """One row per occurrence of any term, rejected and unaligned ones too."""
        return self.describe(self.counted)

    @property
    def index(self) -> float:
        """The corpus index: the mean of the term indices. NaN where no term was counted twice."""
        return float(self.terms["index"].mean())

    @property
    def pooled_index(self) -> float:
        return float(self.terms["pooled_index"].mean())

    @cached_property
    def counted(self) -> pd.DataFrame:
        """`Analysis.occurrences` after the recount, with `valid`, `recounted` and `product`."""
        return self._counts.counted

    @cached_property
    def usage(self) -> pd.DataFrame:
        """The `count` of valid occurrences by `term` number, `product` and `pair` number (the paper's Table 9)."""
        return self._counts.usage

    @cached_property
    def hhi(self) -> pd.DataFrame:
        """The HHI of each `term` number in each `product`."""
        return self._counts.hhi

    @cached_property
    def main_pair(self) -> pd.Series:
        """The number of the most used pair, by term number."""
        totals = self.usage.groupby(["term", "pair"])["count"].sum().reset_index()
        totals["probability"] = self._every_pair["probability"].to_numpy()[totals["pair"]]
        ranked = totals.sort_values(["count", "probability"], ascending=False, kind="stable")
        return ranked.drop_duplicates("term").set_index("term")["pair"]

    @cached_property
    def departs(self) -> pd.Series:
        """Which rows of `counted` are to fix."""
        from termqa.review.departures import departures

        return departures(self)

    @cached_property
    def trust(self) -> Floats:
        """By pair number, how sure it is that a pair is valid: 1 where the reviewer has said so."""
        pairs = self._every_pair
        return np.where(
            (pairs["label"] == VALID) | pairs.index.isin(self._regrouped.confirmed), 1, pairs["probability"]
        )

    def breakdown(self, term: int) -> pd.DataFrame:
        """A term's translations by product, with the arithmetic of the HHI (the paper's Table 14)."""
        usage = consistency.with_shares(self.usage[self.usage["term"] == term])
        return usage.assign(
            product=usage["product"].astype("str"),
            translation=usage["pair"].map(self.pairs["translation"]),
            hhi=usage.groupby("product")["square"].transform("sum"),
        )[["product", "translation", "count", "share", "square", "hhi", "pair"]]

    def describe(self, counted: pd.DataFrame) -> pd.DataFrame:
        """Rows of `counted` with their text."""
        segments = self.analysis.segments.iloc[counted["segment"]].set_axis(counted.index)
        return pd.DataFrame(
            {
                **{name: segments[name] for name in ("segment_id", "file", "product")},
                "term": self._term_names(counted["term"]),
                "source_text": _cut(segments["source"], counted["source_start"], counted["source_end"]),
                "target_text": _cut(segments["target"], counted["target_start"], counted["target_end"]),
                "translation": self.pairs["translation"].reindex(counted["pair"], fill_value="").array,
                **{name: counted[name] for name in ("valid", "recounted")},
                **{name: segments[name] for name in ("source", "target")},
                **{name: counted[name] for name in ("source_start", "source_end", "target_start", "target_end")},
            }
        )

    @cached_property
    def _counts(self) -> "_Counts":
        return _count(self.analysis, self._every_pair["valid"].to_numpy().tobytes())

    @cached_property
    def _every_pair(self) -> pd.DataFrame:
        """`pairs`, and those that decisions have emptied, so that a pair's number is its position."""
        pairs = with_mle(self.analysis.pairs)
        probability = self.classifier.posterior(with_mle(self.stored.pairs))[self._regrouped.origin]
        accepted = (probability >= THRESHOLD) | pairs.index.isin(self._regrouped.confirmed)
        label = np.full(len(pairs), "", object)
        for pair, decision in labels_by_pair(self.decisions, self.analysis.matcher).items():
            label[pair] = decision.value
        return pd.DataFrame(
            {
                "term": self._term_names(pairs["term"]),
                **{name: pairs[name] for name in ("translation", "count", "mle1", "mle2")},
                "probability": probability,
                "valid": np.where(label == "", accepted, label == VALID) & (pairs["count"] > 0),
                "label": pd.array(label, dtype="str"),
                "term_id": pairs["term"],
            }
        )

    def _term_names(self, numbers: pd.Series) -> pd.Series:
        return self.analysis.terms["term"].iloc[numbers].set_axis(numbers.index)


class _Counts(NamedTuple):
    counted: pd.DataFrame
    usage: pd.DataFrame
    hhi: pd.DataFrame


@remembered
def _count(analysis: Analysis, valid_pairs: bytes) -> _Counts:
    """Most decisions leave the valid pairs as they were, and so this too."""
    counted = recount(analysis.occurrences, analysis.sightings, np.frombuffer(valid_pairs, bool))
    counted = counted.assign(product=analysis.product.array.take(counted["segment"].to_numpy()))
    usage = counted[counted["valid"]].groupby(["term", "product", "pair"]).size().reset_index(name="count")
    return _Counts(counted, usage, consistency.product_hhi(usage))


def _cut(texts: pd.Series, starts: pd.Series, ends: pd.Series) -> pd.Series:
    pieces = [text[start:end] for text, start, end in zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True)]
    return pd.Series(pieces, texts.index, dtype="str")
