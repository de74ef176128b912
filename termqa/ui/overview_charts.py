"""The charts of a whole analysis."""

import pandas as pd
import plotly.graph_objects as go

from termqa.results import Results
from termqa.ui.charts import BLUE, ORANGE, as_text, named_ticks
from termqa.ui.markup import count_of, records
from termqa.ui.term_list import BANDS, bands

_MAP_TERMS, _MAP_PRODUCTS = 15, 14
_INDEX_SCALE = [[0, "#a84300"], [0.5, "#eda63a"], [0.95, "#f8e3b8"], [1, "#a9cdea"]]


def index_spread(terms: pd.DataFrame) -> go.Figure:
    counts = bands(terms["index"]).value_counts().reindex(BANDS, fill_value=0)
    counts = counts[counts.cumsum() > 0]
    bars = go.Bar(
        x=counts.index,
        y=counts.tolist(),
        customdata=[[band] for band in counts.index],
        marker_color=[BLUE if band == BANDS[-1] else ORANGE for band in counts.index],
        texttemplate="%{y:,}",
        textposition="outside",
        cliponaxis=False,
        hovertemplate="Index %{x}: %{y:,} terms<extra></extra>",
    )
    # Most terms are at 100, which would flatten the other bars until they could not be clicked.
    heights = {"type": "log", "range": [-0.3, len(str(counts.max())) + 0.2], "dtick": 1, "title": "Terms (log scale)"}
    return go.Figure(bars, {"height": 370, "xaxis": {"type": "category", "title": "Index"}, "yaxis": heights})


def heat_map(results: Results, terms: pd.DataFrame) -> go.Figure:
    """The first of `terms`, in the products that use most of them. Each cell carries its term and product."""
    terms = terms.head(_MAP_TERMS)
    cells = results.hhi[results.hhi["term"].isin(terms.index)].astype({"product": "str"})
    use = cells.groupby("product").agg(terms=("term", "size"), occurrences=("occurrences", "sum"))
    products = use.sort_values(["terms", "occurrences"], ascending=False).index[:_MAP_PRODUCTS]
    cells = cells[cells["product"].isin(products)]
    cells = cells.assign(name=cells["term"].map(terms["term"]), index=cells["hhi"] / 100)
    # Bars stand in for cells, because Streamlit reports no clicks on a plotly heat map.
    bars = go.Bar(
        orientation="h",
        base=(products.get_indexer(pd.Index(cells["product"])) - 0.48).tolist(),
        x=[0.96] * len(cells),
        y=terms.index.get_indexer(pd.Index(cells["term"])).tolist(),
        width=0.9,
        customdata=cells[["name", "product"]].to_numpy().tolist(),
        text=[f"{index:.0f}" for index in cells["index"]],
        textposition="inside",
        insidetextanchor="middle",
        hoverinfo="text",
        hovertext=[
            f"{as_text(cell['name'])} in {as_text(cell['product'])}<br>{count_of(cell['translations'], 'translation')}"
            f" in {count_of(cell['occurrences'], 'occurrence')}"
            for cell in records(cells)
        ],
        marker={"color": cells["index"].tolist(), "colorscale": _INDEX_SCALE, "cmin": 20, "cmax": 100},
    )
    layout = {
        "height": 90 + 28 * len(terms),
        "barmode": "overlay",
        "xaxis": named_ticks(products.tolist(), 18) | {"side": "top", "range": [-0.5, len(products) - 0.5]},
        "yaxis": named_ticks(terms["term"].tolist()) | {"range": [len(terms) - 0.5, -0.5]},
    }
    return go.Figure(bars, layout)
