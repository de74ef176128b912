import math

import pandas as pd
import pytest

from termqa.ui.annotate.scatter import pairs_at, points_of
from termqa.ui.charts import as_text
from termqa.ui.kind_filter import WORDS
from termqa.ui.markup import highlighted, link, table
from termqa.ui.segments import with_standing
from termqa.ui.term_list import BETWEEN, CONSISTENT, WITHIN, TermFilter, bands, select_terms


def names(review, **wanted):
    return select_terms(review.results, TermFilter(**wanted))["term"].tolist()


def test_markup_escapes_text_attributes_and_queries():
    assert highlighted("<a> & <b>", 6, 9, "blue") == '&lt;a&gt; &amp; <mark class="tq-blue">&lt;b&gt;</mark>'
    assert highlighted("<a>", -1, -1, "blue") == "&lt;a&gt;"
    assert link("<i>", "term", term='"&', x="1") == '<a href="./term?term=%22%26&amp;x=1">&lt;i&gt;</a>'
    assert "<img" not in table(["<img>"], [["<img>"]])


def test_chart_text_holds_no_tag_or_template():
    assert as_text("<b>%{x}</b>") == "&lt;b&gt;&#37;{x}&lt;/b&gt;"


def test_only_a_perfect_index_is_in_the_last_band():
    found = bands(pd.Series([49.9, 50, 99.9, 99.9999999999, math.nan]))
    assert found.fillna("none").tolist() == ["40–49", "50–59", "90–99", "100", "none"]


@pytest.mark.parametrize("search", ["RECOVERY k", "復旧キー"])
def test_search_finds_terms_and_translations(review, search):
    assert names(review, search=search) == ["recovery key"]


def test_search_is_literal_and_reaches_consistent_terms(review):
    assert names(review, search=".*(") == []
    consistent = names(review, shown=CONSISTENT)[0]
    assert consistent not in names(review)
    assert consistent in names(review, search=consistent)


def test_inconsistency_is_within_or_between_products(review):
    within, between = names(review, shown=WITHIN), names(review, shown=BETWEEN)
    assert within and between
    assert sorted(within + between) == sorted(names(review))


def test_a_products_worklist_agrees_with_the_overview(review):
    products = review.results.products.set_index("product")
    for product, inconsistent in products["inconsistent"].items():
        assert len(names(review, product=product, shown=WITHIN, kind="Compound noun")) == inconsistent
    wanted = (TermFilter(product=name, kind="Compound noun") for name in products.index)
    to_fix = sum(select_terms(review.results, each)["to_fix"].sum() for each in wanted)
    assert to_fix == review.results.terms.query("kind == 'compound noun'")["to_fix"].sum()


def test_a_rejected_pair_is_no_longer_to_fix(review):
    def standings():
        counted = review.results.counts.occurrences
        term = review.results.matcher.term("recovery key")
        return set(with_standing(review, counted[counted["term"] == term])["standing"])

    assert "Undecided" in standings()
    review.label([("recovery key", "復旧キー")], False)
    assert "Undecided" not in standings()
    assert "Rejected pair" in standings()


def test_a_point_holds_no_pair_of_a_kind_that_may_be_hidden():
    pairs = pd.DataFrame({"mle1": [1, 1, 0.5], "mle2": [1, 0.999, 1], "valid": [True, False, True], "label": ""})
    points = points_of(pairs.set_axis([7, 8, 9]))
    assert pairs_at(points, [points["point"][8]]) == [8]
    assert pairs_at(points, [points["point"][8], points["point"][9]]) == [8, 9]


def test_terms_are_filtered_by_kind(review):
    verbs, compounds, words = (set(names(review, kind=kind)) for kind in ("Verb", "Compound noun", WORDS))
    assert ("delete" in verbs, "mail server" in compounds) == (True, True)
    assert verbs < words == set(names(review)) - compounds
