"""A term's translations, or the segments that have a phrase."""

import pandas as pd
import streamlit as st

from termqa import Review, TermCard, look_up
from termqa.ui.kind_filter import choose_kind, of_kind
from termqa.ui.markup import (
    Html,
    badge,
    count_of,
    in_language,
    index_text,
    join,
    link,
    meter,
    muted,
    records,
    table,
    tag,
)
from termqa.ui.segments import segment_cells
from termqa.ui.shell import review_page
from termqa.ui.term_list import term_link
from termqa.ui.widgets import heading, notice, paged, show, show_clickable

_MOST_SEGMENTS = 1000
_MOST_TRANSLATIONS = 30


def draw(review: Review) -> None:
    heading("Look-up", "How a term has been translated, and every segment that has a phrase.")
    left, right = st.columns([3, 1])
    with right:
        kind = choose_kind("cards_of")
    terms = of_kind(review.results.terms, kind)
    typed = left.text_input("A term or a phrase, in either language", key="phrase", live="200ms", bind="query-params")
    if not (phrase := " ".join(typed.split())):
        common = terms.nlargest(6, "occurrences")["term"]
        show_clickable(
            join(tag("span", link(each, "lookup", analysis=review.id, phrase=each), css="tq-item") for each in common),
            "common",
        )
        return
    found, lang = look_up(review.results, phrase, _MOST_SEGMENTS), review.analysis.summary.target_lang
    for entry in found.entries:
        said = [
            f"{verb} {' · '.join(texts)}"
            for verb, texts in (("approves", entry.approved), ("forbids", entry.forbidden))
            if texts
        ]
        notice(in_language(f"For “{entry.term}” the glossary {' and '.join(said)}", lang))
    if cards := [card for card in found.terms if terms["term"].eq(card.term).any()]:
        show_clickable(join(_card(review, card) for card in cards), "cards")
    if found.matches:
        cut = f", of which the first {_MOST_SEGMENTS:,} are listed" if found.matches > _MOST_SEGMENTS else ""
        st.subheader(f"In {count_of(found.matches, 'segment')}{cut}")
        paged(
            found.concordance,
            "segments",
            f"phrase{phrase}",
            lambda rows: show(_concordance(review, rows)),
            size=10,
        )
    elif not found.terms:
        notice("No segment has this phrase. Try fewer words, or the other language.")


def _card(review: Review, card: TermCard) -> Html:
    lang, used = review.analysis.summary.target_lang, card.translations.sort_values("count", ascending=False)
    totals, rows = card.meanings["count"], []
    for meaning, text, count, doubtful in card.meanings.head(_MOST_TRANSLATIONS).to_numpy().tolist():
        is_elsewhere = meaning != card.meanings["meaning"].iloc[0]
        mark = "Another meaning" if is_elsewhere else "Doubtful" if doubtful else ""
        products = [f"{row['product']} {row['count']:,}" for row in records(used[used["translation"] == text])]
        examples = records(card.examples[card.examples["translation"] == text].head(1))
        rows.append(
            [
                join(
                    [
                        tag("b", in_language(text, lang)),
                        " ",
                        badge("Forbidden", "orange") if text in card.forbidden else "",
                        badge(mark, "grey") if mark else "",
                    ]
                ),
                meter(100 * count / totals.sum(), "blue", f"{count:,}"),
                muted(" · ".join(products)),
                join(tag("div", cell) for row in examples for cell in segment_cells(review, row, "blue")[1:]),
            ]
        )
    facts = [card.kind.capitalize(), f"index {index_text(card.index)}", f"pooled index {index_text(card.pooled_index)}"]
    facts += [f"{text} is preferred in {product or 'all products'}" for product, text in card.preferred.items()]
    title = tag("div", term_link(review, card.term), css="tq-large")
    if card.why_none:
        return tag("section", title, muted(card.why_none, " Open the term to label its pairs."))
    return tag(
        "section",
        title,
        muted(" · ".join(facts)),
        table(["Translation", "Uses", "Products", "Example"], rows, [22, 13, 27]),
    )


def _concordance(review: Review, segments: pd.DataFrame) -> Html:
    rows = records(segments)
    return table(["Product", "Source", "Target"], (segment_cells(review, row, "blue") for row in rows), [20, 38])


review_page("Look-up", draw)
