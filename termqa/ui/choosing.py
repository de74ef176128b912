"""Preferring and allowing translations, on the page of a finding and on that of a term."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from termqa import NOT_FOUND, Decision, DecisionKind, Review
from termqa.ui.forms import Submitted, button, drop_down, show_form, text_field, toolbar
from termqa.ui.markup import Html, badge, in_language, join, meter, shortened, table, tag
from termqa.ui.undo import remember

_PREFER, _ALLOW, _TYPED = "prefer this", "allow this", "prefer typed"
_EVERYWHERE, _ONLY = "all", "only "


@dataclass(frozen=True)
class Choices:
    """What can be chosen for a term or a segment."""

    term: str
    counts: dict[str, int]
    """The uses of each translation."""
    products: list[str]
    decisions: list[Decision]
    """Those in force about the term."""


def choices_form(
    review: Review, choices: Choices, key: str, more_buttons: Iterable[Html], on_more: Callable[[Submitted], None]
) -> None:
    def submitted(form: Submitted) -> None:
        if form.verb in (_PREFER, _ALLOW, _TYPED):
            _choose(review, choices, form)
        else:
            on_more(form)

    lang, total = review.analysis.summary.target_lang, max(1, sum(choices.counts.values()))
    rows = (
        [
            in_language(text, lang),
            meter(100 * count / total, "blue", f"{count:,}"),
            _marks(review, choices, text),
            tag("span", button("Prefer", _PREFER, text), button("Allow as a synonym", _ALLOW, text), css="tq-buttons")
            if text != NOT_FOUND
            else "",
        ]
        for text, count in choices.counts.items()
    )
    reach = {_EVERYWHERE: "For all products"} | {_ONLY + name: f"Only for {name}" for name in choices.products}
    show_form(
        key,
        submitted,
        toolbar(drop_down("reach", "Products", reach), text_field("note", "Note (optional)"), *more_buttons),
        table(["Translation", "Uses", "", ">"], rows, [42]),
        toolbar(text_field("typed", "Another translation"), button("Prefer this one", _TYPED)),
    )


def _choose(review: Review, choices: Choices, form: Submitted) -> None:
    text = form.text("typed") if form.verb == _TYPED else form.subject
    product = "" if form.text("reach") == _EVERYWHERE else form.text("reach").removeprefix(_ONLY)
    decide, done = (review.allow, "allowed") if form.verb == _ALLOW else (review.prefer, "preferred")
    step = decide(choices.term, text, product, form.text("note"))
    own = [
        each.product
        for each in choices.decisions
        if each.kind == DecisionKind.PREFER and each.product and each.value != text
    ]
    overruled = own and not product and form.verb != _ALLOW
    remember(
        review,
        step,
        in_language(shortened(text), review.analysis.summary.target_lang),
        f" {done} for “{shortened(choices.term)}” in {product or 'all products'}",
        f". The choice made for {', '.join(own)} still holds there" if overruled else "",
    )


def _marks(review: Review, choices: Choices, text: str) -> Html:
    results, term = review.results, choices.term
    same, entry = results.matcher.same, results.glossary.entry(term)
    marks = [
        badge(
            ("Preferred" if each.kind == DecisionKind.PREFER else "Synonym") + (each.product and f" in {each.product}"),
            "blue",
        )
        for each in choices.decisions
        if each.kind in (DecisionKind.PREFER, DecisionKind.SYNONYM) and same(term, text, each.translation or each.value)
    ]
    if entry and any(same(term, text, each) for each in entry.approved):
        marks.append(badge("In the glossary", "blue"))
    if entry and any(same(term, text, each) for each in entry.forbidden):
        marks.append(badge("Forbidden", "orange"))
    return join(join([mark, " "]) for mark in marks)
