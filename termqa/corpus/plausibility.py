"""Text that is not what it claims to be. It would get an index that looks right and means nothing."""

import numpy as np
import pandas as pd

from termqa.corpus.addresses import KEY
from termqa.corpus.identifying import language_name, other_language
from termqa.corpus.language_tags import primary
from termqa.corpus.problems import ImplausibleInput
from termqa.corpus.records import Corpus
from termqa.support.arrays import Floats

_MOST_FILES = 40
"""The largest are also looked at one by one."""
_MOST_COPIES = 0.95
_FEWEST_FOR_KEYS, _MOST_KEYS = 3, 0.7
_WINDOW, _SHORTEST_WINDOW = 60, 20
_LONGEST_SHIFT = 3
_LEAST_SPREAD = 0.3
"""Of the logarithms of the lengths. Texts that are all as long say nothing about their order."""
_MATCHING, _LEAD_OF_A_SHIFT, _UNRELATED = 0.75, 0.3, 0.25


def require_plausible(corpus: Corpus) -> None:
    """Raise `ImplausibleInput` with the cause and the way out, unless the corpus is to be taken `as_is`."""
    if corpus.as_is:
        return
    files = corpus.segments["file"].value_counts().index
    parts = [(str(name), corpus.segments[corpus.segments["file"] == name]) for name in files[:_MOST_FILES]]
    # A file of a few lines says little alone.
    for name, table in [*parts, *([("The files", corpus.segments)] if len(files) > 1 else [])]:
        languages = corpus.source_lang, corpus.target_lang
        if (
            cause := _copies(table, *languages)
            or _keys(table)
            or _wrong_language(table, *languages)
            or _misplaced(table)
        ):
            raise ImplausibleInput(f"{name}: {cause}")


def _copies(table: pd.DataFrame, source_lang: str, target_lang: str) -> str | None:
    copies = int((table["source"] == table["target"]).sum())
    if primary(source_lang) == primary(target_lang) or copies <= _MOST_COPIES * len(table):
        return None
    share = f"{copies:,} of {len(table):,}"
    return f"it is not translated: {share} targets are copies of their source. Load the translated file."


def _keys(table: pd.DataFrame) -> str | None:
    for side in ("source", "target"):
        keys = table[side][table[side].str.contains(KEY)]
        if len(keys) >= _FEWEST_FOR_KEYS and len(keys) > _MOST_KEYS * len(table):
            return f"the {side} is keys such as “{keys.iloc[0][:60]}”, not text. Export the text of both languages."
    return None


def _wrong_language(table: pd.DataFrame, source_lang: str, target_lang: str) -> str | None:
    # What is still untranslated says nothing of the target's language.
    translated = table[table["source"] != table["target"]]
    in_source = other_language(table["source"].tolist(), source_lang)
    in_target = other_language(translated["target"].tolist(), target_lang)
    source, target = language_name(source_lang), language_name(target_lang)
    if in_source and in_target == primary(source_lang):
        return (
            f"the sides look swapped: the source is {language_name(in_source)}, and the target {source}. "
            "Exchange the columns or their languages."
        )
    if in_source:
        return (
            f"the source looks like {language_name(in_source)}, not {source}. "
            "Correct its language in the file, or choose another source language or column."
        )
    if in_target:
        return (
            f"the target looks like {language_name(in_target)}, not {target}. "
            "Correct its language in the file, or choose another target language or column."
        )
    return None


def _misplaced(table: pd.DataFrame) -> str | None:
    """A long source has a long target, so lengths show where targets stand beside the wrong sources."""
    source, target = (np.log(table[side].str.len().to_numpy(float) + 2) for side in ("source", "target"))
    size = min(_WINDOW, len(table) - 2 * _LONGEST_SHIFT)
    if size < _SHORTEST_WINDOW:
        return None
    starts = np.arange(_LONGEST_SHIFT, len(table) - _LONGEST_SHIFT - size + 1, size // 2)
    rows = starts[:, None] + np.arange(size)
    in_place = _correlation(source[rows], target[rows])
    for shift in (sign * distance for distance in range(1, _LONGEST_SHIFT + 1) for sign in (1, -1)):
        shifted = _correlation(source[rows], target[rows + shift])
        if len(found := starts[(shifted > _MATCHING) & (shifted > in_place + _LEAD_OF_A_SHIFT)]):
            distance = "one row" if abs(shift) == 1 else f"{abs(shift)} rows"
            return (
                f"from about segment {table['segment_id'].iloc[found[0] - _LONGEST_SHIFT]} on, the targets look "
                f"shifted {'down' if shift > 0 else 'up'} by {distance}. Put each beside its source."
            )
    if len(table) >= _WINDOW and _correlation(source[None], target[None])[0] < _UNRELATED:
        return "the targets do not seem to belong to their sources. One column may have been sorted alone."
    return None


def _correlation(ours: Floats, theirs: Floats) -> Floats:
    """Of each row. NaN where either side hardly varies."""
    spreads = ours.std(axis=1), theirs.std(axis=1)
    covariance = (ours * theirs).mean(axis=1) - ours.mean(axis=1) * theirs.mean(axis=1)
    correlation: Floats = covariance / np.where(np.minimum(*spreads) > _LEAST_SPREAD, spreads[0] * spreads[1], np.nan)
    return correlation
