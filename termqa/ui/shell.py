"""What surrounds every page: theme, navigation, the open analysis, and errors as messages."""

import logging
import os
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import wraps
from threading import RLock
from typing import ParamSpec

import streamlit as st

from termqa import Review, Summary, TermqaError, Workspace
from termqa.ui.markup import count_of, tag
from termqa.ui.opened import close_reviews, open_review
from termqa.ui.warm_up import warm_up_browser
from termqa.ui.widgets import ASSETS, PAGED_LIST, guard_gestures, language_pair, notice, problem, show

HOME = "app.py"
NAVIGATION = [
    ("Load", HOME, "upload_file"),
    ("Overview", "pages/overview.py", "monitoring"),
    ("Findings", "pages/findings.py", "checklist"),
    ("Terms", "pages/terms.py", "list_alt"),
    ("Annotate", "pages/annotate.py", "rule"),
    ("Look-up", "pages/lookup.py", "search"),
    ("Glossary", "pages/glossary.py", "menu_book"),
    ("Decisions", "pages/decisions.py", "history"),
    ("Compare", "pages/compare.py", "compare_arrows"),
    ("Export", "pages/export.py", "download"),
]
_LOGO = "data:image/svg+xml;base64," + b64encode((ASSETS / "logo.svg").read_bytes()).decode()
P = ParamSpec("P")
_ONE_STEP = RLock()


def workspace() -> Workspace:
    return _workspace(os.environ.get("TERMQA_WORKSPACE"))


def page(title: str, draw: Callable[[], None]) -> None:
    """Every page's file ends in a call of this or `review_page`, since a deep link does not run app.py."""
    st.set_page_config(f"{title} · termqa", _LOGO, layout="wide", initial_sidebar_state=250)
    if destination := st.session_state.pop("destination", None):
        st.switch_page(destination[0], query_params=destination[1])
    _forget_filters_on_arrival(title)
    st.html(ASSETS / "style.css")
    with _errors_as_messages(problem):
        _sidebar()
        with st.container(
            key="failure"
        ):  # Always there, so that a message does not make the browser rebuild what follows.
            if failure := st.session_state.pop("failure", None):
                problem(failure)
        draw()
    guard_gestures()
    warm_up_browser()


def review_page(title: str, draw: Callable[[Review], None]) -> None:
    """A page about the analysis that the URL names, else the last one opened, else the newest."""

    def draw_review() -> None:
        summaries = workspace().analyses.summaries()
        chosen = _chosen(summaries)
        if chosen not in summaries:
            missing = workspace().analyses.problems().get(chosen, "That analysis is no longer in this workspace.")
            notice(missing if chosen else "There is no analysis yet. Load your files, or try a sample.")
            st.page_link(HOME, label="Go to Load", icon=":material/arrow_forward:")
            return
        st.session_state["last_analysis"] = chosen
        if "analysis" not in st.query_params:
            st.query_params["analysis"] = chosen
        with st.spinner("Opening the analysis"):
            review = open_review(workspace().folder, chosen)
        draw(review)

    page(title, draw_review)


def go_to(page_name: str, **query: str) -> None:
    """Leave for pages/<page_name>.py as the next script run starts. For callbacks."""
    st.session_state["destination"] = (f"pages/{page_name}.py", query)


def action(callback: Callable[P, None]) -> Callable[P, None]:
    """Callbacks run before the page does, so the page shows their errors for them.

    One runs at a time, so that no other browser decides between its look at what was seen and its step.
    """

    @wraps(callback)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        with _ONE_STEP, _errors_as_messages(lambda message: st.session_state.update(failure=message)):
            callback(*args, **kwargs)

    return guarded


def delete_analysis(analysis_id: str) -> None:
    workspace().analyses.delete(analysis_id)
    close_reviews()


def describe(summary: Summary) -> str:
    counts = [count_of(summary.segments, "segment"), count_of(summary.products, "product")]
    return " · ".join([language_pair(summary.source_lang, summary.target_lang), *counts])


def made_at(summary: Summary) -> str:
    return f"{datetime.fromisoformat(summary.created).astimezone():%d %b %Y, %H:%M}"


def failure_message(error: Exception) -> str:
    if isinstance(error, TermqaError | OSError):
        return str(error)
    logging.getLogger("termqa").error("The dashboard failed", exc_info=error)
    return "Something went wrong, but your work is saved. Reload the page. The terminal has the details."


@contextmanager
def _errors_as_messages(report: Callable[[str], None]) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # noqa: BLE001 - a page shows every failure as a message.
        report(failure_message(error))


def _forget_filters_on_arrival(title: str) -> None:
    """Streamlit would bring back a page's last filters, and so hide segments of the next term. The URL decides."""
    seen: set[str] = st.session_state.setdefault("url_keys", set())
    if st.session_state.get("page_title") != title:
        for key in seen:
            st.session_state.pop(key, None)
        st.session_state.pop(PAGED_LIST, None)
    st.session_state["page_title"] = title
    seen.update(st.query_params)


def _chosen(summaries: dict[str, Summary]) -> str:
    last = st.session_state.get("last_analysis", "")
    return st.query_params.get("analysis") or (last if last in summaries else workspace().analyses.newest() or "")


def _sidebar() -> None:
    summaries = workspace().analyses.summaries()
    chosen = _chosen(summaries)
    summary = summaries.get(chosen)
    with st.sidebar:
        show(tag("div", tag("img", src=_LOGO, alt=""), "termqa", css="tq-brand"))
        with st.container(gap="xsmall"):
            for title, file, icon in NAVIGATION:
                query = {"analysis": chosen} if summary else {}
                st.page_link(file, label=title, icon=f":material/{icon}:", query_params=query, width="stretch")
        if summary:
            st.divider()
            facts = [*describe(summary).split(" · "), made_at(summary)]
            show(tag("small", "Open analysis"), tag("b", summary.name), *(tag("small", fact) for fact in facts))


@st.cache_resource(show_spinner=False)
def _workspace(folder: str | None) -> Workspace:
    return Workspace(folder)
