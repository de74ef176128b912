"""Files for the vendor, the client, other tools and a model."""

from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from termqa import (
    Review,
    proposed_glossary,
    write_corrections,
    write_glossary,
    write_report,
    write_tables,
    write_training_data,
)
from termqa.ui.downloads import download
from termqa.ui.findings.wording import show_conflicts, worklist_of
from termqa.ui.markup import count_of, muted, tag
from termqa.ui.shell import review_page
from termqa.ui.widgets import heading, show


def draw(review: Review) -> None:
    heading("Export", "Each file is built when you click, from the decisions as they stand. Large ones take a while.")
    worklist_of(review)
    show_conflicts(review)
    lang, decided = review.analysis.summary.target_lang, len(review.results.worklist.corrections())

    def glossary(path: Path) -> None:
        write_glossary(proposed_glossary(review.results), lang, path)

    def training_data(format: str, folder: Path) -> None:
        write_training_data(review.results, folder, format)

    ready = f"{count_of(decided, 'correction')} so far." if decided else "There is none at present."
    with _card(
        "Corrections for the vendor", f"Each departure from a preferred translation, with the term marked. {ready}"
    ):
        download("Excel", "corrections.xlsx", lambda path: write_corrections(review.results, path), not decided)
        download(
            "With open findings",
            "corrections-and-open.xlsx",
            lambda path: write_corrections(review.results, path, True),
        )
    with _card("Report for the client", "The indices, charts and the first findings of each kind. It opens offline."):
        download("HTML", "report.html", lambda path: write_report(review.results, path))
    with _card("Glossary", "Loaded, preferred and clearly dominant translations, with the deprecated ones."):
        download("TBX", "glossary.tbx", glossary)
        download("CSV", "glossary.csv", glossary)
    with _card("Clean training data", "The corpus without the segments that depart, and a list of those left out."):
        download("TMX", "training-tmx.zip", partial(training_data, "tmx"))
        download("Parallel text", "training-text.zip", partial(training_data, "text"))
    with _card("Tables", "Occurrences, pairs, terms, products and findings, for your own analysis."):
        download("CSV tables", "tables.zip", lambda folder: write_tables(review.results, folder))


def _card(title: str, description: str) -> DeltaGenerator:
    card = st.container(border=True, horizontal=True, vertical_alignment="center")
    with card:
        show(tag("div", tag("b", title)), muted(description))
    return card


review_page("Export", draw)
