"""A term in either language with its translations (the paper's section 6), and a concordance for any phrase."""

from dataclasses import dataclass

import pandas as pd

from termqa.findings.places import SOURCE_SPAN, SPANS, TARGET_SPAN
from termqa.glossary.entries import Entry
from termqa.languages import get_language
from termqa.languages.english.keys import base_form, term_key
from termqa.languages.phrases import Locator, locator, may_have
from termqa.languages.variants import same_translation
from termqa.results import Results
from termqa.support.errors import InputError

_EXAMPLES_PER_TRANSLATION = 2
_MOST_TERMS = 20


@dataclass(frozen=True)
class TermCard:
    term: str
    index: float
    pooled_index: float
    translations: pd.DataFrame
    """As from `Results.breakdown`."""
    examples: pd.DataFrame
    """As from `Results.describe`: the shortest segments of each translation."""
    preferred: dict[str, str]
    """By product. The empty name stands for all."""
    forbidden: list[str]
    """Those of its translations that the glossary forbids."""
    why_none: str
    """Where no translation counts, the reason."""
    kind: str
    meanings: pd.DataFrame
    """As from `Results.meanings`."""


@dataclass(frozen=True)
class Lookup:
    terms: list[TermCard]
    entries: list[Entry]
    """The glossary's entries that have the phrase as their term, or approve or forbid it."""
    concordance: pd.DataFrame
    """The first segments that have the phrase on either side, in any form, with its spans."""
    matches: int
    """How many do in all."""


def look_up(results: Results, phrase: str, limit: int = 20) -> Lookup:
    if not (phrase := " ".join(phrase.split())):
        raise InputError("Give a term or a phrase to look up.")
    occurrences = results.counts.occurrences
    term = results.matcher.term(phrase)
    own = occurrences[occurrences["term"] == (results.matcher.term(base_form(phrase)) if term is None else term)]
    translated = occurrences[
        occurrences["valid"] & occurrences["pair"].isin([] if len(own) else _pairs(results, phrase))
    ]
    terms = pd.concat([own, translated])["term"].value_counts().index[:_MOST_TERMS]
    spans = (own if len(own) else pd.concat([translated, _places(results, phrase)])).drop_duplicates("segment")
    first = spans.set_index("segment")[SPANS].sort_index().head(limit)
    segments = results.analysis.segments[["segment_id", "file", "product", "source", "target"]].iloc[first.index]
    concordance = segments.set_axis(first.index).join(first.fillna(-1).astype(int))
    return Lookup([_card(results, term) for term in terms], _entries(results, phrase), concordance, len(spans))


def _places(results: Results, phrase: str) -> pd.DataFrame:
    """Where whole words have the phrase. Failing that, where one begins with it, as while it is being typed."""
    segments = results.analysis.segments.reset_index(drop=True)
    sides = {"source": (get_language("en"), SOURCE_SPAN), "target": (results.matcher.language, TARGET_SPAN)}
    for search in (Locator.find_in, Locator.find_starts_in):
        tables = [
            pd.DataFrame.from_dict(search(locator(language), segments[side], phrase), "index", int, span)
            for side, (language, span) in sides.items()
        ]
        if any(map(len, tables)):
            break
    return pd.concat(tables, axis=1).rename_axis("segment").reset_index().astype({"segment": int})


def _pairs(results: Results, phrase: str) -> list[int]:
    forms = results.counts.regrouped.forms
    # Comparing is slow, so only forms that open alike are tried.
    alike = forms[forms["form"].str.lower().str.replace(" ", "").str.startswith(phrase.lower().replace(" ", "")[:3])]
    same = [same_translation(results.matcher.language, form, phrase) for form in alike["form"].tolist()]
    return alike["pair"][pd.Series(same, alike.index, bool)].tolist()


def _entries(results: Results, phrase: str) -> list[Entry]:
    def is_meant(text: str) -> bool:
        return may_have(text, phrase) and same_translation(results.matcher.language, text, phrase)

    return [
        entry
        for key, entry in results.glossary.by_key.items()
        if key == term_key(phrase) or any(map(is_meant, entry.approved + entry.forbidden))
    ]


def _card(results: Results, term: int) -> TermCard:
    name, rules = results.analysis.terms["term"].iloc[term], results.rulings.rules
    indices = results.counts.indices.reindex([term]).iloc[0]
    occurrences = results.counts.occurrences[results.counts.occurrences["term"] == term]
    found = results.describe(occurrences[occurrences["valid"]]).drop_duplicates(["source", "target"])
    found = found.sort_values("source", key=lambda texts: texts.str.len(), kind="stable")
    decisions = (results.decisions[number] for number in rules.by_term.get(term_key(name), []))
    return TermCard(
        name,
        float(indices["index"]),
        float(indices["pooled_index"]),
        results.breakdown(term),
        found.groupby("translation").head(_EXAMPLES_PER_TRANSLATION).sort_values("translation", kind="stable"),
        {each.product: each.value for each in decisions if each.is_preference},
        [text for text in found["translation"].unique() if rules.prohibitions.breach(name, text)],
        "" if len(found) else _why_none(results.pairs[results.pairs["term_id"] == term]),
        results.analysis.terms["kind"].iloc[term],
        results.meanings(term),
    )


def _why_none(pairs: pd.DataFrame) -> str:
    if pairs.empty:
        return "No clean translation of it was found in its segments."
    rejected = ", ".join(pairs.nlargest(5, "count")["translation"])
    return f"Every pair of it was rejected, by the classifier or by a label: {rejected}."
