"""From uploaded files, through a preview that can be corrected, to a run."""

from dataclasses import asdict, fields
from typing import Any

import pandas as pd
import streamlit as st

from termqa import AmbiguousInput, InputError, ReadOptions, Request, Settings, Upload
from termqa.ui.glossary import FORMATS, load_glossary
from termqa.ui.load.preview import Preview, read_preview
from termqa.ui.load.progress import start
from termqa.ui.markup import Html, count_of, in_language, join, muted, records, table, tag
from termqa.ui.shell import workspace
from termqa.ui.widgets import language_pair, notice, paged, problem, show

_LABELS = {
    "source_lang": "Source language",
    "target_lang": "Target language",
    "source_column": "Source column",
    "target_column": "Target column",
    "product": "Product from",
    "encoding": "Encoding",
    "delimiter": "Separator",
}


def uploader() -> dict[str, Upload]:
    """The uploads, by their ids."""
    files = st.file_uploader(
        "TMX, XLIFF, CSV, Excel, PO, Qt TS or line-aligned text; one file, many, or a zip",
        accept_multiple_files=True,
        key=f"files:{st.session_state.get('runs_started', 0)}",  # A new key lets go of files that a run has taken.
    )
    return {file.file_id: (file.name, file.getvalue()) for file in files}


def preview_and_start(files: dict[str, Upload], settings: Settings) -> None:
    uploads, batch = list(files.values()), str(hash(tuple(files)))
    answers: dict[str, Any] = st.session_state.setdefault(f"answers:{batch}", {})
    options = ReadOptions(**answers)
    with st.container():
        outcome = _read(uploads, batch, options)
        if isinstance(outcome, Preview):
            _show_preview(outcome)
        elif isinstance(outcome, AmbiguousInput):
            notice(outcome.question)
            _ask(outcome.option, outcome.choices, answers, "Choose or type an answer")
        else:
            problem(outcome)
    with st.expander("Correct how the files are read"):
        columns = st.columns(4)
        for position, field in enumerate(fields(ReadOptions)):
            with columns[position % len(columns)]:
                _ask(field.name, _suggestions(outcome).get(field.name, []), answers, "Automatic")
    if isinstance(outcome, Preview):
        if outcome.needs_swap:
            notice(
                "Terms are found in English, which is the target here. Swap the sides to check how they are rendered."
            )
        first_name = uploads[0][0] + (f" and {len(uploads) - 1} more" if len(uploads) > 1 else "")
        glossary = st.file_uploader(f"A glossary to check against (optional): {FORMATS}", key=f"terms:{batch}")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input("Name of the analysis", first_name, key=f"name:{batch}", width=380).strip()
            request = Request(name or first_name, options=options, swap=outcome.needs_swap, settings=settings)
            is_pressed = st.button("Swap sides and analyse" if outcome.needs_swap else "Analyse", type="primary")
        if is_pressed:
            if glossary:
                load_glossary(glossary, outcome.source_lang if outcome.needs_swap else outcome.target_lang)
            start(request, uploads)


def _read(uploads: list[Upload], batch: str, options: ReadOptions) -> Preview | InputError:
    if st.session_state.get("previewed") != (batch, options):
        bar = st.empty()

        def progress(stage: str, done: float) -> None:
            bar.progress(done, stage)

        outcome: Preview | InputError
        try:
            outcome = read_preview(workspace(), uploads, options, progress)
        except InputError as error:
            outcome = error.with_traceback(None)
        st.session_state.update(previewed=(batch, options), preview=outcome)
        bar.empty()
    kept: Preview | InputError = st.session_state["preview"]
    return kept


def _ask(option: str, choices: list[str], answers: dict[str, str | None], placeholder: str) -> None:
    answer = answers.get(option)
    choices = list(dict.fromkeys([*filter(None, [answer]), *choices]))
    key = f"{placeholder}:{option}"
    st.session_state[key] = answer  # One option can be on the page twice: as the question and as a correction.
    st.selectbox(
        _LABELS[option],
        choices,
        index=None,
        key=key,
        placeholder=placeholder,
        accept_new_options=True,
        on_change=lambda: answers.update({option: st.session_state[key]}),
    )


def _suggestions(outcome: Preview | InputError) -> dict[str, list[str]]:
    reports = outcome.reports if isinstance(outcome, Preview) else []
    languages = [language for report in reports for language in report.languages]
    columns = [column for report in reports for column in report.columns]
    return {
        **dict.fromkeys(["source_lang", "target_lang"], languages),
        **dict.fromkeys(["source_column", "target_column"], columns),
        "product": [choice for report in reports for choice in report.product_choices],
        "encoding": ["utf-8", "utf-16", "cp1252", "cp1251", "cp932", "gb18030", "cp949"],
        "delimiter": [",", ";", "tab", "|"],
    }


def _show_preview(preview: Preview) -> None:
    st.subheader(f"{count_of(preview.segments, 'segment')} in {count_of(preview.products, 'product')}")
    show(muted(language_pair(preview.source_lang, preview.target_lang)))
    show_reports([asdict(report) for report in preview.reports])
    rows = (
        [
            row["product"],
            in_language(row["source"], preview.source_lang),
            in_language(row["target"], preview.target_lang),
        ]
        for row in records(preview.examples)
    )
    show(table(["Product", "Source", "Target"], rows, [18, 40]))


def show_reports(reports: list[dict[str, object]]) -> None:
    """How each file was read, from the fields of its `FileReport`."""
    paged(pd.DataFrame(reports, dtype=object), "files", "files", lambda rows: show(_report_table(rows)), size=8)


def _report_table(reports: pd.DataFrame) -> Html:
    rows = []
    for report in records(reports):
        columns = f"columns {report['source_column']} and {report['target_column']}" if report["source_column"] else ""
        remarks = [f"{count:,} skipped: {reason}" for reason, count in report["skipped"].items()] + report["notes"]
        rows.append(
            [
                report["file"],
                ", ".join(filter(None, [report["format"], report["encoding"], columns])),
                report["product_from"] or "",
                report["segments"],
                join(tag("div", remark) for remark in remarks) or muted("Nothing skipped"),
            ]
        )
    return table(["File", "Read as", "Product from", ">Segments", "Skipped and assumed"], rows, [18, 28])
