"""The worklist: its filters, and a table in which findings are settled."""

from itertools import starmap
from typing import Any

import pandas as pd
import streamlit as st

from termqa import KINDS, Review, Status, Worklist
from termqa.ui.findings.settling import (
    ALLOW,
    DISMISS,
    PREFER,
    REJECT,
    REOPEN,
    TRANSLATION_KINDS,
    require_as_seen,
    seen_of,
    settle,
)
from termqa.ui.findings.wording import STATUS_NAMES, finding_cell, finding_rows, status_badge, variants_cell
from termqa.ui.forms import Submitted, button, drop_down, hidden_field, show_form, text_field, tick_box, toolbar
from termqa.ui.markup import Html, table, tag
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.widgets import choice, this_list

ANY_STATUS = "Any status"
_LISTED = ["id", "status", "expected", "to_fix"]
_KIND_IDS = {kind.title: kind.id for kind in KINDS.values()}
_STATUS_IDS = {name: status for status, name in STATUS_NAMES.items()}


def choose_filters(review: Review) -> dict[str, str]:
    """The filters that are set, as the URL holds them."""
    columns = st.columns([5, 5, 4, 3])
    columns[0].text_input(
        "Search", key="find", placeholder="A term, a translation or an id", live="120ms", bind="query-params"
    )
    with columns[1]:
        choice("Kind", "kind", list(_KIND_IDS), "All kinds")
    with columns[2]:
        choice("Product", "in", sorted(review.results.products["product"]), "All products")
    columns[3].selectbox("Status", [*_STATUS_IDS, ANY_STATUS], key="status", bind="query-params")
    return {key: st.session_state[key] for key in ("find", "kind", "in", "status") if st.session_state[key]}


def select_findings(worklist: Worklist, filters: dict[str, str]) -> pd.DataFrame:
    """The filters may come from an address that someone has typed, so unknown ones are ignored."""
    kind, status = filters.get("kind", ""), filters.get("status", "")
    return worklist.select(
        [_KIND_IDS[kind]] if kind in _KIND_IDS else [],
        [filters["in"]] if "in" in filters else [],
        [] if status == ANY_STATUS else [_STATUS_IDS.get(status, Status.OPEN)],
        filters.get("find", ""),
    )


def findings_form(review: Review, shown: pd.DataFrame, matching: pd.DataFrame, filters: dict[str, str]) -> None:
    def submitted(form: Submitted) -> None:
        now = review.results.worklist
        if form.text("reach") == "all" and not form.subject:
            listed = select_findings(now, filters)
            require_unchanged(form.text("listed"), digest(listed[_LISTED]))
            ids = listed["id"].tolist()
        else:
            ticked = form.fields.get("ticked", [])
            ids = [form.subject] if form.subject else ticked
            require_as_seen(now, {id_: form.text(id_) for id_ in ids})
        settle(review, form.verb, ids, form.text("note"))

    worklist = review.results.worklist
    variants, seen = worklist.variants(shown), seen_of(worklist, shown) | {"listed": digest(matching[_LISTED])}
    origin = this_list()
    rows = (
        [
            tick_box("ticked", finding["id"], f"Tick {finding['term']}"),
            finding_cell(review, finding, **origin),
            variants_cell(review, finding, variants[variants["finding"] == finding["number"]]),
            finding["to_fix"],
            status_badge(finding["status"]),
            _buttons(finding),
        ]
        for finding in finding_rows(worklist.describe(shown))
    )
    headings = [tick_box("every", "yes", "Tick this page"), "Finding", "Found", ">To fix", "Status", ">"]
    bulk = toolbar(
        drop_down("reach", "Findings to settle", {"ticked": "Ticked findings", "all": f"All {len(matching):,} listed"}),
        text_field("note", "Note (optional)"),
        button("Prefer", PREFER, hint="Prefer the translation in bold"),
        button("Allow synonyms", ALLOW),
        button("Dismiss", DISMISS),
        button("Not a term", REJECT),
        button("Reopen", REOPEN) if (matching["status"] == Status.DISMISSED).any() else "",
        css="tq-bulk",
    )
    show_form("findings", submitted, table(headings, rows, [3, 39, 35]), bulk, *starmap(hidden_field, seen.items()))


def _buttons(finding: dict[str, Any]) -> Html:
    if finding["status"] == Status.DISMISSED:
        return button("Reopen", REOPEN, finding["id"])
    is_undecided = finding["status"] in (Status.OPEN, Status.DOUBTFUL)
    can_prefer = is_undecided and finding["kind"] in TRANSLATION_KINDS and finding["expected"]
    hint = f"Prefer “{finding['expected']}” in {finding['product'] or 'all products'}"
    prefer = button("Prefer", PREFER, finding["id"], hint) if can_prefer else ""
    return tag("span", prefer, button("Dismiss", DISMISS, finding["id"]), css="tq-buttons")
