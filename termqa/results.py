"""The tables that follow from an analysis, a classifier and the reviewer's decisions."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from termqa.analysis import Analysis
from termqa.review.decisions import VALID, Decision
from termqa.review.labels import labels_by_pair
from termqa.scoring import consistency
from termqa.scoring.mle import with_mle
from termqa.scoring.recount import recount
from termqa.scoring.seed import shipped_classifier
from termqa.scoring.validity import THRESHOLD, Classifier


class Results:
    """Each table is worked out when first asked for. Treat them as read-only."""

    def __init__(
        self, analysis: Analysis, decisions: Sequence[Decision] = (), classifier: Classifier | None = None
    ) -> None:
        self.analysis = analysis
        self.decisions = [each for each in decisions if each.language_pair == analysis.summary.language_pair]
        self.classifier = classifier or shipped_classifier(analysis.summary.profile)

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """One row per term and candidate translation, indexed by pair number."""
        pairs = with_mle(self.analysis.pairs)
        probability = self.classifier.posterior(pairs)
        label = np.full(len(pairs), "", object)
        for pair, decision in labels_by_pair(self.decisions, self.analysis.matcher).items():
            label[pair] = decision.value
        return pd.DataFrame(
            {
                "term": self._term_names(pairs["term"]),
                **{name: pairs[name] for name in ("translation", "count", "mle1", "mle2")},
                "probability": probability,
                "valid": np.where(label == "", probability >= THRESHOLD, label == VALID),
                "label": pd.array(label, dtype="str"),
                "term_id": pairs["term"],
            }
        )

    @cached_property
    def terms(self) -> pd.DataFrame:
        """One row per term, indexed by term number, with the most segments to fix first."""
        names, counted = self.analysis.terms, self.counted
        valid = counted[counted["valid"]]
        departing = valid[valid["pair"] != self.main_pair.reindex(valid["term"]).to_numpy()]
        labelled = self.pairs["label"].to_numpy()[departing["pair"]] == VALID
        trust = np.where(labelled, 1, self.pairs["probability"].to_numpy()[departing["pair"]])
        terms = names.join(consistency.term_indices(self.usage, self.hhi)).assign(
            to_fix=departing.groupby("term")["segment"].nunique(),
            inconsistent_products=(self.hhi["translations"] > 1).groupby(self.hhi["term"]).sum(),
            uncounted=(~counted["valid"]).groupby(counted["term"]).sum(),
            main_translation=self.main_pair.map(self.pairs["translation"]),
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
        counted = recount(self.analysis.occurrences, self.analysis.sightings, self.pairs["valid"].to_numpy())
        return counted.assign(product=self.analysis.product.array.take(counted["segment"].to_numpy()))

    @cached_property
    def usage(self) -> pd.DataFrame:
        """The `count` of valid occurrences by `term` number, `product` and `pair` number (the paper's Table 9)."""
        valid = self.counted.loc[self.counted["valid"], ["term", "product", "pair"]]
        return valid.groupby(["term", "product", "pair"]).size().reset_index(name="count")

    @cached_property
    def hhi(self) -> pd.DataFrame:
        """The HHI of each `term` number in each `product`."""
        return consistency.product_hhi(self.usage)

    @cached_property
    def main_pair(self) -> pd.Series:
        """The number of the most used pair, by term number."""
        totals = self.usage.groupby(["term", "pair"])["count"].sum().reset_index()
        totals["probability"] = self.pairs["probability"].to_numpy()[totals["pair"]]
        ranked = totals.sort_values(["count", "probability"], ascending=False, kind="stable")
        return ranked.drop_duplicates("term").set_index("term")["pair"]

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

    def _term_names(self, numbers: pd.Series) -> pd.Series:
        return self.analysis.terms["term"].iloc[numbers].set_axis(numbers.index)


def _cut(texts: pd.Series, starts: pd.Series, ends: pd.Series) -> pd.Series:
    pieces = [text[start:end] for text, start, end in zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True)]
    return pd.Series(pieces, texts.index, dtype="str")
