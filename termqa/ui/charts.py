"""What all charts share. Colours are from Okabe and Ito's colour-blind-safe set, and suit both themes."""

from collections.abc import Callable
from html import escape
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from termqa.ui.markup import shortened
from termqa.ui.shell import action

BLUE, ORANGE, GREY = "#3d8fd1", "#e69f00", "#8795a3"
CATEGORIES = [BLUE, ORANGE, "#009e73", "#cc79a7", "#d55e00"]


def as_text(text: str, limit: int = 60) -> str:
    """Plotly reads HTML in ticks, legends and hover text, and %{...} in templates."""
    return escape(shortened(text, limit), quote=False).replace("%", "&#37;")


def named_ticks(names: list[str], limit: int = 26) -> dict[str, Any]:
    """An axis with a name at each whole number. As categories, names that shorten alike would merge."""
    texts = [as_text(name, limit) for name in names]
    return {"tickvals": list(range(len(names))), "ticktext": texts, "showgrid": False, "zeroline": False}


def show_chart(
    figure: go.Figure,
    key: str,
    description: str,
    on_select: Callable[[list[Any]], None] | None = None,
    lasso: bool = False,
) -> None:
    """`on_select` gets the `customdata` of the chosen points: ids, since positions change with the data."""

    def selected() -> None:
        points = st.session_state[key]["selection"]["points"]
        if on_select:
            on_select([point["customdata"] for point in points if "customdata" in point])

    figure.update_layout(
        margin={"l": 0, "r": 0, "t": 30 if lasso else 8, "b": 0},
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        xaxis_fixedrange=not lasso,
        yaxis_fixedrange=not lasso,
    )
    tools = [["lasso2d", "select2d", "pan2d", "zoomIn2d", "resetScale2d"]]
    st.plotly_chart(
        figure,
        key=key,
        alt=description,
        on_select=action(selected) if on_select else "ignore",
        selection_mode=("points", "box", "lasso") if lasso else "points",
        config={"displayModeBar": lasso, "displaylogo": False, "modeBarButtons": tools},
    )
