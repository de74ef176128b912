"""The worklist of terms, and its filters."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from termqa import DecisionKind, Results, Review
from termqa.ui.kind_filter import of_kind
from termqa.ui.markup import Html, first_few, in_language, index_meter, join, link, muted, records, table, tag
from termqa.ui.widgets import this_list

INCONSISTENT, WITHIN, BETWEEN, CONSISTENT, ALL = SHOWN = (
    "Inconsistent terms",
    "Inconsistent within a product",
    "Differing only between products",
    "Consistent terms",
    "All terms",
)
ORDERS = ("Most to fix", "Lowest index", "Lowest pooled index", "Most used", "A to Z")
BANDS = [*(f"{low}–{low + 9}" for low in range(0, 100, 10)), "100"]


@dataclass(frozen=True)
class TermFilter:
    search: str = ""
    """Part of a term or of one of its translations. A search looks among consistent terms too."""
    product: str | None = None
    shown: str = INCONSISTENT
    band: str | None = None
    order: str = ORDERS[0]
    kind: str | None = None


def bands(indices: pd.Series) -> pd.Series:
    """The name in BANDS of each index."""
    numbers = np.floor(indices.dropna().round(6) / 10).astype(int)
    return pd.Series(np.array(BANDS)[numbers], numbers.index).reindex(indices.index)


def select_terms(results: Results, wanted: TermFilter) -> pd.DataFrame:
    """Rows of `Results.terms`. With a product, `index`, `occurrences` and `to_fix` are that product's."""
    terms = results.terms if wanted.product is None else _within(results, wanted.product)
    terms = of_kind(terms, wanted.kind)
    several, within = terms["translations"] > 1, terms["inconsistent_products"] > 0
    search = wanted.search.strip()
    everything = pd.Series(True, terms.index)
    keep = {
        INCONSISTENT: everything if search else several,
        WITHIN: within,
        BETWEEN: several & ~within,
        CONSISTENT: terms["translations"] == 1,
        ALL: everything,
    }[wanted.shown]
    if wanted.band:
        keep &= bands(terms["index"]) == wanted.band
    if search:
        pairs = results.pairs[results.pairs["valid"]]
        by_translation = pairs.loc[pairs["translation"].str.contains(search, case=False, regex=False), "term_id"]
        keep &= terms["term"].str.contains(search, case=False, regex=False) | terms.index.isin(by_translation)
    ranks = [
        -terms["priority"],
        terms["index"],
        terms["pooled_index"],
        -terms["occurrences"],
        terms["term"].str.lower(),
    ]
    return terms.loc[ranks[ORDERS.index(wanted.order)][keep].sort_values(kind="stable").index]


def preferred_translations(results: Results) -> dict[int | None, str]:
    """In words, by term number."""
    chosen: dict[int | None, list[str]] = {}
    suspended = {conflict.decision for conflict in results.conflicts}
    for each in results.decisions:
        if each.kind == DecisionKind.PREFER and each not in suspended:
            text = each.value + (each.product and f" in {each.product}")
            chosen.setdefault(results.matcher.term(each.term), []).append(text)
    return {term: ", ".join(texts) for term, texts in chosen.items()}


def term_link(review: Review, term: str, **query: str) -> Html:
    return link(term, "term", analysis=review.id, term=term, **query)


def term_table(review: Review, terms: pd.DataFrame, product: str | None = None) -> Html:
    results, lang = review.results, review.analysis.summary.target_lang
    usage = results.counts.usage[results.counts.usage["term"].isin(terms.index)]
    if product is not None:
        usage = usage[usage["product"] == product]
    # A word's other meanings and its doubtful translations are on its own page.
    total = usage.groupby(["term", "meaning"])["count"].transform("sum")
    varies = usage.groupby(["term", "meaning"])["pair"].transform("nunique") > 1
    usage = usage[varies | (total == total.groupby(usage["term"]).transform("max"))]
    counts = usage.groupby(["term", "pair"])["count"].sum().sort_values(ascending=False, kind="stable").reset_index()
    query = this_list() | ({} if product is None else {"within": product})
    preferences = preferred_translations(results)
    used: dict[int, list[Html]] = {}
    for row in records(counts.assign(translation=counts["pair"].map(results.pairs["translation"]))):
        item = tag("span", in_language(row["translation"], lang), " ", muted(row["count"]), css="tq-item")
        used.setdefault(row["term"], []).append(item)

    def translations(term: dict[str, Any]) -> Html:
        items = used.get(term["id"], [muted("No valid translation")])
        parts = [first_few(items)]
        if preferred := preferences.get(term["id"]):
            parts.append(tag("small", "Preferred: ", in_language(preferred, lang)))
        elif product is not None and term["to_fix"]:
            parts.append(tag("small", "Main translation: ", in_language(term["main_translation"], lang)))
        return join(parts)

    return table(
        ["Term", "Translations", ">To fix", "Index", "Pooled index", ">Occurrences", ">Products"],
        (
            [
                join([term_link(review, term["term"], **query), tag("small", term["kind"])]),
                translations(term),
                term["to_fix"],
                index_meter(term["index"]),
                index_meter(term["pooled_index"]),
                term["occurrences"],
                term["products"],
            ]
            for term in records(terms)
        ),
        widths=[18, 44],
    )


def _within(results: Results, product: str) -> pd.DataFrame:
    hhi = results.counts.hhi[results.counts.hhi["product"] == product].set_index("term")
    to_fix = results.to_fix(product)
    terms = results.terms[results.terms.index.isin(hhi.index)]
    to_fix = to_fix.reindex(terms.index, fill_value=0)
    return terms.assign(
        index=(hhi["hhi"] / 100).where(hhi["occurrences"] > 1),
        occurrences=hhi["occurrences"],
        inconsistent_products=(hhi["translations"] > 1).astype(int),
        translations=terms["translations"].where((to_fix > 0) | (hhi["translations"].reindex(terms.index) > 1), 1),
        to_fix=to_fix,
        priority=to_fix,
    )
