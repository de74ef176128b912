"""One translation used for different terms."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

import pandas as pd

from termqa.analysis import Analysis
from termqa.review.findings.kind import SPANS, Kind, commonest
from termqa.review.findings.meaning import contradicts, differing_words, translated_alike
from termqa.review.findings.wording import english_words, fold_translations
from termqa.review.lexicon import lexicon
from termqa.review.matching import representatives, same_translation
from termqa.review.memo import kept_table, remembered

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
    pairs = _sharing(results.stored, pairs).sort_values("count", ascending=False, kind="stable")
    pairs = pairs.assign(name=_distinct_terms(results.stored, pairs))
    pairs = pairs[pairs.groupby("group")["name"].transform("nunique") > 1]
    pairs = pairs[~_approved(results, pairs).groupby(pairs["group"]).transform("all")]
    # The id comes from this name, so it must not depend on which form is used most.
    pairs = pairs.assign(translation=pairs.groupby("group")["translation"].transform("min"))
    uses = uses[["segment", "pair", *SPANS]].merge(pairs, left_on="pair", right_index=True)
    uses, names = uses.sort_values("name", kind="stable"), analysis.terms["term"].array
    expected = commonest(uses, ["group"], "name")
    return uses.assign(
        term=uses["translation"],
        key=fold_translations(uses["translation"]),
        product="",
        variant=names.take(uses["name"].to_numpy()),
        expected=names.take(expected.to_numpy()),
        departs=uses["name"] != expected,
        weight=_WEIGHT,
    )


def _sharing(analysis: Analysis, pairs: pd.DataFrame) -> pd.DataFrame:
    """The pairs whose translation another has too, in any inflection, with a `group` for each translation."""
    stems = list(map(_stems(analysis), pairs["translation"].tolist()))
    forms = pd.DataFrame({"group": pd.factorize(pd.Series(stems))[0], "variant": pairs["translation"]})
    forms = forms[forms["group"].duplicated(keep=False)]
    plain = representatives(forms, partial(same_translation, analysis.matcher.language))
    return pairs.loc[forms.index].assign(group=pd.factorize(fold_translations(plain))[0])


@remembered
def _stems(analysis: Analysis) -> Callable[[str], str]:
    stem = cache(analysis.matcher.language.stem)

    def stems(text: str) -> str:
        return "".join(map(stem, text.replace("・", " ").split()))

    translations = analysis.pairs["translation"]
    table = kept_table(analysis, "stems", lambda: translations.map(stems).to_frame("stems"))
    known = dict(zip(translations.tolist(), table["stems"].tolist(), strict=True))
    return lambda text: known.get(text) or stems(text)


def _approved(results: "Results", pairs: pd.DataFrame) -> pd.Series:
    """A glossary may give several terms one translation on purpose."""

    def approves(term: str, translation: str) -> bool:
        entry = results.glossary.entry(term)
        return any(results.analysis.matcher.same(term, translation, each) for each in (entry.approved if entry else ()))

    return pd.Series(map(approves, pairs["term"].tolist(), pairs["translation"].tolist()), pairs.index, dtype=bool)


def _distinct_terms(analysis: Analysis, pairs: pd.DataFrame) -> pd.Series:
    """For each pair the most used term of its group that means the same as its own."""
    same, terms = _means_the_same(analysis), analysis.terms["term"].tolist()
    seen: dict[int, list[int]] = {}
    names = []
    for group, term, translation in zip(*(pairs[n].tolist() for n in ("group", "term_id", "translation")), strict=True):
        rivals = seen.setdefault(group, [])
        name = next((other for other in rivals if same(translation, terms[term], terms[other])), term)
        rivals += [term] * (name == term)
        names.append(name)
    return pd.Series(names, pairs.index, dtype=int)


@remembered
def _means_the_same(analysis: Analysis) -> Callable[[str, str, str], bool]:
    words = lexicon(analysis)

    @cache
    def same(translation: str, ours: str, theirs: str) -> bool:
        if contradicts(ours, theirs):
            return False
        one, other = ("".join(english_words(term)) for term in (ours, theirs))
        if one in other or other in one or not all(differing_words(ours, theirs)):
            return True
        return translated_alike(words, translation, ours, theirs)

    return same


SHARED_TRANSLATION = Kind(
    "shared-translation",
    "One translation, several terms",
    "Different English terms have the same translation, so readers cannot tell them apart.",
    _find,
    fold_translations,
    of_translations=False,
)
