"""How findings are named and drawn wherever they appear."""

from typing import Any

import pandas as pd
import streamlit as st

from termqa import KINDS, Review, Status, Worklist
from termqa.ui.markup import Html, Tone, badge, first_few, in_language, join, link, muted, records, shortened, tag
from termqa.ui.widgets import problem

STATUS_NAMES: dict[str, str] = {
    Status.OPEN: "Open",
    Status.DOUBTFUL: "Doubtful",
    Status.TO_FIX: "To fix",
    Status.ACCEPTED: "Accepted",
    Status.DISMISSED: "Dismissed",
}
_STATUS_TONES: dict[str, Tone] = {
    Status.OPEN: "orange",
    Status.DOUBTFUL: "grey",
    Status.TO_FIX: "blue",
    Status.ACCEPTED: "grey",
    Status.DISMISSED: "grey",
}
_CONFLICTS_SHOWN = 3
_UNDER_NAMED = 2


def worklist_of(review: Review) -> Worklist:
    with st.spinner("Working out the findings. A new glossary is matched against every segment once.", show_time=True):
        return review.results.worklist


def status_badge(status: str) -> Html:
    return badge(STATUS_NAMES[status], _STATUS_TONES[status])


def languages(review: Review, kind: str) -> tuple[str, str]:
    """The language of what a finding is about, and that of its variants."""
    summary = review.analysis.summary
    sides = summary.source_lang, summary.target_lang
    return sides if KINDS[kind].of_translations else (sides[1], sides[0])


def facts(finding: dict[str, Any]) -> str:
    """`finding` is a row of `Worklist.describe`."""
    difference = finding["difference"] and f"differs in {finding['difference']}"
    return " · ".join(filter(None, [KINDS[finding["kind"]].title, finding["product"], difference]))


def finding_rows(findings: pd.DataFrame) -> list[dict[str, Any]]:
    """As `records`, but a finding has an `id` of its own, so its index is its `number`."""
    return [row | {"number": row["id"], "id": id_} for row, id_ in zip(records(findings), findings["id"], strict=True)]


def finding_cell(review: Review, finding: dict[str, Any], **query: str) -> Html:
    name = in_language(shortened(finding["term"]), languages(review, finding["kind"])[0])
    address = link(name, "finding", analysis=review.id, id=finding["id"], **query)
    findings = review.results.worklist.findings
    under = findings["term"][findings["under"] == finding["id"]].tolist()
    named = ", ".join(shortened(term, 30) for term in under[:_UNDER_NAMED])
    more = f" and {len(under) - _UNDER_NAMED:,} more" if len(under) > _UNDER_NAMED else ""
    return join([address, tag("small", facts(finding)), tag("small", f"With {named}{more}") if under else ""])


def variant_counts(expected: str, variants: pd.DataFrame) -> dict[str, int]:
    """The expected one comes first, even if it is unused."""
    counts = dict(zip(variants["variant"].tolist(), variants["count"].tolist(), strict=True))
    return ({expected: 0} if expected else {}) | counts


def variants_cell(review: Review, finding: dict[str, Any], variants: pd.DataFrame) -> Html:
    """`variants` are the finding's rows of `Worklist.variants`."""
    lang, expected = languages(review, finding["kind"])[1], finding["expected"]
    counts = variant_counts(expected, variants[variants["departs"] | ~variants["doubtful"]])
    items = [
        tag(
            "span",
            tag("b" if text == expected else "span", in_language(shortened(text), lang)),
            " ",
            muted(f"{count:,}"),
            css="tq-item",
        )
        for text, count in counts.items()
    ]
    note = tag("small", "Note: ", finding["note"]) if finding["note"] else ""
    is_unruled = not expected and finding["status"] == Status.OPEN
    reason = "" if finding["reason"] == KINDS[finding["kind"]].sentence else finding["reason"]
    said = " ".join(filter(None, [reason, "None is expected: open it to choose" if is_unruled else ""]))
    return join([first_few(items), tag("small", in_language(said, lang)) if said else "", note])


def show_conflicts(review: Review) -> None:
    conflicts = review.results.conflicts
    if conflicts:
        lines = [tag("div", conflict) for conflict in conflicts[:_CONFLICTS_SHOWN]]
        more = f"So it is with {len(conflicts) - len(lines):,} more. " if len(conflicts) > len(lines) else ""
        problem(join([*lines, more, "The glossary wins until you choose another translation or change it."]))
