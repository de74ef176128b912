"""The first page: load files, watch runs, reopen analyses."""

import streamlit as st

from termqa.ui.load.choices import choose_settings, offer_samples
from termqa.ui.load.progress import show_runs
from termqa.ui.load.stored import show_stored
from termqa.ui.load.upload import preview_and_start, uploader
from termqa.ui.widgets import heading


def load_view() -> None:
    heading(
        "Find terms that are translated inconsistently",
        "Load a translation memory. You need no glossary, and nothing leaves this computer.",
    )
    running = st.container()
    files = uploader()
    next_step = st.container()
    settings = choose_settings()
    with running:
        show_runs(may_leave=not files)
    with next_step:
        if files:
            preview_and_start(files, settings)
        else:
            offer_samples(settings)
    show_stored()
