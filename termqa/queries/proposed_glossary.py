"""The glossary that follows from an analysis: what was loaded, what was decided, and what clearly dominates."""

from collections.abc import Iterable

import pandas as pd

from termqa.decisions.records import Decision, DecisionKind
from termqa.findings.majority import CLEAR_SHARE
from termqa.findings.places import Basis
from termqa.findings.rulings import Origin
from termqa.findings.status import Status
from termqa.findings.term_places import term_keys
from termqa.glossary.entries import Entry, Glossary
from termqa.languages.english.keys import term_key
from termqa.results import Results


def proposed_glossary(results: Results) -> Glossary:
    """The other translations in use are deprecated, unless they are allowed, or their finding was dismissed."""
    totals = _totals(results)
    # Most words are no terminology, so one is listed only where something was decided about it.
    entries = _dominant(results, totals[~results.analysis.is_word[totals["term"]]])
    for key, entry in results.glossary.by_key.items():
        entries[key] = entry if entry.approved else entry._replace(approved=entries.get(key, entry).approved)
    in_use = _lists(totals["key"], totals["translation"].tolist())
    dismissed = results.worklist.evidence(results.worklist.select(statuses=[Status.DISMISSED]))
    tolerated = _lists(dismissed["term"].map(term_key), dismissed["variant"].tolist())
    decided = {key: [results.decisions[n] for n in numbers] for key, numbers in results.rulings.rules.by_term.items()}
    non_terms = {term_key(each.term) for each in results.decisions if each.kind == DecisionKind.NOT_A_TERM}
    # A preference for a whole segment is no glossary entry.
    keys = [
        key for key in dict.fromkeys([*entries, *(key for key in decided if key in in_use)]) if key not in non_terms
    ]
    made = (
        _entry(results, entries.get(key), decided.get(key, []), in_use.get(key, []), tolerated.get(key, []))
        for key in keys
    )
    return Glossary(entry for entry in made if entry)


def _totals(results: Results) -> pd.DataFrame:
    """The `count` of each valid pair, the commonest first."""
    totals = results.counts.usage.groupby(["term", "pair"])["count"].sum().reset_index()
    totals = totals.sort_values("count", ascending=False, kind="stable")
    return totals.assign(
        key=term_keys(results.analysis).array.take(totals["term"].to_numpy()),
        name=results.counts.term_names(totals["term"]),
        translation=totals["pair"].map(results.pairs["translation"]),
    )


def _dominant(results: Results, totals: pd.DataFrame) -> dict[str, Entry]:
    """Clear majorities, but none that is forbidden or that holds a departure from the ruling for a shorter term."""
    is_clear = totals["count"] >= CLEAR_SHARE * totals.groupby("term")["count"].transform("sum")
    clear = totals[is_clear & (totals["count"] > 1)]
    places, occurrences = results.rulings.places, results.counts.occurrences
    departing = places[places["departs"] & (places["origin"] != Origin.SEGMENT) & (places["basis"] != Basis.DISPUTED)]
    around = occurrences[occurrences["valid"] & occurrences["pair"].isin(clear["pair"])].merge(
        departing[["segment", "source_start", "source_end"]], on="segment", suffixes=("", "_inner")
    )
    before, after = (
        around["source_start_inner"] - around["source_start"],
        around["source_end"] - around["source_end_inner"],
    )
    holding = around.loc[(before >= 0) & (after >= 0) & (before + after > 0), "pair"]
    breach = results.rulings.rules.prohibitions.breach
    return {
        key: Entry(name, (translation,), note="Dominant translation")
        for key, name, translation in clear.loc[~clear["pair"].isin(holding), ["key", "name", "translation"]].to_numpy()
        if not breach(name, translation)
    }


def _lists(keys: pd.Series, texts: list[str]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for key, text in zip(keys.tolist(), texts, strict=True):
        lists.setdefault(key, []).append(text)
    return lists


def _rivals(results: Results, term: str, in_use: list[str], preferences: list[Decision]) -> list[str]:
    """Without the translations that are for another meaning, or may be."""
    counts = results.counts
    meant = {counts.meaning_of(term, each.context or each.value) for each in preferences} or {
        counts.meaning_of(term, "")
    }
    is_loose = counts.meanings["loose"].get
    return [
        each
        for each in in_use
        if counts.meaning_of(term, each) in meant and not is_loose(counts.matcher.pair(term, each))
    ]


def _entry(
    results: Results, base: Entry | None, decisions: list[Decision], in_use: list[str], tolerated: list[str]
) -> Entry | None:
    preferences = sorted((each for each in decisions if each.is_preference), key=lambda each: each.product)
    if not (base or preferences):
        return None
    term, approved, forbidden, note = base or Entry(preferences[0].term)
    loaded = results.glossary.entry(term)

    def without(texts: Iterable[str], others: Iterable[str]) -> tuple[str, ...]:
        kept = list(others)
        start = len(kept)
        for text in texts:
            if not any(results.matcher.same(term, text, other) for other in kept):
                kept.append(text)
        return tuple(kept[start:])

    chosen = [each.value for each in preferences]
    if preferences:
        notes = [f"{each.product}: {each.value}" if each.product else each.note for each in preferences]
        note = "; ".join(filter(None, [loaded.note if loaded else "", *notes]))
        for_all = not preferences[0].product
        # With a choice for some products only, the others keep what they had.
        if for_all and (not loaded or without(chosen[:1], approved)):
            approved, forbidden = (), forbidden + approved
        covers_all = for_all or {each.product for each in preferences} >= set(results.products["product"])
        if covers_all and not loaded:
            approved = ()
        approved = (*chosen, *approved) if covers_all else (*approved, *chosen)
    approved = without([*approved, *(each.translation for each in decisions if each.is_synonym)], ())
    # A glossary that was loaded says itself what it forbids.
    unwanted = () if loaded and not preferences else without(_rivals(results, term, in_use, preferences), tolerated)
    return Entry(term, approved, without([*forbidden, *unwanted], approved), note)
