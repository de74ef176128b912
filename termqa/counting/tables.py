"""The counts as the tables that people read."""

import numpy as np
import pandas as pd

from termqa.counting.counts import Counts
from termqa.scoring import consistency

_SPANS = ("source_start", "source_end", "target_start", "target_end")


def term_table(counts: Counts, departures: pd.Series) -> pd.DataFrame:
    """`departures` says how far each occurrence counts as to fix, from 0 to 1."""
    names, occurrences = counts.analysis.terms.drop(index=counts.regrouped.non_terms), counts.occurrences
    departing = occurrences.assign(share=departures)[departures > 0]
    terms = names.join(counts.indices).assign(
        to_fix=segments_to_fix(departing),
        inconsistent_products=(counts.hhi["translations"] > 1).groupby(counts.hhi["term"]).sum(),
        uncounted=(~occurrences["valid"]).groupby(occurrences["term"]).sum(),
        main_translation=counts.main_pair.map(counts.pairs["translation"]).astype("str"),
        priority=(departing["share"] * counts.trust[departing["pair"]]).groupby(departing["term"]).sum(),
    )
    whole = ["occurrences", "translations", "products", "to_fix", "inconsistent_products", "uncounted"]
    terms = terms.fillna({**dict.fromkeys([*whole, "priority"], 0), "main_translation": ""})
    terms = terms.astype(dict.fromkeys(whole, int))
    terms["kind"] = terms.pop("kind")
    return terms.sort_values(["priority", "occurrences"], ascending=False, kind="stable")


def segments_to_fix(departing: pd.DataFrame) -> pd.Series:
    """By term number. A segment counts once, with the `share` of its occurrence."""
    shares = departing.drop_duplicates(["term", "segment"]).groupby("term")["share"].sum()
    return shares.round(6).apply(np.ceil).astype(int)


def product_table(counts: Counts) -> pd.DataFrame:
    products = counts.analysis.product.value_counts(sort=False).rename("segments").to_frame()
    analysis, hhi = counts.analysis, counts.hhi
    products = products.join(consistency.product_indices(hhi[analysis.in_index[hhi["term"]]]))
    products["word_index"] = consistency.product_indices(hhi[analysis.is_word[hhi["term"]]])["index"]
    products = products.fillna({"terms": 0, "inconsistent": 0})
    products = products.astype({"terms": int, "inconsistent": int}).rename_axis("product").reset_index()
    columns = ["product", "index", "segments", "terms", "inconsistent", "word_index"]
    return products[columns].astype({"product": "str"}).sort_values(["index", "product"], ignore_index=True)


def breakdown(counts: Counts, term: int) -> pd.DataFrame:
    usage = consistency.with_shares(counts.usage[counts.usage["term"] == term])
    return usage.assign(
        product=usage["product"].astype("str"),
        translation=usage["pair"].map(counts.pairs["translation"]),
        hhi=usage.groupby("product")["square"].transform("sum"),
    )[["product", "translation", "count", "share", "square", "hhi", "pair", "meaning"]]


def meanings(counts: Counts, term: int) -> pd.DataFrame:
    uses = counts.usage[counts.usage["term"] == term].groupby("pair")["count"].sum()
    table = counts.meanings.loc[uses.index, ["meaning", "doubtful"]].assign(count=uses)
    names = counts.pairs["translation"]
    table = table.assign(translation=names[table.index], meaning=table["meaning"].map(names))
    table = table.assign(total=table.groupby("meaning")["count"].transform("sum"))
    table = table.sort_values(["total", "meaning", "count"], ascending=[False, True, False], kind="stable")
    return table[["meaning", "translation", "count", "doubtful"]]


def with_text(counts: Counts, occurrences: pd.DataFrame) -> pd.DataFrame:
    segments = counts.analysis.segments.iloc[occurrences["segment"]].set_axis(occurrences.index)
    return pd.DataFrame(
        {
            **{name: segments[name] for name in ("segment_id", "file", "product")},
            "term": counts.term_names(occurrences["term"]),
            "source_text": _cut(segments["source"], occurrences["source_start"], occurrences["source_end"]),
            "target_text": _cut(segments["target"], occurrences["target_start"], occurrences["target_end"]),
            "translation": counts.pairs["translation"].reindex(occurrences["pair"], fill_value="").array,
            **{name: occurrences[name] for name in ("valid", "recounted")},
            **{name: segments[name] for name in ("source", "target")},
            **{name: occurrences[name] for name in _SPANS},
        }
    )


def _cut(texts: pd.Series, starts: pd.Series, ends: pd.Series) -> pd.Series:
    pieces = [text[start:end] for text, start, end in zip(texts.tolist(), starts.tolist(), ends.tolist(), strict=True)]
    return pd.Series(pieces, texts.index, dtype="str")
