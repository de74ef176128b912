"""Preferred translations and synonyms, applied to the places of findings."""

import numpy as np
import pandas as pd

from termqa.counting.counts import Counts
from termqa.decisions.records import Decision, DecisionKind
from termqa.findings.kind import FindingKind
from termqa.glossary.entries import Glossary
from termqa.languages.folding import folded


class Conventions:
    """The decisions that bear on one kind of finding, by the key of their term."""

    def __init__(self, counts: Counts, glossary: Glossary, kind: FindingKind) -> None:
        self._counts, self._glossary = counts, glossary
        self._preferred: dict[tuple[str, str], Decision] = {}
        self._synonyms: dict[tuple[str, str], list[str]] = {}
        decisions = [
            each
            for each in counts.decisions
            if each.kind in (DecisionKind.PREFER, DecisionKind.SYNONYM) and kind.of_translations
        ]
        for key, decision in zip(folded(kind.fold, (each.term for each in decisions)), decisions, strict=True):
            if decision.kind == DecisionKind.PREFER:
                self._preferred[key, decision.product] = decision
            else:
                self._synonyms.setdefault((key, decision.product), []).append(decision.translation)

    def preferred(self, key: str, product: str = "") -> Decision | None:
        return self._preferred.get((key, product)) or self._preferred.get((key, ""))

    def synonyms(self, key: str, product: str = "") -> list[str]:
        return [text for scope in dict.fromkeys(["", product]) for text in self._synonyms.get((key, scope), [])]

    def apply(self, places: pd.DataFrame) -> pd.DataFrame:
        """Update `expected` and `departs`. Add `decided` (a preference applies), `allowed` and `note`."""
        scopes = [*self._preferred, *self._synonyms]
        affected = places["key"].isin({key for key, _ in scopes}).to_numpy()
        rows = places[affected]
        product = self._counts.analysis.segments["product"].iloc[rows["segment"]].set_axis(rows.index)
        cases = rows[["key", "term", "variant", "expected", "departs"]].assign(
            product=product.where(product.isin({product for _, product in scopes}), "")
        )
        case = cases.groupby(list(cases.columns), sort=False).ngroup().to_numpy()
        distinct = cases.iloc[np.unique(case, return_index=True)[1]]
        verdicts = [self._judge(*each) for each in zip(*(distinct[name].tolist() for name in cases), strict=True)]
        judged = pd.DataFrame(verdicts, columns=list(_VERDICT)).astype(_VERDICT).iloc[case].set_axis(rows.index)
        untouched = places[~affected].assign(decided=False, allowed=False, note="")
        return pd.concat([untouched, rows.assign(**judged)]) if len(rows) else untouched

    def _judge(
        self, key: str, term: str, variant: str, expected: str, departs: bool, product: str
    ) -> tuple[str, bool, bool, bool, str]:
        same, accepted = self._counts.matcher.same, self.synonyms(key, product)
        preference = self.preferred(key, product)
        if preference:
            expected, departs = preference.value, True
            entry = self._glossary.entry(term)
            # To choose among the glossary's translations is not to overrule the glossary.
            keeps_glossary = entry and any(same(term, expected, each) for each in entry.approved)
            accepted += [expected, *(entry.approved if entry and keeps_glossary else ())]
        allowed = bool(variant) and any(same(term, variant, each) for each in accepted)
        return expected, departs and not allowed, preference is not None, allowed, preference.note if preference else ""


_VERDICT = {"expected": "str", "departs": "bool", "decided": "bool", "allowed": "bool", "note": "str"}
