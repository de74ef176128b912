"""The glossary that follows from an analysis: what was loaded, what was decided, and what clearly dominates."""

from collections.abc import Iterable

import pandas as pd

from termqa.decisions.records import Decision, DecisionKind
from termqa.findings.status import Status
from termqa.findings.term_places import CLEAR_SHARE, term_keys
from termqa.glossary.entries import Entry, Glossary
from termqa.languages.english.keys import term_key
from termqa.results import Results


def proposed_glossary(results: Results) -> Glossary:
    """The other translations in use are deprecated, unless they are allowed, or their finding was dismissed."""
    totals = (
        results.counts.usage.groupby(["term", "pair"])["count"]
        .sum()
        .reset_index()
        .sort_values("count", ascending=False, kind="stable")
    )
    totals = totals.assign(
        key=term_keys(results.analysis).array.take(totals["term"].to_numpy()),
        name=results.analysis.terms["term"].array.take(totals["term"].to_numpy()),
        translation=totals["pair"].map(results.pairs["translation"]),
    )
    is_clear = (totals["count"] >= CLEAR_SHARE * totals.groupby("term")["count"].transform("sum")) & (
        totals["count"] > 1
    )
    dominant = totals.loc[is_clear, ["key", "name", "translation"]].to_numpy().tolist()
    entries = {key: Entry(name, (translation,), note="Dominant translation") for key, name, translation in dominant}
    for key, entry in results.glossary.by_key.items():
        entries[key] = entry if entry.approved else entry._replace(approved=entries.get(key, entry).approved)
    in_use = _lists(totals["key"], totals["translation"].tolist())
    dismissed = results.worklist.evidence(results.worklist.select(statuses=[Status.DISMISSED]))
    tolerated = _lists(dismissed["term"].map(term_key), dismissed["variant"].tolist())
    decided: dict[str, list[Decision]] = {}
    for decision in results.decisions:
        if decision.kind in (DecisionKind.PREFER, DecisionKind.SYNONYM, DecisionKind.NOT_A_TERM):
            decided.setdefault(term_key(decision.term), []).append(decision)
    # A preference for a whole segment is no glossary entry.
    keys = dict.fromkeys([*entries, *(key for key in decided if key in in_use)])
    made = (
        _entry(results, entries.get(key), decided.get(key, []), in_use.get(key, []), tolerated.get(key, []))
        for key in keys
    )
    return Glossary(entry for entry in made if entry)


def _lists(keys: pd.Series, texts: list[str]) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for key, text in zip(keys.tolist(), texts, strict=True):
        lists.setdefault(key, []).append(text)
    return lists


def _entry(
    results: Results, base: Entry | None, decisions: list[Decision], in_use: list[str], tolerated: list[str]
) -> Entry | None:
    preferences = sorted(
        (each for each in decisions if each.kind == DecisionKind.PREFER), key=lambda each: each.product
    )
    if any(each.kind == DecisionKind.NOT_A_TERM for each in decisions) or not (base or preferences):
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
    approved = without([*approved, *(each.translation for each in decisions if each.kind == DecisionKind.SYNONYM)], ())
    # A glossary that was loaded says itself what it forbids.
    unwanted = () if loaded and not preferences else without(in_use, tolerated)
    return Entry(term, approved, without([*forbidden, *unwanted], approved), note)
