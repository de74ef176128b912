"""Loading a glossary, and its entries."""

import pandas as pd
import streamlit as st

from termqa import Glossary
from termqa.ui.markup import in_language, muted, records, table, tag
from termqa.ui.widgets import notice, paged, show

FORMATS = "TBX, CSV, TSV, Excel or a Qt phrase book"


def show_entries(glossary: Glossary, lang: str) -> None:
    search = st.text_input("Search", key="entry", placeholder="A term or a translation", live="120ms", width=380)
    wanted = search.strip().casefold()
    entries = [
        each
        for each in glossary.entries
        if wanted in "\n".join([each.term, *each.approved, *each.forbidden]).casefold()
    ]

    def draw(shown: pd.DataFrame) -> None:
        rows = (
            [
                tag("b", row["term"]),
                *(in_language(" · ".join(row[name]), lang) for name in ("approved", "forbidden")),
                muted(row["note"]),
            ]
            for row in records(shown)
        )
        show(table(["Term", "Approved", "Forbidden", "Note"], rows, [24, 32, 20]))

    if entries:
        paged(pd.DataFrame(sorted(entries, key=lambda each: each.term.casefold())), "entries", f"entry{wanted}", draw)
    else:
        notice("No entry matches. Shorten the search.")
