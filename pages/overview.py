"""How consistent an analysis is, and where it is not."""

import math
from dataclasses import asdict

import pandas as pd
import streamlit as st

from termqa import Review, Status, Summary
from termqa.ui.findings.wording import worklist_of
from termqa.ui.load.upload import show_reports
from termqa.ui.markup import count_of, index_meter, index_text, link, records, table
from termqa.ui.overview_charts import heat_map, index_spread
from termqa.ui.shell import describe, review_page
from termqa.ui.term_list import WITHIN, TermFilter, select_terms
from termqa.ui.widgets import figures, heading, notice, paged, show, show_clickable


def draw(review: Review) -> None:
    results, summary = review.results, review.analysis.summary
    heading("Overview", f"{summary.name} · {describe(summary)}")
    counted, tally = results.counts.occurrences, worklist_of(review).counts()["findings"]
    settled = tally.drop([Status.OPEN, Status.DOUBTFUL]).sum()
    figures(
        (
            "Consistency index",
            index_text(results.index),
            "100 if no product varies in a compound noun.",
        ),
        ("Pooled index", index_text(results.pooled_index), "100 if all products also agree with each other."),
        ("Word index", index_text(results.word_index), "100 if no product varies in one meaning of a word."),
        (
            "Open findings",
            f"{tally[Status.OPEN]:,}",
            f"{settled:,} settled, of which {tally[Status.TO_FIX]:,} still to fix.",
        ),
    )
    if tally[Status.OPEN]:
        onward = {"analysis": review.id}
        st.page_link(
            "pages/findings.py", label="Review the findings", icon=":material/arrow_forward:", query_params=onward
        )
    if math.isnan(results.index) and math.isnan(results.word_index):
        notice("No term has two valid occurrences, so there is no index. Label pairs in Annotate, or load more files.")
    else:
        st.caption(
            f"The indices cover {count_of(results.terms['index'].count(), 'term')} with two or more counted "
            f"occurrences, of which {len(select_terms(results, TermFilter())):,} are inconsistent. "
            f"Terms occur in {counted['segment'].nunique() / summary.segments:.0%} of the segments, "
            f"and {counted['valid'].mean():.0%} of their occurrences have a valid translation and are counted."
        )
        _rankings(review)
    mixed = select_terms(results, TermFilter(shown=WITHIN))
    if len(mixed):
        st.subheader("Where terms vary")
        st.caption("Terms that vary within a product, and their index in each. Click a cell for its segments.")
        show_clickable(heat_map(review, mixed), "heat_map")
    with st.expander("How this analysis was made"):
        show(table(["Setting or version", ""], _how_made(summary).items(), [18]))
        show_reports(summary.files)


def _how_made(summary: Summary) -> dict[str, object]:
    settings, versions = asdict(summary.settings), dict(summary.versions)
    if revision := versions.get("encoder"):
        versions["encoder"] = f"{settings['encoder']}, revision {revision[:8]}"
    else:
        settings = {name: settings[name] for name in ("aligner", "single_nouns")}
    return {name.replace("_", " "): str(value) for name, value in (settings | versions).items()}


def _rankings(review: Review) -> None:
    def product_table(products: pd.DataFrame) -> None:
        rows = (
            [
                link(row["product"], "terms", analysis=review.id, product=row["product"], show=WITHIN),
                index_meter(row["index"]),
                f"{row['inconsistent']:,} of {row['terms']:,}",
                index_text(row["word_index"]),
                row["segments"],
            ]
            for row in records(products)
        )
        show_clickable(table(["Product", "Index", ">Inconsistent", ">Word index", ">Segments"], rows), "products")

    left, right = st.columns([6, 5], gap="large")
    with left:
        st.subheader("Products, least consistent first")
        paged(review.results.products, "products", f"products{review.id}", product_table, size=8)
    with right:
        st.subheader("Terms by index")
        show_clickable(index_spread(review), "spread")


review_page("Overview", draw)
