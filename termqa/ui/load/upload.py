"""From uploaded files, through a preview that can be corrected, to a run."""

from dataclasses import asdict
from typing import Any

import pandas as pd
import streamlit as st

from termqa import AmbiguousInput, ImplausibleInput, InputError, ReadOptions, Request, Settings, Upload, read_glossary
from termqa.ui.glossary import FORMATS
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
    # What the user has said holds until the run starts, whatever files come and go.
    draft = st.session_state.get("runs_started", 0)
    answers: dict[str, Any] = st.session_state.setdefault(f"answers:{draft}", {})
    with st.container():
        outcome = _read(uploads, batch, ReadOptions(**answers))
        _show_outcome(outcome, answers)
    with st.expander("Correct how the files are read"):
        columns = st.columns(4)
        for position, option in enumerate(_LABELS):
            with columns[position % len(columns)]:
                _ask(option, _suggestions(outcome).get(option, []), answers, "Automatic")
    glossary = st.file_uploader(f"A glossary for this analysis (optional): {FORMATS}", key=f"terms:{draft}")
    attached = (glossary.name, glossary.getvalue()) if glossary else None
    is_ready = isinstance(outcome, Preview) and (attached is None or _is_usable(attached, outcome, answers))
    first_name = uploads[0][0] + (f" and {len(uploads) - 1} more" if len(uploads) > 1 else "")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Name of the analysis", placeholder=first_name, key=f"name:{draft}", width=380).strip()
        if isinstance(outcome, Preview) and is_ready:
            text = "Swap sides and analyse" if outcome.needs_swap else "Analyse"
            if st.button(text, f"analyse:{draft}", type="primary"):
                request = Request(
                    name or first_name, options=outcome.options, swap=outcome.needs_swap, settings=settings
                )
                start(request, uploads, attached)


def _show_outcome(outcome: Preview | InputError, answers: dict[str, Any]) -> None:
    unfinished = 0
    if isinstance(outcome, Preview):
        _show_preview(outcome)
        unfinished = sum(report.unfinished for report in outcome.reports)
        if outcome.needs_swap:
            notice(
                "Terms are found in English, which is the target here. Swap the sides to check how they are rendered."
            )
    elif isinstance(outcome, AmbiguousInput):
        notice(outcome.question)
        _ask(outcome.option, outcome.choices, answers, "Choose or type an answer")
    elif isinstance(outcome, ImplausibleInput):
        problem(outcome.cause)
    else:
        problem(join([outcome, tag("div", "To go on without that file, remove it with the cross beside its name.")]))
    if (
        unfinished
        or answers.get("unfinished")
        or "--unfinished" in str(outcome if isinstance(outcome, InputError) else "")
    ):
        _switch("unfinished", "Take the unfinished translations too: fuzzy, stale or rejected", answers)
    if isinstance(outcome, ImplausibleInput) or answers.get("as_is"):
        _switch("as_is", "The files are right as they are", answers)


def _is_usable(glossary: Upload, preview: Preview, answers: dict[str, Any]) -> bool:
    """It is read now, so that a problem shows here and not as a failed run."""
    lang = preview.source_lang if preview.needs_swap else preview.target_lang
    try:
        with workspace().runs.on_disk([glossary]) as (path,):
            entries = len(read_glossary(path, lang, preview.options.as_is))
    except ImplausibleInput as error:
        problem(error.cause)
        _switch("as_is", "The glossary is right as it is", answers)
    except InputError as error:
        problem(join([error, tag("div", "To go on without it, remove it with the cross beside its name.")]))
    else:
        show(muted(f"{count_of(entries, 'term')}. The Glossary page can keep them for other analyses too."))
        return True
    return False


def _switch(option: str, label: str, answers: dict[str, Any]) -> None:
    st.session_state[label] = answers.get(option, False)
    st.checkbox(label, key=label, on_change=lambda: answers.update({option: st.session_state[label]}))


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


def _ask(option: str, choices: list[str], answers: dict[str, Any], placeholder: str) -> None:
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
