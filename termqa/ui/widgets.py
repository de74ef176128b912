"""Small parts of pages. Streamlit's own labels and messages parse Markdown, so users' text goes through these."""

import math
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import langcodes
import pandas as pd
import streamlit as st
from streamlit.components.v2 import component
from streamlit.elements.lib.mutable_tab_container import TabContainer

from termqa.ui.markup import Html, Tone, muted, tag

ASSETS = Path(__file__).with_name("assets")
_CLICKS = (ASSETS / "clicks.js").read_text(encoding="utf-8")
_GUARDS = (ASSETS / "guards.js").read_text(encoding="utf-8")
PAGED_LIST = "paged_list"


def show(*parts: object) -> None:
    st.html(tag("div", *parts, css="tq"))


def show_clickable(content: Html, key: str, on_press: Callable[[str], None] = lambda value: None) -> None:
    """Show HTML with links to other pages. For buttons use `forms.show_form`, which is what `on_press` is for."""

    def pressed() -> None:
        if value := st.session_state[key].get("press"):
            on_press(value)

    mount = component("termqa_html", html='<div class="tq"></div>', js=_CLICKS, isolate_styles=False)
    mount(key=key, data={"html": str(content)}, on_press_change=pressed)


def heading(title: str, subtitle: object = "") -> None:
    show(tag("h1", title, css="tq-title"), muted(subtitle))


def notice(text: object, tone: Tone = "blue") -> None:
    show(tag("div", text, css=f"tq-notice tq-{tone}", role="alert" if tone == "orange" else "status"))


def problem(text: object) -> None:
    notice(text, "orange")


def figures(*cards: tuple[str, str, str]) -> None:
    """A row of numbers, each with its name and what it means. None of the three may be users' text."""
    for column, (name, value, meaning) in zip(st.columns(len(cards), border=True), cards, strict=True):
        with column.container(gap=None):
            st.metric(name, value)
            st.caption(meaning)


def tabs(key: str, *views: tuple[str, Callable[[], None]]) -> None:
    """Tabs of which only the open one is drawn. The URL says which that is."""
    names = [name for name, _ in views]
    containers: list[TabContainer] = list(st.tabs(names, key=key, on_change="rerun", bind="query-params"))
    for container, (_, draw) in zip(containers, views, strict=True):
        if container.open:
            with container:
                draw()


def choice(label: str, key: str, options: list[str], everything: str) -> str | None:
    """A filter that is kept in the URL. None means `everything`.

    No other page may use the same `key`, here or in `tabs`: Streamlit would drop it from links between the two.
    """
    return st.selectbox(label, options, index=None, placeholder=everything, key=key, bind="query-params")


def paged(
    rows: pd.DataFrame,
    plural: str,
    key: str,
    draw: Callable[[pd.DataFrame], None],
    size: int = 20,
    in_url: bool = False,
) -> None:
    """Draw one page of rows, with a pager. Put the filters in `key`, so that a new filter starts at page 1.

    One list of a page may be `in_url`, so that Back, a reload and a bookmark return to the same rows.
    """
    pages = max(1, math.ceil(len(rows) / size))
    key = f"page:{key}"
    number = min(_page_in_url(key) if in_url else st.session_state.get(key, 1), pages)
    if st.session_state.get(key, 1) != number:
        st.session_state[key] = number
    if in_url and st.query_params.get("page", "1") != str(number):
        st.query_params["page"] = str(number)
    first = (number - 1) * size
    draw(rows.iloc[first : first + size])
    if pages > 1:
        with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
            st.caption(f"{first + 1:,}–{min(first + size, len(rows)):,} of {len(rows):,} {plural}", width="content")
            on_change = (lambda: st.query_params.update(page=str(st.session_state[key]))) if in_url else None
            st.pagination(pages, key=key, max_visible_pages=5, on_change=on_change)


def _page_in_url(key: str) -> int:
    is_new_filter = st.session_state.get(PAGED_LIST, key) != key
    st.session_state[PAGED_LIST] = key
    number = st.query_params.get("page", "")
    return max(int(number[:9]), 1) if number.isdecimal() and not is_new_filter else 1


def this_list() -> dict[str, str]:
    """For a link from a list: its filters and its page, so that `list_of_origin` can lead back to them."""
    query = urlencode({name: value for name, value in st.query_params.items() if name != "analysis"})
    return {"list": query} if query else {}


def list_of_origin() -> dict[str, str]:
    return {name: value for name, value in parse_qsl(st.query_params.get("list", "")) if name != "analysis"}


def scroll_to_top() -> None:
    st.session_state["scrolls"] = st.session_state.get("scrolls", 0) + 1


def guard_gestures() -> None:
    """For the end of each page."""
    component("termqa_guards", js=_GUARDS)(key="guards", data={"scrolls": st.session_state.get("scrolls", 0)})


def language_pair(source: str, target: str) -> str:
    return " to ".join(langcodes.Language.get(tag).display_name() for tag in (source, target))
