"""Turns a batch of units into the clean segments of one language pair."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from termqa.corpus.cleaning import MAY_NEED_CLEANING, clean_pair
from termqa.corpus.document import NO_SOURCE, NOT_TRANSLATED, Document
from termqa.corpus.icu import HAS_BRANCHES, paired_branches
from termqa.corpus.language_pair import LanguagePair
from termqa.corpus.records import COLUMNS
from termqa.corpus.units import CODE_END, CODE_START, GAP, Strings, UnitBatch, strings


def segments_of(batch: UnitBatch, document: Document, pair: LanguagePair) -> pd.DataFrame:
    """The batch's rows of the corpus. What is left out is counted in the document."""
    units, source_texts, target_texts = _select(batch, document, pair)
    marked = batch.texts.take(source_texts), batch.texts.take(target_texts)
    (sources, original_sources), (targets, original_targets) = map(_without_and_with_codes, marked)
    names = pa.repeat(pa.scalar(document.file.name, pa.large_string()), len(units))
    columns = [batch.ids.take(units), names, batch.products.take(units), *_cleaned(sources, targets)]
    columns += [original_sources, original_targets]
    columns += [cells.take(units) for cells in (batch.contexts, batch.messages, batch.forms)]
    table = pd.DataFrame({name: pd.array(cells, "str") for name, cells in zip(COLUMNS, columns, strict=True)})
    table = _with_a_row_per_branch(table)

    no_source, no_target = table["source"] == "", table["target"] == ""
    document.skipped[NO_SOURCE] += int(no_source.sum())
    document.skipped[NOT_TRANSLATED] += int((no_target & ~no_source).sum())
    return table[~(no_source | no_target)]


def _select(batch: UnitBatch, document: Document, pair: LanguagePair) -> NDArray[np.intp]:
    """Three rows: for each segment its unit, and where its source and its target are in the batch's texts."""
    language_sets = list(document.units.language_sets)
    text_counts = np.array([len(languages) for languages in language_sets])[batch.language_sets]
    first_texts = text_counts.cumsum() - text_counts
    parts = [np.empty((3, 0), np.intp)]
    for number in np.unique(batch.language_sets):
        units = np.flatnonzero(batch.language_sets == number)
        sources, targets = pair.positions(language_sets[number])
        if sources and targets:
            # A TMX unit may offer several translations in one language.
            first = first_texts[units]
            parts += [np.stack([units, first + sources[0], first + target]) for target in targets]
        else:
            document.skipped[f"no text in {pair.targets[0] if sources else pair.sources[0]}"] += len(units)
    selection = np.concatenate(parts, axis=1)
    return selection[:, selection[0].argsort(kind="stable")]


def _cleaned(sources: Strings, targets: Strings) -> tuple[Strings, Strings]:
    """Most segments are clean already, and never become Python strings."""
    doubtful = pc.or_(*(pc.match_substring_regex(side, MAY_NEED_CLEANING) for side in (sources, targets)))
    clean_sources, clean_targets = [], []
    for source, target in map(clean_pair, sources.filter(doubtful).to_pylist(), targets.filter(doubtful).to_pylist()):
        clean_sources.append(source)
        clean_targets.append(target)
    return (
        pc.replace_with_mask(sources, doubtful, strings(clean_sources)),
        pc.replace_with_mask(targets, doubtful, strings(clean_targets)),
    )


def _without_and_with_codes(texts: Strings) -> tuple[Strings, Strings]:
    if not pc.any(pc.match_substring_regex(texts, f"[{CODE_START}{GAP}]")).as_py():
        return texts, texts
    without = pc.replace_substring_regex(texts, f"{CODE_START}[^{CODE_END}]*{CODE_END}", "")
    return pc.replace_substring(without, GAP, " "), pc.replace_substring_regex(texts, f"[{CODE_START}-{GAP}]", "")


def _with_a_row_per_branch(table: pd.DataFrame) -> pd.DataFrame:
    """Each branch of an ICU message is a form of it. All keep the whole message as their original text."""
    branching = table[table["source"].str.contains(HAS_BRANCHES) | table["target"].str.contains(HAS_BRANCHES)]
    branches = [
        (row, f"{id_}[{name}]", id_, name, source, target)
        for row, id_, *texts in branching[["segment_id", "source", "target"]].itertuples(name=None)
        for name, source, target in paired_branches(*texts)
    ]
    if not branches:
        return table
    cells = pd.DataFrame(branches, columns=["row", "segment_id", "message", "form", "source", "target"]).set_index(
        "row"
    )
    forms = table.loc[cells.index].assign(**{str(name): cells[name].array for name in cells})
    return pd.concat([table.drop(index=cells.index), forms]).sort_index(kind="stable").reset_index(drop=True)
