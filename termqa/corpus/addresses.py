"""What can only be settled once all the segments are read: their ids, products and contexts."""

import pandas as pd

KEY = r"^[A-Za-z_][\w-]*(?:[._:/][\w-]+)+$|^[a-z]+(?:[A-Z][a-z0-9]+)+$"
"""A name for a program to use, such as menu.open, MENU_OPEN or menuOpen."""
_CONTROLS = "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
_FEWEST_KEYS = 3


def without_keys_as_contexts(table: pd.DataFrame) -> pd.DataFrame:
    """A tool may keep each message's key as its context, which would make no two messages of a file comparable."""
    contexts = table.loc[(table["message"] == "") | ~table["message"].duplicated(), "context"]
    are_keys = len(contexts) >= _FEWEST_KEYS and contexts.is_unique and contexts.str.contains(KEY).mean() > 0.5
    return table.assign(context="") if are_keys else table


def with_addresses(segments: pd.DataFrame) -> pd.DataFrame:
    """Each id is its file's only one, and names hold nothing that a terminal would obey."""
    ids, files, products = (
        segments[name].str.replace(_CONTROLS, " ", regex=True) for name in ("segment_id", "file", "product")
    )
    while (repeats := pd.DataFrame({"file": files, "id": ids}).duplicated()).any():
        nth = ids[repeats].groupby([files[repeats], ids[repeats]]).cumcount() + 2
        ids[repeats] = ids[repeats] + " (" + nth.astype("str") + ")"
    return segments.assign(segment_id=ids, file=files, product=_in_one_spelling(products))


def _in_one_spelling(products: pd.Series) -> pd.Series:
    """harbor and Harbor are one product, under the commoner spelling."""
    counts = products.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    commonest: dict[str, str] = {}
    spellings = {name: commonest.setdefault(name.casefold(), name) for name in counts.index}
    return products if len(commonest) == len(spellings) else products.map(spellings).astype("str")
