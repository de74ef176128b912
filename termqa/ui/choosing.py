"""Preferring and allowing translations, on the page of a finding and on that of a term."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from termqa import NOT_FOUND, Decision, Review
from termqa.ui import meanings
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
    finding_id: str = ""
    product: str = ""
    """That of the finding. It is offered first, as the list's Prefer takes it."""
    number: int | None = None
    """That of the term, if it is one."""


def choices_form(
    review: Review,
    choices: Choices,
    key: str,
    more_buttons: Iterable[Html],
    on_more: Callable[[Submitted], None],
    state: Callable[[], object],
) -> None:
    def submitted(form: Submitted) -> None:
        if form.verb in (_PREFER, _ALLOW, _TYPED):
            _choose(review, choices, form)
        elif form.verb in meanings.VERBS:
            meanings.settle_meaning(review, choices.term, form)
        else:
            on_more(form)

    lang, total = review.analysis.summary.target_lang, max(1, sum(choices.counts.values()))
    controls = {} if choices.number is None else meanings.meaning_controls(review, choices.number, list(choices.counts))

    def cells(text: str) -> list[object]:
        count, (mark, buttons) = choices.counts.get(text), controls.get(text, ("", ""))
        choosing = join([button("Prefer", _PREFER, text), button("Allow as a synonym", _ALLOW, text)])
        return [
            in_language(text, lang),
            "" if count is None else meter(100 * count / total, "blue", f"{count:,}"),
            join([_marks(review, choices, text), mark]),
            tag("span", buttons, "" if count is None or text == NOT_FOUND else choosing, css="tq-buttons"),
        ]

    split_off = [] if choices.number is None else meanings.split_off(review, choices.number, list(choices.counts))
    rows = map(cells, [*choices.counts, *split_off])
    reach = {_EVERYWHERE: "For all products"} | {_ONLY + name: f"Only for {name}" for name in choices.products}
    if choices.product:
        reach = {_ONLY + choices.product: reach[_ONLY + choices.product]} | reach
    show_form(
        key,
        submitted,
        toolbar(drop_down("reach", "Products", reach), text_field("note", "Note (optional)"), *more_buttons),
        table(["Translation", "Uses", "", ">"], rows, [26]),
        toolbar(text_field("typed", "Another translation"), button("Prefer this one", _TYPED)),
        state=state,
    )


def _choose(review: Review, choices: Choices, form: Submitted) -> None:
    text = form.text("typed") if form.verb == _TYPED else form.subject
    product = "" if form.text("reach") == _EVERYWHERE else form.text("reach").removeprefix(_ONLY)
    is_synonym, note = form.verb == _ALLOW, form.text("note")
    if choices.finding_id:
        step = (review.allow_in if is_synonym else review.prefer_in)(choices.finding_id, text, product, note)
    else:
        step = (review.allow if is_synonym else review.prefer)(choices.term, text, product, note)
    done, left = "allowed" if is_synonym else "preferred", set(review.results.decisions)
    own = [each.product for each in choices.decisions if each in left and each.is_preference and each.product]
    overruled = own and not product and not is_synonym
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
    suspended = {conflict.decision for conflict in results.conflicts}
    marks = [
        badge(_mark(choices, each), "blue")
        for each in choices.decisions
        if each.chosen and each not in suspended and _applies(choices, each) and same(term, text, each.chosen)
    ]
    if entry and any(same(term, text, each) for each in entry.approved):
        marks.append(badge("In the glossary", "blue"))
    if entry and any(same(term, text, each) for each in entry.forbidden):
        marks.append(badge("Forbidden", "orange"))
    return join(join([mark, " "]) for mark in marks)


def _applies(choices: Choices, decision: Decision) -> bool:
    """In some product of the page. A general preference does not where each of them has its own."""
    products = {name.casefold() for name in choices.products}
    if decision.product:
        return decision.product.casefold() in products or not choices.finding_id
    own = {each.product.casefold() for each in choices.decisions if each.is_preference}
    return not (decision.is_preference and choices.finding_id and products <= own)


def _mark(choices: Choices, decision: Decision) -> str:
    has_exceptions = decision.is_preference and any(each.is_preference and each.product for each in choices.decisions)
    where = decision.product or ("the other products" if has_exceptions else "all products")
    return f"{'Preferred' if decision.is_preference else 'Synonym'} in {where}" + (
        decision.context and f" ({decision.context})"
    )
