"""One translation used for different terms."""

from typing import TYPE_CHECKING

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.findings.kind import SPANS, Kind, commonest
from termqa.review.findings.wording import english_words, fold_translations
from termqa.review.memo import remembered

if TYPE_CHECKING:
    from termqa.results import Results

# Often the English is at fault, or nothing is.
_WEIGHT = 0.25
_SURE = 0.9


def _find(results: "Results") -> pd.DataFrame:
    analysis, counted = results.analysis, results.counted
    uses = counted[counted["valid"] & ~counted["recounted"]]
    pairs = results.pairs[results.pairs["valid"]]
    pairs = pairs[results.trust[pairs.index] >= _SURE]
    pairs = pairs.assign(key=fold_translations(pairs["translation"]))
    pairs = pairs[pairs["key"].duplicated(keep=False)].sort_values("count", ascending=False, kind="stable")
    pairs = pairs.assign(group=pd.factorize(pairs["key"])[0])
    pairs = pairs.assign(name=_distinct_terms(results.stored, pairs))
    pairs = pairs[pairs.groupby("group")["name"].transform("nunique") > 1]
    pairs = pairs[~_approved(results, pairs).groupby(pairs["group"]).transform("all")]
    pairs = pairs.assign(translation=pairs.groupby("group")["translation"].transform("first"))
    uses = uses[["segment", "pair", *SPANS]].merge(pairs, left_on="pair", right_index=True)
    uses, names = uses.sort_values("name", kind="stable"), analysis.terms["term"].array
    expected = commonest(uses, ["group"], "name")
    return uses.assign(
        term=uses["translation"],
        product="",
        variant=names.take(uses["name"].to_numpy()),
        expected=names.take(expected.to_numpy()),
        departs=uses["name"] != expected,
        weight=_WEIGHT,
    )


def _approved(results: "Results", pairs: pd.DataFrame) -> pd.Series:
    """A glossary may give several terms one translation on purpose."""

    def approves(term: str, translation: str) -> bool:
        entry = results.glossary.entry(term)
        return any(results.analysis.matcher.same(term, translation, each) for each in (entry.approved if entry else ()))

    return pd.Series(map(approves, pairs["term"].tolist(), pairs["translation"].tolist()), pairs.index, dtype=bool)


def _distinct_terms(analysis: Analysis, pairs: pd.DataFrame) -> pd.Series:
    """For each pair the most used term of its group of which its own is only another form."""
    known = _known_words(analysis)
    seen: dict[int, list[int]] = {}
    names = []
    for group, term in zip(pairs["group"].tolist(), pairs["term_id"].tolist(), strict=True):
        if term not in known:
            known[term] = english_words(analysis.terms["term"].iloc[term])
        rivals = seen.setdefault(group, [])
        name = next((other for other in rivals if _is_one_term(known[term], known[other])), term)
        rivals += [term] * (name == term)
        names.append(name)
    return pd.Series(names, pairs.index, dtype=int)


@remembered
def _known_words(analysis: Analysis) -> dict[int, list[str]]:
    return {}


def _is_one_term(ours: list[str], theirs: list[str]) -> bool:
    """Written apart or together, with a word left out, or with a word cut short (config, configuration)."""
    if "".join(ours) in "".join(theirs) or "".join(theirs) in "".join(ours):
        return True
    fewer, more = sorted((ours, theirs), key=len)
    return all(any(_is_one_word(word, other) for other in more) for word in fewer)


def _is_one_word(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 2 and long.startswith(short.removesuffix("e")))


SHARED_TRANSLATION = Kind(
    "shared-translation",
    "One translation, several terms",
    "Different English terms have the same translation, so readers cannot tell them apart.",
    _find,
    fold_translations,
    of_translations=False,
)
