"""Finds the term and pair of an analysis that a piece of surface text means."""

from copy import copy
from functools import cached_property

import pandas as pd

from termqa.analysis.record import Analysis
from termqa.analysis.term_kinds import TermKind
from termqa.languages import get_language
from termqa.languages.english.keys import term_key
from termqa.languages.variants import same_family, same_translation
from termqa.support.memo import remembered


class Matcher:
    def __init__(self, terms: pd.DataFrame, pairs: pd.DataFrame, forms: pd.DataFrame, target_lang: str) -> None:
        self.language = get_language(target_lang)
        self.merged: dict[int, int] = {}
        """The pair that a pair has been merged into."""
        self._index = _Index(terms, forms.assign(term=pairs["term"].to_numpy()[forms["pair"]]))
        self._regrouped: dict[int, dict[str, int]] = {}

    def term(self, text: str) -> int | None:
        exact = self._index.by_name.get(text.lower())
        return exact if exact is not None else self._index.by_key.get(term_key(text))

    def forms(self, term: int) -> dict[str, int]:
        """Each form of each of a term's translations, with its pair before any merge."""
        return self._regrouped.get(term) or self._index.forms.get(term, {})

    def pair(self, term: str, translation: str) -> int | None:
        """The pair that a translation counts under, whatever the inflection of either side."""
        own = self.own_pair(term, translation)
        return None if own is None else self.merged.get(own, own)

    def own_pair(self, term: str, translation: str) -> int | None:
        """As `pair`, before any merge."""
        number = self.term(term)
        forms = {} if number is None else self.forms(number)
        if translation in forms:
            return forms[translation]
        tests = (same_translation, same_family) if self._is_word(number) else (same_translation,)
        found = ([pair for form, pair in forms.items() if same(self.language, form, translation)] for same in tests)
        return next(map(min, filter(None, found)), None)

    def same(self, term: str, one: str, other: str) -> bool:
        """Whether two texts are one translation of a term, which the analysis need not have."""
        if one == other:
            return True
        ours, theirs = self.pair(term, one), self.pair(term, other)
        same = same_family if self._is_word(self.term(term)) else same_translation
        return same(self.language, one, other) if None in (ours, theirs) else ours == theirs

    def fork(self) -> "Matcher":
        """A matcher whose forms can be moved and merged without changing this one."""
        forked = copy(self)
        forked.merged, forked._regrouped = dict(self.merged), dict(self._regrouped)
        return forked

    def move(self, term: int, forms: list[str], pair: int) -> None:
        self._regrouped[term] = self.forms(term) | dict.fromkeys(forms, pair)

    def _is_word(self, term: int | None) -> bool:
        return term is not None and self._index.kinds[term] != TermKind.COMPOUND


@remembered
def matcher_of(analysis: Analysis) -> Matcher:
    """Before any merge or split."""
    return Matcher(analysis.terms, analysis.pairs, analysis.forms, analysis.summary.target_lang)


class _Index:
    """What forks share. Each part is built when first needed."""

    def __init__(self, terms: pd.DataFrame, forms: pd.DataFrame) -> None:
        self._names: list[str] = terms["term"].tolist()
        self.kinds: list[str] = terms["kind"].tolist()
        self._forms = forms

    @cached_property
    def by_name(self) -> dict[str, int]:
        return {name.lower(): number for number, name in enumerate(self._names)}

    @cached_property
    def by_key(self) -> dict[str, int]:
        return {term_key(name): number for number, name in enumerate(self._names)}

    @cached_property
    def forms(self) -> dict[int, dict[str, int]]:
        forms: dict[int, dict[str, int]] = {}
        for term, form, pair in zip(*(self._forms[name].tolist() for name in ("term", "form", "pair")), strict=True):
            forms.setdefault(term, {})[form] = pair
        return forms
