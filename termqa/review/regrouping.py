"""An analysis as it stands after merges, splits and "not a term". Terms and pairs keep their numbers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.analysis import Analysis
from termqa.arrays import Ints
from termqa.review.decisions import MERGE, NOT_A_TERM, SPLIT, Decision
from termqa.review.memo import remembered


class Regrouped(NamedTuple):
    analysis: Analysis
    """A pair that is gone has a count of 0. New pairs come last."""
    origin: Ints
    """The stored pair whose evidence each pair has."""
    confirmed: list[int]
    """The pairs that a merge or a split made, and so vouches for."""
    non_terms: list[int]


def regroup(stored: Analysis, decisions: Sequence[Decision]) -> Regrouped:
    return _regroup(stored, tuple(each for each in decisions if each.kind in (MERGE, SPLIT, NOT_A_TERM)))


@remembered
def _regroup(stored: Analysis, decisions: tuple[Decision, ...]) -> Regrouped:
    draft = _Draft(stored)
    for kind, apply in ((SPLIT, draft.split), (MERGE, draft.merge), (NOT_A_TERM, draft.drop)):
        for decision in decisions:
            if decision.kind == kind and (term := draft.matcher.term(decision.term)) is not None:
                apply(term, decision)
    return draft.finish()


class _Draft:
    def __init__(self, stored: Analysis) -> None:
        self.matcher = stored.matcher.fork()
        self._stored = stored
        self._origin = list(range(len(stored.pairs)))
        self._names: list[str] = stored.pairs["translation"].tolist()
        self._split_off: dict[tuple[int, str], int] = {}
        self._non_terms: list[int] = []

    def split(self, term: int, decision: Decision) -> None:
        forms = self.matcher.forms(term)
        leaving = [form for form in forms if form.lower() == decision.translation.lower()]
        staying = [form for form in forms if leaving and form not in leaving and forms[form] == forms[leaving[0]]]
        if staying:
            old = forms[leaving[0]]
            self._split_off[old, decision.translation.lower()] = self._add_pair(term, leaving, old)
            if self._names[old] in leaving:
                self._names[old] = staying[0]

    def merge(self, term: int, decision: Decision) -> None:
        source, into = (self.matcher.pair(decision.term, text) for text in (decision.translation, decision.value))
        if source is None or source == into:
            return
        if into is None:  # A later release may have only the translation that was merged away.
            into = self._add_pair(term, [decision.value], source)
        merged = self.matcher.merged
        merged.update({pair: into for pair in [source, *merged] if merged.get(pair, pair) == source})

    def drop(self, term: int, decision: Decision) -> None:
        self._non_terms.append(term)

    def finish(self) -> Regrouped:
        stored, origin = self._stored, np.array(self._origin, np.int64)
        # The last place is for the -1 of an unaligned occurrence.
        final = np.append(np.arange(len(origin)), -1)
        final[list(self.matcher.merged)] = list(self.matcher.merged.values())
        occurrences, sightings = stored.occurrences, stored.sightings
        segment = occurrences["segment"].to_numpy()
        occurrences = occurrences.assign(pair=final[self._after_splits(occurrences, segment)])
        sightings = sightings.assign(pair=final[self._after_splits(sightings, segment[sightings["occurrence"]])])
        kept = ~occurrences["term"].isin(self._non_terms).to_numpy()
        sightings = sightings[kept[sightings["occurrence"]]]
        sightings = sightings.assign(occurrence=(np.cumsum(kept) - 1)[sightings["occurrence"]])
        occurrences = occurrences[kept].reset_index(drop=True)

        pairs = stored.pairs.iloc[origin].reset_index(drop=True)
        count = np.bincount(occurrences["pair"] + 1, minlength=len(pairs) + 1)[1:]
        # The corpus is not searched again, so a pair takes its share of the places where its origin was seen.
        per_use = (pairs["phrase_count"] / pairs["count"]).to_numpy()
        pairs = pairs.assign(translation=pd.array(self._names, "str"), count=count, phrase_count=per_use * count)
        forms = stored.forms.assign(pair=final[self._forms_after_splits()])
        analysis = replace(stored, occurrences=occurrences, sightings=sightings, pairs=pairs, forms=forms)
        analysis.matcher, analysis.product = self.matcher, stored.product
        confirmed = final[[*self._split_off.values(), *self.matcher.merged]].tolist()
        return Regrouped(analysis, origin, confirmed, self._non_terms)

    def _add_pair(self, term: int, forms: list[str], like: int) -> int:
        self.matcher.move(term, forms, len(self._names))
        self._origin.append(self._origin[like])
        self._names.append(forms[0])
        return len(self._names) - 1

    def _after_splits(self, spans: pd.DataFrame, segment: Ints) -> Ints:
        pair: Ints = spans["pair"].to_numpy(copy=True)
        rows = np.flatnonzero(np.isin(pair, [old for old, _ in self._split_off]))
        targets = self._stored.segments["target"].iloc[segment[rows]]
        starts, ends = spans["target_start"].iloc[rows], spans["target_end"].iloc[rows]
        for row, target, start, end in zip(rows, targets, starts, ends, strict=True):
            pair[row] = self._split_off.get((pair[row], target[start:end].lower()), pair[row])
        return pair

    def _forms_after_splits(self) -> Ints:
        forms = self._stored.forms
        pair: Ints = forms["pair"].to_numpy(copy=True)
        for (old, form), new in self._split_off.items():
            rows = np.flatnonzero(pair == old)
            pair[rows[forms["form"].iloc[rows].str.lower() == form]] = new
        return pair
