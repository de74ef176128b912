"""One term: /term?analysis=ID&term=TEXT."""

import streamlit as st

from termqa import Review
from termqa.ui.markup import count_of, in_language, index_text, join, link, records, tag
from termqa.ui.meanings import show_split
from termqa.ui.shell import review_page
from termqa.ui.term_decisions import decide_view
from termqa.ui.term_list import preferred_translations
from termqa.ui.term_views import pairs_view, products_view, segments_view
from termqa.ui.undo import undo_bar
from termqa.ui.widgets import figures, heading, list_of_origin, notice, show_clickable, tabs


def draw(review: Review) -> None:
    show_clickable(link("← All terms", "terms", analysis=review.id, **list_of_origin()), "way_back")
    name = st.query_params.get("term", "")
    number = review.results.matcher.term(name)
    if number is None or number not in review.results.terms.index:
        notice(f"This analysis has no term “{name}”. Search all terms, or add it under Decisions.")
        undo_bar(review)
        return
    (term,) = records(review.results.terms.loc[[number]])
    lang = review.analysis.summary.target_lang
    main = tag("b", in_language(term["main_translation"], lang))
    facts = [f"{term['kind'].capitalize()} · "]
    facts += ["Main translation: ", main] if term["translations"] else ["No valid translation"]
    if preferred := preferred_translations(review.results).get(number):
        facts += [" · Preferred: ", tag("b", in_language(preferred, lang))]
    if (entry := review.results.glossary.entry(term["term"])) and entry.approved:
        facts += [" · Glossary: ", tag("b", in_language(", ".join(entry.approved), lang))]
    heading(term["term"], join(facts))
    show_split(review, number)
    uncounted = f" {term['uncounted']:,} more could not be counted." if term["uncounted"] else ""
    figures(
        _index_figure(review, number, term["index"]),
        ("Pooled index", index_text(term["pooled_index"]), "Consistency of all products as one."),
        (
            "Translations",
            f"{term['translations']:,}",
            f"{count_of(term['occurrences'], 'occurrence')} in {count_of(term['products'], 'product')}.{uncounted}",
        ),
        (
            "Segments to fix",
            f"{term['to_fix']:,}",
            "In all products. They depart from the agreed translation or the majority.",
        ),
    )
    tabs(
        "tab",
        ("Segments", lambda: segments_view(review, number)),
        ("Decide", lambda: decide_view(review, number)),
        ("Products", lambda: products_view(review, number)),
        ("Pairs", lambda: pairs_view(review, number)),
    )


def _index_figure(review: Review, term: int, overall: float) -> tuple[str, str, str]:
    """A link from a product's cell or list names that product."""
    breakdown = review.results.breakdown(term)
    own = breakdown.loc[breakdown["product"] == st.query_params.get("within"), "hhi"]
    if own.empty:
        return "Index", index_text(overall), "Consistency within each product, as a mean."
    return "Index in the chosen product", index_text(own.iloc[0] / 100), f"The mean of all is {index_text(overall)}."


review_page("Term", draw)
