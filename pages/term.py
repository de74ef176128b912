"""One term: /term?analysis=ID&term=TEXT."""

import streamlit as st

from termqa.ui.markup import count_of, in_language, index_text, join, records, tag
from termqa.ui.shell import review_page
from termqa.ui.term_views import pairs_view, products_view, segments_view
from termqa.ui.widgets import figures, heading, notice, tabs
from termqa.workspace import Review


def draw(review: Review) -> None:
    st.page_link(
        "pages/terms.py", label="All terms", icon=":material/arrow_back:", query_params={"analysis": review.id}
    )
    name = st.query_params.get("term", "")
    number = review.results.analysis.matcher.term(name)
    if number is None or number not in review.results.terms.index:
        notice(f"This analysis has no term “{name}”. Search for it among all terms.")
        return
    (term,) = records(review.results.terms.loc[[number]])
    main = tag("b", in_language(term["main_translation"], review.analysis.summary.target_lang))
    heading(term["term"], join(["Main translation: ", main]) if term["translations"] else "No valid translation")
    uncounted = f" {term['uncounted']:,} more could not be counted." if term["uncounted"] else ""
    figures(
        ("Index", index_text(term["index"]), "Consistency within each product."),
        ("Pooled index", index_text(term["pooled_index"]), "Consistency of all products as one."),
        (
            "Translations",
            f"{term['translations']:,}",
            f"{count_of(term['occurrences'], 'occurrence')} in {count_of(term['products'], 'product')}.{uncounted}",
        ),
        ("Segments to fix", f"{term['to_fix']:,}", "They depart from the main translation."),
    )
    tabs(
        "tab",
        ("Segments", lambda: segments_view(review, number)),
        ("Products", lambda: products_view(review, number)),
        ("Pairs", lambda: pairs_view(review, number)),
    )


review_page("Term", draw)
