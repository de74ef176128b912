"""The Herfindahl-Hirschman index, and the consistency indices built on it (section 5.3)."""

import pandas as pd


def with_shares(usage: pd.DataFrame) -> pd.DataFrame:
    """Add to counts by `term`, `product` and translation their `share` in percent, and its `square`.

    With a `meaning`, the share is of that, and the square is scaled by the meaning's part of the term's uses.
    `rivals` is the number of translations that share the whole.
    """
    whole = usage.groupby(["term", "product", *usage.columns.intersection(["meaning"])])["count"]
    total = whole.transform("sum")
    share = 100 * usage["count"] / total
    part = total / usage.groupby(["term", "product"])["count"].transform("sum")
    return usage.assign(share=share, square=share**2 * part, rivals=whole.transform("size"))


def product_hhi(usage: pd.DataFrame) -> pd.DataFrame:
    """Per term and product: `hhi` from 0 to 10,000, and the numbers of `occurrences` and `translations`."""
    return (
        with_shares(usage)
        .groupby(["term", "product"])
        .agg(hhi=("square", "sum"), occurrences=("count", "sum"), translations=("rivals", "max"))
        .reset_index()
    )


def term_indices(usage: pd.DataFrame, hhi: pd.DataFrame) -> pd.DataFrame:
    """Per term: the paper's `index`, and the `pooled_index` of all products as one. A term counted once has neither."""
    totals = usage.groupby(["term", "pair", *usage.columns.intersection(["meaning"])])["count"].sum()
    pooled = product_hhi(totals.reset_index().assign(product=0))
    pooled = pooled.set_index("term")
    repeated = pooled["occurrences"] > 1
    return pd.DataFrame(
        {
            "index": (hhi.groupby("term")["hhi"].mean() / 100).where(repeated),
            "pooled_index": (pooled["hhi"] / 100).where(repeated),
            "occurrences": pooled["occurrences"],
            "translations": pooled["translations"],
            "products": hhi.groupby("term").size(),
        }
    )


def product_indices(hhi: pd.DataFrame) -> pd.DataFrame:
    """Per product: the mean `index` of the `terms` that it uses at least twice, and how many are `inconsistent`."""
    repeated = hhi[hhi["occurrences"] > 1].assign(index=hhi["hhi"] / 100, inconsistent=hhi["translations"] > 1)
    return repeated.groupby("product").agg(
        index=("index", "mean"), terms=("term", "size"), inconsistent=("inconsistent", "sum")
    )
