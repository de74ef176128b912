"""The counted occurrences of terms, as places."""

import numpy as np
import pandas as pd

from termqa.analysis.record import Analysis
from termqa.counting.counts import Counts
from termqa.findings.majority import CLEAR_SHARE
from termqa.findings.places import SPANS
from termqa.findings.rules import Rules
from termqa.glossary.entries import Glossary
from termqa.languages.folding import fold_terms
from termqa.support.arrays import Bools
from termqa.support.memo import remembered

_REAL_OF_COMPOUNDS = 0.6
"""Of the surest. The less sure ones are real far less often than they are valid."""


@remembered
def term_keys(analysis: Analysis) -> pd.Series:
    return fold_terms(analysis.terms["term"])


def term_places(counts: Counts, glossary: Glossary, rules: Rules) -> pd.DataFrame:
    """Those of terms that vary or have a rule. A `subject` is a meaning of a term, and a `cell` one in a product.

    A cell is `mixed` if it has several translations. A place is `kept_to` if it has its cell's clearly dominant one,
    and `divided` if another cell keeps to another. Terms with an approved translation are left to the glossary.
    """
    keys, names = term_keys(counts.analysis), counts.analysis.terms["term"]
    has_rule = keys.isin(rules.by_term.keys()).to_numpy()
    if rules.prohibitions:
        has_rule = has_rule | np.array([bool(rules.prohibitions.bearing_on(name)) for name in names.tolist()], bool)
    term, meaning = counts.pairs["term_id"].to_numpy(), counts.meanings["meaning"].to_numpy()
    varies = np.bincount(meaning[counts.usage["pair"].unique()], minlength=len(meaning))[meaning] > 1
    return _places(counts, ((varies | has_rule[term]) & ~governed(counts.analysis, glossary)[term]).tobytes())


@remembered
def _places(counts: Counts, wanted_pairs: bytes) -> pd.DataFrame:
    analysis, occurrences = counts.analysis, counts.occurrences
    keys, names = term_keys(analysis), analysis.terms["term"]
    found = occurrences[occurrences["valid"]]
    found = found[np.frombuffer(wanted_pairs, bool)[found["pair"]]]

    term, pair, product = found["term"].to_numpy(np.int64), found["pair"].to_numpy(), found["product"]
    meanings = counts.meanings.iloc[pair].set_axis(found.index)
    cell = meanings["meaning"] * len(product.cat.categories) + product.cat.codes
    share = cell.groupby([cell, pair]).transform("size") / cell.groupby(cell).transform("size")
    kept_to = share >= CLEAR_SHARE
    kept_pairs = found["pair"].where(kept_to).groupby(meanings["meaning"]).transform("nunique")
    return pd.concat([found[["segment", *SPANS]], meanings[["doubtful", "loose", "apart", "sign"]]], axis=1).assign(
        occurrence=found.index,
        number=term,
        is_word=analysis.is_word[term],
        group=term * len(product.cat.categories) + product.cat.codes,
        context=counts.meaning_names.array.take(pair),
        subject=meanings["meaning"],
        cell=cell,
        term=names.array.take(term),
        key=keys.array.take(term),
        product=analysis.segments["product"].array.take(found["segment"].to_numpy()),
        variant=counts.pairs["translation"].array.take(pair),
        weight=counts.trust[pair],
        real=np.where(analysis.is_word[term], 1, _REAL_OF_COMPOUNDS * counts.trust[pair]),
        # The forms of one message are never rivals.
        mixed=(share < 1) & (cell.groupby(cell).transform("size") > _forms_in(cell, found["segment"], analysis)),
        kept_to=kept_to,
        divided=kept_to & (kept_pairs > 1),
    )


@remembered
def governed(analysis: Analysis, glossary: Glossary) -> Bools:
    """By term number, whether the glossary approves a translation."""
    keys = [key for key, entry in glossary.by_key.items() if entry.approved and not glossary.is_name(entry)]
    return term_keys(analysis).isin(keys).to_numpy()


def _forms_in(cell: pd.Series, segment: pd.Series, analysis: Analysis) -> pd.Series:
    """How many of its cell's places are in the same message as each place, if that has several forms."""
    message = _message_numbers(analysis)[segment]
    return cell.groupby([cell, message]).transform("size").where(message >= 0, 0)


@remembered
def _message_numbers(analysis: Analysis) -> np.ndarray:
    segments = analysis.segments
    numbers: np.ndarray = np.where(segments["message"] == "", -1, segments.groupby(["file", "message"]).ngroup())
    return numbers
