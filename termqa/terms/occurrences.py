"""What terms of all kinds share. An occurrence has its `first` word, its `length`, and the `key` of its term."""

import pandas as pd

from termqa.languages.english.keys import is_plural
from termqa.languages.words import Words
from termqa.support.arrays import Ints


def recurring(found: pd.DataFrame, words: Words, copies: Ints) -> pd.DataFrame:
    segments = pd.Series(copies[words.text[found["first"]]], found.index)
    return found[segments.groupby(found["key"]).transform("sum") > 1]


def names_of(found: pd.DataFrame, words: Words) -> pd.Series:
    """Each term as the corpus spells it: as in running text, and in the singular unless that is rare."""
    first, length = found["first"].to_numpy(), found["length"].to_numpy()
    spelled = pd.DataFrame({"key": found["key"].to_numpy(), "name": pd.array(words.quote(first, length), dtype="str")})
    plural = pd.Series(words.where(is_plural)[first + length - 1])
    spelled["odd_number"] = plural != (plural.groupby(spelled["key"]).transform("mean") > 0.8)
    spelled["capitals"] = spelled["name"].str.count(r"\b[A-Z][a-z]")
    options = spelled.groupby(["key", "name", "odd_number", "capitals"]).size().reset_index(name="count")
    options = options.sort_values(["odd_number", "capitals", "count"], ascending=[True, True, False], kind="stable")
    return found["key"].map(options.drop_duplicates("key").set_index("key")["name"])
