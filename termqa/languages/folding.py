"""Keys under which texts that differ in no way that matters are equal."""

from collections.abc import Callable, Iterable

import pandas as pd

from termqa.languages.english.keys import term_key

Fold = Callable[[pd.Series], pd.Series]
FINAL_MARKS = " .:!?;,…。．：！？；、，\u00a0\u202f"


def without_final_marks(texts: pd.Series) -> pd.Series:
    return texts.str.rstrip(FINAL_MARKS)


def fold_terms(terms: pd.Series) -> pd.Series:
    return terms.map(term_key).astype("str")


def fold_segments(texts: pd.Series) -> pd.Series:
    return without_final_marks(texts).str.lower()


def fold_translations(texts: pd.Series) -> pd.Series:
    return fold_segments(texts).str.replace("[ ・]", "", regex=True)


def folded(fold: Fold, texts: Iterable[str]) -> list[str]:
    return fold(pd.Series(list(texts), dtype="str")).tolist()
