"""The compared translations of a catalog's words, with their features and their model-labelled relations.

The catalogs are other people's text, so word_labels.csv holds digests: of a word, and of a form of each of its
translations. Each translation has a code. A is misaligned, and S has a meaning that no earlier one has. The others
name an earlier translation by its number: F is a form of it, R a rival that a reviewer would unify with it, and N
free wording that a reviewer would leave. Every rival was read a second time, and is Q if that reading would leave it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from seed_labels import digest

from termqa.alignment.pairs import gather_pairs
from termqa.models.encoder import Encoder
from termqa.pipeline import Prepared
from termqa.rivals import vectors
from termqa.rivals.features import features
from termqa.rivals.uses import Uses
from termqa.support.arrays import Floats
from termqa.support.progress import silent

LABELS_FILE = Path(__file__).with_name("word_labels.csv")
_RELATIONS = {"R": "rival", "Q": "contested", "N": "free_wording", "F": "form"}


class Examples(NamedTuple):
    rows: pd.DataFrame
    """Of `Uses.compared`, with their `relation` if it is labelled."""
    features: pd.DataFrame
    views: Floats | None


def examples_of(name: str, prepared: Prepared, spans: pd.DataFrame, encoder: Encoder | None) -> Examples:
    found = gather_pairs(prepared.bitext, prepared.terms, spans, prepared.copies, prepared.bitext.target.language)
    uses = Uses(prepared.bitext, prepared.terms, found)
    known = dict(_relations(name, prepared.names, found.pairs, found.forms))
    rows = uses.compared.copy()
    rows["relation"] = [known.get(both, "") for both in zip(rows["pair"], rows["other"], strict=True)]
    rows = rows[rows["term"].isin(rows["term"][rows["relation"] != ""])]
    table, views = features(uses, prepared.names).loc[rows.index], None
    if encoder:
        witnesses = uses.witnesses[uses.witnesses["term"].isin(rows["term"])]
        compared = list(vectors.compare(rows, witnesses, vectors.encode(uses, witnesses, encoder, silent)))
        table[vectors.LIKENESS] = [each.likeness for each in compared]
        views = np.array([each.views for each in compared], np.float16)
    return Examples(rows, table, views)


def _relations(
    catalog: str, names: pd.Index, pairs: pd.DataFrame, forms: pd.DataFrame
) -> Iterator[tuple[tuple[int, int], str]]:
    terms = names.map(digest).take(pairs["term"].to_numpy()[forms["pair"]])
    pair_of = dict(zip(zip(terms, forms["form"].map(digest), strict=True), forms["pair"], strict=True))
    labels = pd.read_csv(LABELS_FILE, dtype=str)
    for term, spelled, coded in labels.loc[labels["catalog"] == catalog, ["term", "forms", "codes"]].to_numpy():
        numbers, codes = [pair_of.get((term, form), -1) for form in spelled.split()], coded.split()
        for ours, pair in enumerate(numbers):
            for theirs, other in enumerate(numbers):
                yield (pair, other), _relation(codes, ours, theirs)


def _relation(codes: list[str], ours: int, theirs: int) -> str:
    if "A" in (codes[ours], codes[theirs]):
        return "misaligned" if codes[ours] == "A" else "other_misaligned"

    def chain(number: int) -> list[int]:
        earlier = int(codes[number][1:] or 0) - 1
        return [number, *(chain(earlier) if 0 <= earlier < number else ())]

    one, other = chain(ours), chain(theirs)
    if one[-1] != other[-1]:
        return "other_meaning"
    steps = {codes[number][0] for number in set(one) ^ set(other)}
    return _RELATIONS[next((code for code in "NQR" if code in steps), "F")]
