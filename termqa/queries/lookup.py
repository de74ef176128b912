"""A term in either language with its translations (the paper's section 6), and a concordance for any phrase."""

from dataclasses import dataclass

import pandas as pd

from termqa.decisions.records import DecisionKind
from termqa.glossary.entries import Entry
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


@dataclass(frozen=True)
class Lookup:
    terms: list[TermCard]
    entry: Entry | None
    """What the glossary says of the phrase."""
    concordance: pd.DataFrame
    """The first segments that have the phrase on either side."""
    matches: int
    """How many do in all."""


def look_up(results: Results, phrase: str, limit: int = 20) -> Lookup:
    if not (phrase := " ".join(phrase.split())):
        raise InputError("Give a term or a phrase to look up.")
    segments = results.analysis.segments
    in_source, in_target = (
        segments[side].str.contains(phrase, case=False, regex=False) for side in ("source", "target")
    )
    found = segments.loc[in_source | in_target, ["segment_id", "file", "product", "source", "target"]]
    terms = results.terms[results.terms.index.isin(_terms_meant(results, phrase)) & (results.terms["occurrences"] > 0)]
    cards = [_card(results, term) for term in terms.nlargest(_MOST_TERMS, "occurrences").index]
    return Lookup(cards, results.glossary.entry(phrase), found.head(limit), len(found))


def _terms_meant(results: Results, phrase: str) -> list[int]:
    matcher, pairs, forms = results.matcher, results.pairs, results.counts.regrouped.forms
    term = matcher.term(phrase) if phrase.isascii() else None
    if term is not None:
        return [term]
    forms = forms[forms["pair"].isin(pairs.index[pairs["valid"]])]
    texts = forms["form"].str.lower().str.replace(" ", "")
    wanted = phrase.lower().replace(" ", "")
    meant = texts == wanted
    if not meant.any():
        # An inflection that the corpus lacks. Comparing is slow, so only forms that open alike are tried.
        alike = forms["form"][texts.str.startswith(wanted[:3])]
        meant = forms["form"].isin([form for form in alike if same_translation(matcher.language, form, phrase)])
    numbers: list[int] = pairs["term_id"].loc[forms["pair"][meant]].tolist()
    return numbers or [term for term in [matcher.term(phrase)] if term is not None]


def _card(results: Results, term: int) -> TermCard:
    row, counted, matcher = results.terms.loc[[term]].iloc[0], results.counts.occurrences, results.matcher
    found = results.describe(counted[(counted["term"] == term) & counted["valid"]]).drop_duplicates(
        ["source", "target"]
    )
    found = found.sort_values("source", key=lambda texts: texts.str.len(), kind="stable")
    return TermCard(
        str(row["term"]),
        float(row["index"]),
        float(row["pooled_index"]),
        results.breakdown(term),
        found.groupby("translation").head(_EXAMPLES_PER_TRANSLATION).sort_values("translation", kind="stable"),
        {
            each.product: each.value
            for each in results.decisions
            if each.kind == DecisionKind.PREFER and matcher.term(each.term) == term
        },
    )
