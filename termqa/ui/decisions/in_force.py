"""Decisions in words, and taking them back."""

from collections.abc import Sequence

import pandas as pd

from termqa import Decision, DecisionKind, Label, Review
from termqa.ui.forms import Submitted, button, show_form
from termqa.ui.markup import Html, in_language, join, shortened, table, tag
from termqa.ui.seen import digest, require_unchanged
from termqa.ui.undo import remember
from termqa.ui.widgets import paged

_SENTENCES = {
    DecisionKind.PREFER: "Prefer {value}",
    DecisionKind.SYNONYM: "Allow {translation}",
    DecisionKind.PREFER_SEGMENT: "Prefer {value} for the whole segment",
    DecisionKind.SYNONYM_SEGMENT: "Allow {translation} for the whole segment",
    DecisionKind.LABEL: "Label {translation} as {value}",
    DecisionKind.MERGE: "Count {translation} as {value}",
    DecisionKind.SPLIT: "Count {translation} on its own",
    DecisionKind.TWO_MEANINGS: "{translation} and {value} are two meanings",
    DecisionKind.SAME_MEANING: "{translation} and {value} mean the same",
    DecisionKind.NOT_A_TERM: "Not a term",
    DecisionKind.ADD_TERM: "Track as a term",
    "dismiss": "Dismiss the finding",
    "glossary": "Load the glossary {value}",
}


def in_words(decision: Decision) -> Html:
    kind = decision.kind.partition(":")[0]
    if decision.value:
        value = (
            {Label.VALID: "right", Label.INVALID: "wrong"}[Label(decision.value)]
            if kind == DecisionKind.LABEL
            else decision.value
        )
        text = _SENTENCES[kind].format(value=shortened(value), translation=shortened(decision.translation))
    else:
        text = "Clear the glossary" if kind == "glossary" else f"Take back: {kind} {shortened(decision.translation)}"
    place = decision.product and f" in {decision.product}"
    place += decision.context and f" ({decision.context})"
    note = tag("small", "Note: ", decision.note) if decision.note else ""
    return join([in_language(text + place, decision.language_pair.partition(">")[2]), note])


def decisions_form(review: Review, decisions: Sequence[Decision], key: str) -> None:
    def take_back(form: Submitted) -> None:
        now = {digest(each): each for each in review.results.decisions}
        require_unchanged(form.subject, form.subject if form.subject in now else None)
        decision = now[form.subject]
        remember(review, review.withdraw([decision]), f"a decision on “{shortened(decision.term)}” taken back")

    def draw(shown: pd.DataFrame) -> None:
        rows = (
            [tag("b", shortened(each.term)), in_words(each), button("Take back", "back", digest(each))]
            for each in shown["decision"]
        )
        show_form(key, take_back, table(["About", "Decision", ">"], rows, [30]))

    paged(pd.Series(list(reversed(decisions)), name="decision", dtype=object).to_frame(), "decisions", key, draw)
