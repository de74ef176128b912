"""The worklist of terms."""

import streamlit as st

from termqa import Review
from termqa.ui.kind_filter import choose_kind
from termqa.ui.shell import review_page
from termqa.ui.term_list import BANDS, ORDERS, SHOWN, TermFilter, select_terms, term_table
from termqa.ui.widgets import choice, heading, notice, paged, show_clickable


def draw(review: Review) -> None:
    heading(
        "Terms",
        "Open a term to read its segments. Those “to fix” depart from its agreed translation, or else the majority.",
    )
    columns = st.columns([5, 4, 4, 5, 3, 4])
    search = columns[0].text_input(
        "Search", key="search", placeholder="A term or a translation", live="120ms", bind="query-params"
    )
    with columns[1]:
        product = choice("Product", "product", sorted(review.results.products["product"]), "All products")
    with columns[2]:
        kind = choose_kind("of")
    shown = columns[3].selectbox("Show", SHOWN, key="show", bind="query-params")
    with columns[4]:
        band = choice("Index", "index", BANDS, "Any")
    order = columns[5].selectbox("Order", ORDERS, key="order", bind="query-params")

    wanted = TermFilter(search, product, shown, band, order, kind)
    terms = select_terms(review.results, wanted)
    if terms.empty and wanted == TermFilter():
        notice("No term has more than one translation. Choose “All terms” under Show to see what was checked.")
    elif terms.empty:
        notice("No term matches. Shorten the search, clear a filter, or choose “All terms” under Show.")
    else:
        paged(
            terms,
            "terms",
            str(wanted),
            lambda rows: show_clickable(term_table(review, rows, product), "terms"),
            in_url=True,
        )
        if product is not None:
            st.caption("All but the pooled index and the number of products is counted within the chosen product.")


review_page("Terms", draw)
