"""The open analysis beside an earlier one."""

import math
from functools import partial

import pandas as pd
import streamlit as st

from termqa import Change, Review
from termqa.ui.findings.wording import finding_cell, finding_rows
from termqa.ui.markup import Html, badge, in_language, index_meter, index_text, muted, records, shortened, table
from termqa.ui.opened import comparison, open_review
from termqa.ui.shell import HOME, made_at, review_page
from termqa.ui.widgets import choice, figures, heading, notice, paged, show, show_clickable, tabs


def draw(review: Review) -> None:
    store, summary = review.workspace.analyses, review.analysis.summary
    heading("Compare", "What has changed from an earlier analysis to a later one.")
    others = {
        id_: f"{each.name} · {made_at(each)} · {id_[:4]}"
        for id_, each in store.summaries().items()
        if id_ != review.id and each.language_pair == summary.language_pair
    }
    if not others:
        notice("This is the only analysis of its language pair. Load the next release, and come back here.")
        st.page_link(HOME, label="Go to Load", icon=":material/arrow_forward:")
        return
    # With nothing before it, an analysis is compared with the one that follows it.
    usual = store.previous(review.id) or list(others)[-1]
    chosen = choice("Compare with", "before", list(others.values()), others.get(usual, "The previous analysis"))
    other = open_review(review.workspace.folder, next((id_ for id_ in others if others[id_] == chosen), usual))
    before, after = sorted((review, other), key=lambda each: each.analysis.summary.created)
    names = [f"{each.analysis.summary.name} ({made_at(each.analysis.summary)})" for each in (before, after)]
    show(muted(f"From {names[0]} to {names[1]}."))
    with st.spinner("Comparing"):
        found = comparison(after.results, before.results)
    if other.analysis.summary.settings != summary.settings:
        notice("The two were made with different settings, which can itself change the findings.", "orange")
    by_change = {change: found.of(change) for change in Change}
    figures(
        ("Consistency index", index_text(after.results.index), f"It was {index_text(before.results.index)}."),
        ("Fixed", f"{len(by_change[Change.FIXED]):,}", "Findings that no longer occur."),
        ("New", f"{len(by_change[Change.NEW]):,}", "Or with a new translation."),
        ("Still open", f"{len(by_change[Change.STILL_OPEN]):,}", "Or still to fix."),
    )

    def findings(change: Change) -> None:
        if change == Change.NOT_DELIVERED:
            st.caption("Findings with segments to fix in products that the later analysis does not have.")
        if by_change[change].empty:
            notice(f"No finding is {change}.")
        else:
            paged(
                by_change[change],
                "findings",
                f"{change}{other.id}",
                lambda rows: _show_findings(before, after, found.describe(rows)),
            )

    changes = [
        Change.FIXED,
        Change.NEW,
        Change.STILL_OPEN,
        *([Change.NOT_DELIVERED] if len(by_change[Change.NOT_DELIVERED]) else []),
    ]
    tabs(
        "change",
        *((change.capitalize(), partial(findings, change)) for change in changes),
        ("Products", lambda: paged(found.products, "products", f"moved{other.id}", _show_products)),
    )


def _show_findings(before: Review, after: Review, findings: pd.DataFrame) -> None:
    lang = after.analysis.summary.target_lang
    rows = (
        [
            finding_cell(before if row["is_earlier"] else after, row),
            in_language(shortened(row["evidence"], 160), lang),
            row["to_fix"],
        ]
        for row in finding_rows(findings)
    )
    show_clickable(table(["Finding", "Found", ">Segments"], rows, [42]), "changed")


def _show_products(products: pd.DataFrame) -> None:
    rows = (
        [row["product"], index_meter(row["before"]), index_meter(row["after"]), _move(row["change"])]
        for row in records(products)
    )
    show(table(["Product", "Index before", "Index after", ">Change"], rows))


def _move(change: float) -> Html:
    if math.isnan(change) or not round(change, 1):
        return muted("–")
    return badge(f"{change:+.1f}", "blue" if change > 0 else "orange")


review_page("Compare", draw)
