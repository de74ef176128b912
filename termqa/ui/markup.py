"""HTML in which text stays text: whatever is not `Html` already is escaped."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal
from urllib.parse import urlencode

import pandas as pd
from markupsafe import Markup, escape

Html = Markup
Tone = Literal["blue", "orange", "grey"]


def join(parts: Iterable[object]) -> Html:
    return Html().join(map(escape, parts))


def tag(name: str, /, *children: object, css: str = "", **attributes: str) -> Html:
    """An element. `css` holds its classes, and `_` in an attribute's name stands for `-`."""
    named = {"class": css, **{key.replace("_", "-"): value for key, value in attributes.items()}}
    written = join(Html(' %s="%s"') % (key, value) for key, value in named.items() if value)
    return Html("<%s%s>%s</%s>") % (name, written, join(children), name)


def link(text: object, page: str, /, **query: str) -> Html:
    return tag("a", text, href=f"./{page}?{urlencode(query)}")


def muted(*children: object) -> Html:
    return tag("span", *children, css="tq-muted")


def badge(text: str, tone: Tone) -> Html:
    return tag("span", text, css=f"tq-badge tq-{tone}")


def in_language(text: object, lang: str) -> Html:
    """A browser needs the language to choose between the Chinese and Japanese shapes of a character."""
    return tag("span", text, lang=lang, dir="auto")


def highlighted(text: str, start: int, end: int, tone: Tone) -> Html:
    """The text with a span marked, or with none if `start` is negative."""
    if start < 0:
        return join([text])
    return join([text[:start], tag("mark", text[start:end], css=f"tq-{tone}"), text[end:]])


def meter(percent: float, tone: Tone, text: str) -> Html:
    return tag("span", tag("b", text), tag("i", style=f"--done:{percent:.0f}%"), css=f"tq-meter tq-{tone}")


def index_text(index: float) -> str:
    return "–" if math.isnan(index) else f"{index:.1f}"


def index_meter(index: float) -> Html:
    if math.isnan(index):
        return muted("No index")
    return meter(index, "blue" if math.isclose(index, 100) else "orange", index_text(index))


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, limit: int = 90) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def first_few(items: Sequence[Html], shown: int = 3) -> Html:
    more = len(items) - shown
    return join([*items[:shown], muted(f"+{more}\N{NO-BREAK SPACE}more") if more > 0 else ""])


def records(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    """The rows of a frame, each with its index as `id`."""
    return frame.assign(id=frame.index).to_dict("records")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], widths: Sequence[int] = ()) -> Html:
    """A heading that starts with > has its column aligned to the right. `widths` are in percent."""
    styles = ["tq-number" if heading.startswith(">") else "" for heading in headings]

    def line(cell: str, values: Iterable[object]) -> Html:
        texts = (f"{value:,}" if isinstance(value, int) else value for value in values)
        return tag("tr", *(tag(cell, text, css=css) for text, css in zip(texts, styles, strict=True)))

    columns = tag("colgroup", *(Html('<col style="width:%d%%">') % width for width in widths))
    head = tag("thead", line("th", (heading[1:] if heading.startswith(">") else heading for heading in headings)))
    return tag("div", tag("table", columns, head, tag("tbody", *(line("td", row) for row in rows))), css="tq-scroll")
