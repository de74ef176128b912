"""What each place should say, and why. Every finding, correction, export and check reads this one answer.

In order: what a longer term or the whole segment is to say; a preference, a product's own before the general one;
the glossary; the trusted segments; the majority in the product; the majority of the products. It is never a
forbidden translation, and a tie rules nothing.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

import numpy as np
import pandas as pd

from termqa.counting.counts import Counts
from termqa.counting.meanings import Sign
from termqa.decisions.records import Decision
from termqa.findings.glossary_places import glossary_places
from termqa.findings.majority import elect
from termqa.findings.nesting import Nesting
from termqa.findings.places import SOURCE_SPAN, TARGET_SPAN, Basis, as_places
from termqa.findings.rules import Rules, Subject, Verdict
from termqa.findings.said_already import said_already
from termqa.findings.term_places import governed, term_keys, term_places
from termqa.findings.whole_segments import segment_places
from termqa.glossary.entries import Glossary
from termqa.support.arrays import Bools

_RULING = ["expected", "departs", "basis", "share"]
_MORE = {"number": -1, "subject": 0, "cell": 0, "occurrence": -1} | dict.fromkeys(
    ("mixed", "kept_to", "divided", "loose", "apart", "is_word"), False
)


class Origin(IntEnum):
    TERM = 0
    GLOSSARY = 1
    SEGMENT = 2


class Rulings:
    def __init__(
        self, counts: Counts, decisions: Sequence[Decision], glossary: Glossary, trusted: Bools | None = None
    ) -> None:
        """`trusted` marks the segments that set the majority wherever they have a say."""
        self.counts, self.glossary, self.trusted = counts, glossary, trusted
        self.rules = Rules(decisions, glossary, counts)

    def of(self, origin: Origin) -> pd.DataFrame:
        start, stop = np.searchsorted(self.places["origin"], [origin, origin + 1])
        return self.places.iloc[start:stop]

    @cached_property
    def places(self) -> pd.DataFrame:
        """Also with `origin`, the columns of `term_places`, and the ruling of the products as `wider_*`."""
        places = self._gather()
        nesting = Nesting(places)
        self._apply_rules(places)
        self._excuse_what_is_said(places, places["departs"])
        places.loc[nesting.following_a_longer(places), _RULING] = "", False, Basis.LONGER, 1
        places["flagged"] &= ~(places["is_word"] & (places["basis"] == Basis.LONGER))
        abstains = places["forbidden"] | (places["doubtful"] & (places["origin"] == Origin.TERM))
        votes = ~abstains.to_numpy() & ~nesting.around_a_breach(places)
        undecided = (places["basis"] == Basis.MAJORITY) & (places["origin"] != Origin.GLOSSARY)
        self._apply_majorities(places, undecided.to_numpy(), votes)
        self._excuse_what_is_said(places, places["departs"] & undecided)
        places["doubtful"] &= places["departs"] & ~places["forbidden"]
        places["departs"] &= ~places["doubtful"]
        contradicts = nesting.contradicting_an_inner(places, self.counts.matcher)
        places.loc[contradicts, ["expected", "basis"]] = "", Basis.DISPUTED
        self._replace_what_is_only_forbidden(places)
        return places

    @cached_property
    def departures(self) -> pd.Series:
        """For each of the counts' occurrences, its `share` if it departs, else 0."""
        occurrences, departing = self.counts.occurrences, self.places[self.places["departs"]]
        of_terms = departing[departing["origin"] == Origin.TERM]
        shares = of_terms["share"].set_axis(of_terms["occurrence"]).reindex(occurrences.index, fill_value=0)
        under_glossary = occurrences[governed(self.counts.analysis, self.glossary)[occurrences["term"]]]
        keys = term_keys(self.counts.analysis).array.take(under_glossary["term"].to_numpy())
        broken = pd.MultiIndex.from_frame(departing.loc[departing["origin"] == Origin.GLOSSARY, ["segment", "key"]])
        breaks = pd.MultiIndex.from_arrays([under_glossary["segment"], keys]).isin(broken) & under_glossary["valid"]
        return shares.mask(breaks.reindex(shares.index, fill_value=False), 1)

    def _gather(self) -> pd.DataFrame:
        tables: list[pd.DataFrame] = []
        for origin, find in zip(Origin, (term_places, glossary_places, segment_places), strict=True):
            found = find(self.counts, self.glossary, self.rules)
            if len(found) or not tables:
                tables.append(as_places(found, origin=origin.value, **_MORE))
        return pd.concat(tables, ignore_index=True)

    def _apply_rules(self, places: pd.DataFrame) -> None:
        """Preferences, synonyms and prohibitions. Each distinct case is judged once."""
        rules, is_segment = self.rules, places["origin"] == Origin.SEGMENT
        affected = (
            places["key"].isin(rules.by_segment.keys()).where(is_segment, places["key"].isin(rules.by_term.keys()))
        )
        if rules.prohibitions:
            affected |= places["term"].isin(
                [t for t in places["term"].unique().tolist() if rules.prohibitions.bearing_on(t)]
            )
        if not affected.any():
            return
        rows = places[affected]
        has_own_rules = rows["product"].str.lower().isin({each.product.lower() for each in rules.decisions})
        cases = rows[["term", "key", "context", "variant"]].assign(
            is_segment=is_segment, product=rows["product"].where(has_own_rules, "")
        )
        case = cases.groupby(list(cases.columns), sort=False).ngroup().to_numpy()
        verdicts = [
            rules.judge(Subject(term, key, is_whole, context), product, variant)
            for term, key, context, variant, is_whole, product in cases.drop_duplicates().to_numpy().tolist()
        ]
        judged = pd.DataFrame(verdicts, columns=list(Verdict._fields)).iloc[case].set_axis(rows.index)
        # Meanings that termqa told apart may be one after all, so the preference is put as a question there.
        is_elsewhere = judged["is_for_another_meaning"].astype(bool)
        is_asked = is_elsewhere & ~(rows["apart"] | rows["mixed"] | rows["divided"])
        judged.loc[is_elsewhere & ~is_asked, ["decision", "note"]] = -1, ""
        decided = judged["decision"] >= 0
        places.loc[affected, "doubtful"] = rows["doubtful"].mask(decided, rows["loose"] | is_asked)
        places.loc[affected, "sign"] = rows["sign"].mask(is_asked, Sign.OTHER_MEANING)
        places.loc[affected, ["decision", "note", "allowed", "forbidden"]] = judged
        places.loc[affected, "expected"] = judged["preferred"].where(decided, rows["expected"])
        places.loc[affected, "basis"] = rows["basis"].mask(decided, Basis.PREFERENCE)
        places.loc[affected, "departs"] = (rows["departs"] | decided) & ~judged["allowed"]

    def _apply_majorities(self, places: pd.DataFrame, undecided: Bools, votes: Bools) -> None:
        rows, votes = places[undecided], votes[undecided]
        own = elect(rows.assign(cell=rows["cell"] * len(Origin) + rows["origin"]), "cell", votes, self.trusted)
        wider = elect(rows, "subject", votes & rows["kept_to"].to_numpy(), self.trusted)
        # Where trusted segments show how a product puts it, the other products have no say.
        wider["departs"] &= rows["divided"] & ~own["is_set"] & ~rows["allowed"]
        own["departs"] &= (rows["mixed"] & rows["flagged"]) | rows["forbidden"]
        has_no_leader = ~own["leads"].groupby([rows["origin"], rows["cell"]]).transform("any")
        follows_products = (rows["divided"] & ~rows["mixed"] & ~own["is_set"]) | has_no_leader
        wider["departs"] |= own["departs"] & has_no_leader
        ruling = own.mask(follows_products, wider, axis=0)
        ruling["departs"] &= ~rows["allowed"]
        for name in _RULING:
            places.loc[undecided, name] = ruling[name]
            places[f"wider_{name}"] = places[name]
            places.loc[undecided, f"wider_{name}"] = wider[name]
        # A departure is as sure as both the variant and what is expected of it.
        ballot = rows["cell"].mask(follows_products, -1 - rows["subject"])
        leaders = rows["weight"].where(ruling["leads"]).groupby([rows["origin"], ballot])
        leader = leaders.transform("max").fillna(1)
        leader = leader.mask(ruling["leads"] & (rows["weight"] == leader), leaders.transform("min"))  # In a tie.
        places.loc[undecided, "weight"] = rows["weight"] * leader.where(rows["origin"] == Origin.TERM, 1)

    def _excuse_what_is_said(self, places: pd.DataFrame, departing: pd.Series) -> None:
        # The glossary's own translations have been searched for already.
        asked = departing & (places["expected"] != "") & ~places["forbidden"] & (places["basis"] != Basis.GLOSSARY)
        if spans := said_already(places[asked & (places["origin"] != Origin.SEGMENT)], self.counts):
            at = list(spans)
            places.loc[at, TARGET_SPAN] = list(spans.values())
            places.loc[at, "variant"] = places.loc[at, "expected"]
            places.loc[at, "allowed"] = places.loc[at, "decision"] >= 0
            places.loc[at, ["departs", "divided"]] = False

    def _replace_what_is_only_forbidden(self, places: pd.DataFrame) -> None:
        """A glossary that approves nothing for a term leaves the choice to the majority."""
        unanswered = (
            (places["origin"] == Origin.GLOSSARY) & (places["basis"] == Basis.GLOSSARY) & (places["expected"] == "")
        )
        if unanswered.any():
            of_terms = places[(places["origin"] == Origin.TERM) & places["key"].isin(places["key"][unanswered])]
            for where in (["key", "product"], ["segment", *SOURCE_SPAN]):
                answers = of_terms.sort_values("expected").drop_duplicates(where).set_index(where)["expected"]
                found = places.loc[unanswered, where].join(answers, on=where)["expected"].dropna()
                places.loc[found.index, "expected"] = found
