"""One pair at a time, labelled from the keyboard."""

import streamlit as st

from termqa import Review, annotation_queue
from termqa.ui.kind_filter import of_kind
from termqa.ui.labelling import label, seen_of
from termqa.ui.markup import count_of, in_language, join, muted, records, tag
from termqa.ui.segments import example_table
from termqa.ui.term_list import term_link
from termqa.ui.undo import remember_unsaved, undo_bar
from termqa.ui.widgets import notice, show, show_clickable


def queue_view(review: Review, kind: str | None) -> None:
    skipped: set[int] = st.session_state.setdefault(f"skipped:{review.id}", set())
    queue = annotation_queue(of_kind(review.results.pairs, kind))
    queue = queue[~queue.index.isin(skipped)]
    if queue.empty:
        notice("No pair is waiting. Retrain under Classifier, so that your labels improve the next analysis.")
        if skipped:
            st.button("Bring back the skipped pairs", on_click=skipped.clear)
        undo_bar(review)
        return
    (pair,) = records(queue.head(1))
    number = pair["id"]
    with st.container(border=True):
        st.caption("Do these words translate the whole term, and nothing more? It need not be the wording you prefer.")
        translation = in_language(pair["translation"], review.analysis.summary.target_lang)
        facts = (
            f"Aligned {count_of(pair['count'], 'time')} · MLE1 {pair['mle1']:.2f} · MLE2 {pair['mle2']:.2f} · "
            f"{pair['probability']:.0%} likely to be right · {count_of(len(queue), 'pair')} waiting"
        )
        question = tag("div", term_link(review, pair["term"]), muted(" → "), translation, css="tq-large")
        show_clickable(join([question, muted(facts)]), "queue_pair")
        # Each pair has its own buttons, so a key pressed twice cannot label a pair that was never seen.
        with st.container(horizontal=True):
            for text, valid, shortcut in (("Right", True, "Y"), ("Wrong", False, "N")):
                arguments = (review, [number], valid, seen_of([pair]))
                st.button(text, f"{text}:{number}", on_click=label, args=arguments, shortcut=shortcut, width=130)
            st.button("Skip", f"Skip:{number}", on_click=_skip, args=(review, skipped, number), shortcut="S", width=130)
        show(example_table(review, number))
    undo_bar(review)


def _skip(review: Review, skipped: set[int], pair: int) -> None:
    skipped.add(pair)
    remember_unsaved(review, "Skipped a pair", lambda: skipped.discard(pair))
