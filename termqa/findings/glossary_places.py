"""Where the segments have a term of the glossary, as places."""

from functools import cache

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.analysis.term_kinds import TermKind
from termqa.counting.counts import Counts
from termqa.counting.meanings import Sign
from termqa.counting.tables import with_text
from termqa.decisions.records import DecisionKind
from termqa.findings.places import SOURCE_SPAN, SPANS, TARGET_SPAN, Basis
from termqa.findings.rules import Rules
from termqa.findings.term_places import governed, term_keys
from termqa.glossary.compliance import compliance
from termqa.glossary.entries import Glossary
from termqa.glossary.substitutes import with_substitutes
from termqa.languages.folding import fold_terms
from termqa.languages.phrases import locator
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch


def glossary_places(counts: Counts, glossary: Glossary, rules: Rules) -> pd.DataFrame:
    """One for each entry and segment. A `cell` is an entry in a product."""
    if not glossary:
        return pd.DataFrame({"cell": []}, dtype=int)
    places = _places(counts.analysis, counts.scratch, glossary)
    if non_terms := [each.term for each in counts.decisions if each.kind == DecisionKind.NOT_A_TERM]:
        places = places[~places["key"].isin(fold_terms(pd.Series(non_terms)))]
    unknown = places[places["aligned"] | (places["variant"] == "")]
    # What the reviewer has named is matched by words too, and outranks what the aligner saw.
    found = pd.concat([_decided(counts, rules, unknown), _aligned(counts, places[places["aligned"]])])
    found = found[~found.index.duplicated()].reindex(places.index)
    places = places.assign(**{name: found[name].fillna(places[name]) for name in ("variant", *TARGET_SPAN)})
    places = pd.concat([places, _conjugated(counts, glossary, places)], ignore_index=True)
    places = places.assign(**_beside_the_approved(counts, glossary, places))
    places["flagged"] &= places["departs"]
    # Where the aligner looked and nothing stands in the term's place, the translation does without it.
    places = places[(places["variant"] != "") | ~places["tracked"] | places["has_spare"]]
    # With nothing to show in its place, the translator may have left the term out for good reason.
    return places.assign(weight=(places["variant"] != "").map({True: 1, False: 0.5}))


@remembered
def _places(analysis: Analysis, scratch: Scratch, glossary: Glossary) -> pd.DataFrame:
    places = scratch.table(
        "glossary", lambda: with_substitutes(analysis, scratch, compliance(analysis, glossary)), glossary.entries
    )
    return _with_entries(analysis, glossary, places)


def _with_entries(analysis: Analysis, glossary: Glossary, places: pd.DataFrame) -> pd.DataFrame:
    entries = pd.DataFrame(
        [(entry.term, key, next(iter(entry.approved), "")) for key, entry in glossary.by_key.items()],
        columns=["term", "key", "expected"],
    )
    product = analysis.product.iloc[places["segment"]].set_axis(places.index)
    cell = places["entry"] * len(product.cat.categories) + product.cat.codes
    return places.join(entries, on="entry").assign(
        cell=cell, flagged=places["departs"], basis=Basis.GLOSSARY, product=product.astype("str")
    )


def _conjugated(counts: Counts, glossary: Glossary, places: pd.DataFrame) -> pd.DataFrame:
    """Matching by words finds “delete” and “deletes”. The analysis has “deleted” as well."""
    analysis = counts.analysis
    entry = pd.Index(list(glossary.by_key)).get_indexer(pd.Index(term_keys(analysis)))
    is_verb = analysis.terms["kind"].isin([TermKind.VERB, TermKind.PHRASAL_VERB]).to_numpy() & governed(
        analysis, glossary
    )
    found = counts.occurrences[counts.occurrences["valid"] & is_verb[counts.occurrences["term"]]]
    texts = with_text(counts, found)
    found = found[["segment", *SPANS]].assign(entry=entry[found["term"]], variant=texts["translation"])
    found = found[fold_terms(texts["source_text"]) != fold_terms(texts["term"])].drop_duplicates(["entry", "segment"])
    is_known = pd.MultiIndex.from_frame(found[["entry", "segment"]]).isin(
        pd.MultiIndex.from_frame(places[["entry", "segment"]])
    )
    found = found[~is_known].assign(departs=True, tracked=True, aligned=True, has_spare=False)
    # The entry may be for the noun, if no use of the word has its translation.
    is_used = places["entry"][~places["departs"]].unique()
    return _with_entries(analysis, glossary, found[found["entry"].isin(is_used)])


def _aligned(counts: Counts, places: pd.DataFrame) -> pd.DataFrame:
    """What was used instead, where the analysis tracks the term."""
    where, counted = ["segment", *SOURCE_SPAN], counts.occurrences
    counted = counted.loc[counted["valid"], [*where, "pair", *TARGET_SPAN]]
    found = places[where].reset_index().merge(counted, on=where).set_index("index")
    return found[TARGET_SPAN].assign(variant=counts.pairs["translation"].array.take(found["pair"].to_numpy()))


def _beside_the_approved(counts: Counts, glossary: Glossary, places: pd.DataFrame) -> dict[str, pd.Series]:
    """What was aligned may be a form of an approved translation, merged into one, or for another meaning."""
    asked = places[places["departs"] & places["aligned"] & (places["variant"] != "")]

    @cache
    def judge(key: str, variant: str) -> tuple[bool, bool, bool]:
        term, approved, *_ = glossary.by_key[key]
        pair = counts.matcher.pair(term, variant)
        if any(counts.matcher.same(term, variant, each) for each in approved):
            return False, False, False
        if pair is None or not approved:
            return True, False, False
        is_elsewhere = counts.meaning_of(term, variant) not in {counts.meaning_of(term, each) for each in approved}
        return (
            not (is_elsewhere and counts.meanings["apart"].iat[pair]),
            is_elsewhere,
            bool(counts.meanings["loose"].iat[pair]),
        )

    verdicts = list(map(judge, asked["key"].tolist(), asked["variant"].tolist()))
    judged = pd.DataFrame(verdicts, asked.index, ["departs", "is_elsewhere", "loose"], bool)
    departs = judged["departs"].reindex(places.index, fill_value=True) & places["departs"]
    judged = judged.reindex(places.index, fill_value=False)
    doubtful = judged["is_elsewhere"] | judged["loose"]
    sign = judged["is_elsewhere"].map({True: Sign.OTHER_MEANING, False: Sign.NONE})
    return {"departs": departs, "doubtful": doubtful, "loose": doubtful, "sign": sign}


def _decided(counts: Counts, rules: Rules, places: pd.DataFrame) -> pd.DataFrame:
    chosen = [(key, rules.decisions[number].chosen) for key, numbers in rules.by_term.items() for number in numbers]
    named = pd.DataFrame(chosen, columns=["key", "variant"], dtype="str").drop_duplicates()
    trials = places[["key", "segment"]].reset_index().merge(named, on="key")
    targets, finder = (
        counts.analysis.segments["target"].iloc[trials["segment"]].tolist(),
        locator(counts.matcher.language),
    )
    found = {
        place: (variant, *span)
        for place, target, variant in zip(trials["index"].tolist(), targets, trials["variant"].tolist(), strict=True)
        if (span := finder.find(target, variant))
    }
    return pd.DataFrame(list(found.values()), list(found), ["variant", *TARGET_SPAN])
