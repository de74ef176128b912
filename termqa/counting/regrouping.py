"""An analysis as it stands after merges, splits and "not a term". Terms and pairs keep their numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from termqa.analysis.record import Analysis
from termqa.decisions.matching import Matcher, matcher_of
from termqa.decisions.records import Decision, DecisionKind
from termqa.support.arrays import Ints
from termqa.support.memo import remembered

REGROUPING_KINDS = (DecisionKind.MERGE, DecisionKind.SPLIT, DecisionKind.NOT_A_TERM)


@dataclass(frozen=True, eq=False)
class Regrouped:
    """The tables of an `Analysis` that decisions change."""

    occurrences: pd.DataFrame
    sightings: pd.DataFrame
    pairs: pd.DataFrame
    """One that is gone has a count of 0. New ones come last."""
    forms: pd.DataFrame
    matcher: Matcher
    origin: Ints
    """The stored pair whose evidence each pair has."""
    final: Ints
    """The pair that each pair counts under, after any merge."""
    confirmed: list[int]
    """The pairs that a merge or a split made, and so vouches for."""
    non_terms: list[int]


def regroup(analysis: Analysis, decisions: Sequence[Decision]) -> Regrouped:
    return _regroup(analysis, tuple(each for each in decisions if each.kind in REGROUPING_KINDS))


@remembered
def _regroup(analysis: Analysis, decisions: tuple[Decision, ...]) -> Regrouped:
    draft = _Draft(analysis)
    for kind, apply in (
        (DecisionKind.SPLIT, draft.split),
        (DecisionKind.MERGE, draft.merge),
        (DecisionKind.NOT_A_TERM, draft.drop),
    ):
        for decision in decisions:
            if decision.kind == kind and (term := draft.matcher.term(decision.term)) is not None:
                apply(term, decision)
    return draft.finish()


class _Draft:
    def __init__(self, analysis: Analysis) -> None:
        self.matcher = matcher_of(analysis).fork()
        self._analysis = analysis
        self._origin = list(range(len(analysis.pairs)))
        self._names: list[str] = analysis.pairs["translation"].tolist()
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
        analysis, origin = self._analysis, np.array(self._origin, np.int64)
        # The last place is for the -1 of an unaligned occurrence.
        final = np.append(np.arange(len(origin)), -1)
        final[list(self.matcher.merged)] = list(self.matcher.merged.values())
        occurrences, sightings = analysis.occurrences, analysis.sightings
        segment = occurrences["segment"].to_numpy()
        occurrences = occurrences.assign(pair=final[self._after_splits(occurrences, segment)])
        sightings = sightings.assign(pair=final[self._after_splits(sightings, segment[sightings["occurrence"]])])
        kept = ~occurrences["term"].isin(self._non_terms).to_numpy()
        sightings = sightings[kept[sightings["occurrence"]]]
        sightings = sightings.assign(occurrence=(np.cumsum(kept) - 1)[sightings["occurrence"]])
        occurrences = occurrences[kept].reset_index(drop=True)

        pairs = analysis.pairs.iloc[origin].reset_index(drop=True)
        count = np.bincount(occurrences["pair"] + 1, minlength=len(pairs) + 1)[1:]
        # The corpus is not searched again, so a pair takes its share of the places where its origin was seen.
        per_occurrence = (pairs["phrase_count"] / pairs["count"]).to_numpy()
        pairs = pairs.assign(translation=pd.array(self._names, "str"), count=count, phrase_count=per_occurrence * count)
        forms = analysis.forms.assign(pair=final[self._forms_after_splits()])
        confirmed = final[[*self._split_off.values(), *self.matcher.merged]].tolist()
        return Regrouped(occurrences, sightings, pairs, forms, self.matcher, origin, final, confirmed, self._non_terms)

    def _add_pair(self, term: int, forms: list[str], like: int) -> int:
        self.matcher.move(term, forms, len(self._names))
        self._origin.append(self._origin[like])
        self._names.append(forms[0])
        return len(self._names) - 1

    def _after_splits(self, spans: pd.DataFrame, segment: Ints) -> Ints:
        pair: Ints = spans["pair"].to_numpy(copy=True)
        rows = np.flatnonzero(np.isin(pair, [old for old, _ in self._split_off]))
        targets = self._analysis.segments["target"].iloc[segment[rows]]
        starts, ends = spans["target_start"].iloc[rows], spans["target_end"].iloc[rows]
        for row, target, start, end in zip(rows, targets, starts, ends, strict=True):
            pair[row] = self._split_off.get((pair[row], target[start:end].lower()), pair[row])
        return pair

    def _forms_after_splits(self) -> Ints:
        forms = self._analysis.forms
        pair: Ints = forms["pair"].to_numpy(copy=True)
        for (old, form), new in self._split_off.items():
            rows = np.flatnonzero(pair == old)
            pair[rows[forms["form"].iloc[rows].str.lower() == form]] = new
        return pair
