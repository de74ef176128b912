"""The worked figures of Itagaki, Aikawa and He (2007)."""

import numpy as np
import pandas as pd
import pytest

from termqa.scoring.consistency import product_hhi, product_indices, term_indices, with_shares
from termqa.scoring.metrics import measure
from termqa.scoring.mle import with_mle

VALUE_TYPE = [
    (".NET Framework", "値の型", 15),
    (".NET Framework", "値の種類", 1),
    (".NET Framework", "値型", 23),
    ("Dynamics AX", "値の型", 4),
    ("Exchange Server", "値の型", 3),
    ("Exchange Server", "値の種類", 1),
    ("Outlook", "値の型", 1),
    ("SQL Server", "値の型", 5),
    ("SQL Server", "値型", 1),
    ("Visual Studio", "値の型", 18),
    ("Visual Studio", "値型", 55),
]


def usage(rows, term="term"):
    return pd.DataFrame(rows, columns=["product", "pair", "count"]).assign(term=term)


def indices(table):
    return term_indices(table, product_hhi(table))


def test_table_14():
    table = usage(VALUE_TYPE)
    assert with_shares(table)["square"].round(1).tolist()[:3] == [1479.3, 6.6, 3478.0]
    assert product_hhi(table)["hhi"].round(1).tolist() == [4963.8, 10000, 6250, 10000, 7222.2, 6284.5]
    index = indices(table).loc["term", "index"]
    assert round(100 * index, 1) == 7453.4
    assert f"{index:.1f}" == "74.5"


def test_web_server_is_wholly_consistent():
    table = usage([(product, "Web サーバー", count) for product, count in enumerate([12, 2, 2, 10, 1, 23])])
    assert indices(table).loc["term", ["index", "pooled_index"]].tolist() == [100, 100]


def test_table_8():
    pairs = pd.DataFrame({"term": 0, "count": [1, 10, 10, 3, 1], "phrase_count": [2, 26, 34, 7500, 4]})
    scored = with_mle(pairs)
    assert scored["mle1"].tolist() == [0.04, 0.4, 0.4, 0.12, 0.04]
    assert scored["mle2"].round(4).tolist() == [0.5, 0.3846, 0.2941, 0.0004, 0.25]


def test_table_5_baseline_from_table_4():
    valid = np.repeat([True, False], [188, 93])
    assert measure(np.ones_like(valid), valid) == pytest.approx((0.6690, 1.0, 0.8017), abs=5e-5)


def test_only_the_pooled_index_sees_products_that_disagree():
    table = usage([("Lantern", "a", 3), ("Harbor", "b", 1)])
    assert indices(table).loc["term", ["index", "pooled_index"]].tolist() == [100, 62.5]


def test_a_term_counted_once_has_no_index():
    assert indices(usage([("Lantern", "a", 1)]))[["index", "pooled_index"]].isna().all(axis=None)


def test_a_product_is_judged_on_the_terms_that_it_repeats():
    table = pd.concat(
        [
            usage([("Lantern", "a", 1), ("Lantern", "b", 1)], "split"),
            usage([("Lantern", "c", 5)], "steady"),
            usage([("Lantern", "d", 1), ("Harbor", "d", 1)], "rare"),
        ],
        ignore_index=True,
    )
    assert product_indices(product_hhi(table)).to_dict("index") == {
        "Lantern": {"index": 75, "terms": 2, "inconsistent": 1}
    }
