"""Labelling pairs from any page, with undo."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from termqa.review.decisions import INVALID, VALID
from termqa.ui.markup import Html, badge, count_of, in_language, join, meter, records, table, tag
from termqa.ui.shell import action
from termqa.ui.term_list import term_link
from termqa.ui.undo import remember
from termqa.ui.widgets import show_clickable
from termqa.workspace import Review

WORDS = {VALID: "Right", INVALID: "Wrong"}


@action
def label(review: Review, pairs: Sequence[int], valid: bool | None) -> None:
    """Label pairs by number, or with None leave them to the classifier."""
    rows = review.results.pairs.loc[list(pairs)]
    texts = list(zip(rows["term"], rows["translation"], strict=True))
    step = review.label(texts, valid)
    subject: object = count_of(len(texts), "pair")
    if len(texts) == 1:
        subject = join([texts[0][0], " → ", in_language(texts[0][1], review.analysis.summary.target_lang)])
    verdict = "left to the classifier" if valid is None else f"labelled {WORDS[VALID if valid else INVALID].lower()}"
    remember(review, step, subject, " ", verdict)


def pair_table(review: Review, pairs: pd.DataFrame, key: str, with_terms: bool = True) -> None:
    """Rows of `Results.pairs` as in the paper's Table 8, with buttons to label each."""

    def pressed(value: str) -> None:
        analysis_id, pair, verdict = value.split(":")
        if analysis_id == review.id:
            label(review, [int(pair)], verdict == VALID if verdict else None)

    headings = ["Term", "Translation", ">Aligned", ">MLE1", ">MLE2", "Probability", "Counts as", "Your label"]
    first = 0 if with_terms else 1
    show_clickable(table(headings[first:], (_cells(review, pair)[first:] for pair in records(pairs))), key, pressed)


def _cells(review: Review, pair: dict[str, Any]) -> list[object]:
    return [
        term_link(review, pair["term"]),
        in_language(pair["translation"], review.analysis.summary.target_lang),
        pair["count"],
        f"{pair['mle1']:.4f}",
        f"{pair['mle2']:.4f}",
        meter(100 * pair["probability"], "blue", f"{pair['probability']:.0%}"),
        badge("Valid", "blue") if pair["valid"] else badge("Rejected", "grey"),
        tag("span", *(_button(review, pair, verdict) for verdict in WORDS), css="tq-buttons"),
    ]


def _button(review: Review, pair: dict[str, Any], verdict: str) -> Html:
    """Pressing the button that is down takes the label off."""
    is_down = pair["label"] == verdict
    value = f"{review.id}:{pair['id']}:{'' if is_down else verdict}"
    return tag("button", WORDS[verdict], value=value, aria_pressed=str(is_down).lower())
