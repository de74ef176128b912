"""One translation used for different terms."""

from collections.abc import Callable
from functools import cache, partial

import pandas as pd

from termqa.alignment.lexicon import lexicon
from termqa.analysis.record import Analysis
from termqa.counting.counts import Counts
from termqa.findings.fit import translated_alike
from termqa.findings.kind import FindingKind
from termqa.findings.majority import elect
from termqa.findings.places import SPANS
from termqa.findings.rulings import Rulings
from termqa.glossary.entries import Glossary
from termqa.languages import get_language
from termqa.languages.english.meaning import contains, contradicts, differing_words
from termqa.languages.folding import fold_translations
from termqa.languages.variants import leaders, representatives, same_translation
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

# Often the English is at fault, or nothing is.
_WEIGHT = 0.25
_SURE = 0.9


def _find(rulings: Rulings) -> pd.DataFrame:
    places = _places(rulings.counts, rulings.glossary)
    return places.join(elect(places, "group", trusted=rulings.trusted))


@remembered
def _places(counts: Counts, glossary: Glossary) -> pd.DataFrame:
    analysis, counted = counts.analysis, counts.occurrences
    occurrences = counted[counted["valid"] & ~counted["recounted"]]
    # Words share their translations all the time, and rightly.
    pairs = counts.pairs[counts.pairs["valid"] & ~analysis.is_word[counts.pairs["term_id"]]]
    pairs = pairs[counts.trust[pairs.index] >= _SURE]
    pairs = _sharing(counts, pairs).sort_values("count", ascending=False, kind="stable")
    pairs = pairs.assign(name=_distinct_terms(counts, pairs))
    pairs = pairs[pairs.groupby("group")["name"].transform("nunique") > 1]
    pairs = pairs[~_approved(counts, glossary, pairs).groupby(pairs["group"]).transform("all")]
    # The id comes from this name, so it must not depend on which form is used most.
    pairs = pairs.assign(translation=pairs.groupby("group")["translation"].transform("min"))
    occurrences = occurrences[["segment", "pair", *SPANS]].merge(pairs, left_on="pair", right_index=True)
    return occurrences.assign(
        term=occurrences["translation"],
        key=fold_translations(occurrences["translation"]),
        variant=analysis.terms["term"].array.take(occurrences["name"].to_numpy()),
        weight=_WEIGHT,
    ).reset_index(drop=True)


def _sharing(counts: Counts, pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs whose translation another has too, in any inflection, with a `group` for each translation."""
    stems = list(map(_stems(counts.analysis, counts.scratch), pairs["translation"].tolist()))
    forms = pd.DataFrame({"group": pd.factorize(pd.Series(stems))[0], "variant": pairs["translation"]})
    forms = forms[forms["group"].duplicated(keep=False)]
    plain = representatives(forms, partial(same_translation, counts.matcher.language))
    return pairs.loc[forms.index].assign(group=pd.factorize(fold_translations(plain))[0])


@remembered
def _stems(analysis: Analysis, scratch: Scratch) -> Callable[[str], str]:
    stem = cache(get_language(analysis.summary.target_lang).stem)

    def stems(text: str) -> str:
        return "".join(map(stem, text.replace("・", " ").split()))

    translations = analysis.pairs["translation"][~analysis.is_word[analysis.pairs["term"]]]
    table = scratch.table("stems", lambda: translations.map(stems).to_frame("stems"))
    known = dict(zip(translations.tolist(), table["stems"].tolist(), strict=True))
    return lambda text: known.get(text) or stems(text)


def _approved(counts: Counts, glossary: Glossary, pairs: pd.DataFrame) -> pd.Series:
    """A glossary may give several terms one translation on purpose."""

    def approves(term: str, translation: str) -> bool:
        entry = glossary.entry(term)
        return any(counts.matcher.same(term, translation, each) for each in (entry.approved if entry else ()))

    return pd.Series(map(approves, pairs["term"].tolist(), pairs["translation"].tolist()), pairs.index, dtype=bool)


def _distinct_terms(counts: Counts, pairs: pd.DataFrame) -> pd.Series:
    """For each pair, the number of the commonest term in its group that means the same as its own."""
    means_the_same, names = _means_the_same(counts.analysis, counts.scratch), counts.analysis.terms["term"].tolist()

    def same(ours: tuple[int, str], theirs: tuple[int, str]) -> bool:
        return means_the_same(ours[1], names[ours[0]], names[theirs[0]])

    terms = zip(pairs["term_id"].tolist(), pairs["translation"].tolist(), strict=True)
    chosen = leaders(zip(pairs["group"].tolist(), terms, strict=True), same)
    return pd.Series([term for term, _ in chosen], pairs.index, dtype=int)


@remembered
def _means_the_same(analysis: Analysis, scratch: Scratch) -> Callable[[str, str, str], bool]:
    words = lexicon(analysis, scratch)

    @cache
    def same(translation: str, ours: str, theirs: str) -> bool:
        if contradicts(ours, theirs):
            return False
        if contains(ours, theirs) or contains(theirs, ours) or not all(differing_words(ours, theirs)):
            return True
        return translated_alike(words, translation, ours, theirs)

    return same


SHARED_TRANSLATION = FindingKind(
    "shared-translation",
    "One translation, several terms",
    "Different English terms have the same translation, so readers cannot tell them apart.",
    _find,
    fold_translations,
    of_translations=False,
)
