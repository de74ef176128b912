"""Labelling pairs from any page, with undo."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from termqa import Label, Review
from termqa.ui.forms import Submitted, button, show_form
from termqa.ui.markup import Html, badge, count_of, in_language, join, meter, records, table, tag
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.shell import action
from termqa.ui.term_list import term_link
from termqa.ui.undo import remember

WORDS = {Label.VALID: "Right", Label.INVALID: "Wrong"}


def seen_of(pairs: Sequence[dict[str, Any]]) -> str:
    return digest([(pair["term"], pair["translation"], pair["label"]) for pair in pairs])


@action
def label(review: Review, pairs: Sequence[int], valid: bool | None, seen: str) -> None:
    """Label pairs by number, or with None leave them to the classifier. `seen` is from `seen_of`."""
    rows = review.results.pairs.reindex(list(pairs))
    require_unchanged(seen, seen_of(records(rows)))
    replaced = 0 if valid is None else int((rows["label"] == (Label.INVALID if valid else Label.VALID)).sum())
    texts = list(zip(rows["term"], rows["translation"], strict=True))
    step = review.label(texts, valid)
    subject: object = count_of(len(texts), "pair")
    if len(texts) == 1:
        subject = join([texts[0][0], " → ", in_language(texts[0][1], review.analysis.summary.target_lang)])
    verdict = (
        "left to the classifier"
        if valid is None
        else f"labelled {WORDS[Label.VALID if valid else Label.INVALID].lower()}"
    )
    remember(
        review, step, subject, " ", verdict, f", in place of {count_of(replaced, 'earlier label')}" if replaced else ""
    )


def pair_table(review: Review, pairs: pd.DataFrame, key: str, with_terms: bool = True) -> None:
    """Rows of `Results.pairs` as in the paper's Table 8, with buttons to label each."""

    def submitted(form: Submitted) -> None:
        analysis_id, _, pair = form.subject.partition(":")
        if analysis_id == review.id:
            label(review, [int(pair)], form.verb == Label.VALID if form.verb else None, form.seen)

    headings = ["Term", "Translation", ">Aligned", ">MLE1", ">MLE2", "Probability", "Counts as", "Your label"]
    first = 0 if with_terms else 1
    show_form(key, submitted, table(headings[first:], (_cells(review, pair)[first:] for pair in records(pairs))))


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


def _button(review: Review, pair: dict[str, Any], verdict: Label) -> Html:
    """Pressing the button that is down takes the label off."""
    is_down, seen = pair["label"] == verdict, seen_of([pair])
    return button(WORDS[verdict], "" if is_down else verdict, f"{review.id}:{pair['id']}", is_down=is_down, seen=seen)
