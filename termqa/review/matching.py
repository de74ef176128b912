"""Finds the term and pair of an analysis that a piece of surface text means."""

from functools import cached_property

import pandas as pd

from termqa.languages import get_language
from termqa.languages.english import term_key


class Matcher:
    def __init__(self, terms: pd.DataFrame, pairs: pd.DataFrame, forms: pd.DataFrame, target_lang: str) -> None:
        self._terms = terms
        self._forms = forms.assign(term=pairs["term"].to_numpy()[forms["pair"]])
        self._language = get_language(target_lang)
        self._found: dict[tuple[str, str], int | None] = {}

    def term(self, text: str) -> int | None:
        exact = self._by_name.get(text)
        return exact if exact is not None else self._by_key.get(term_key(text))

    def pair(self, term: str, translation: str) -> int | None:
        """The pair, whatever the inflection of either side."""
        if (term, translation) not in self._found:
            self._found[term, translation] = self._find_pair(term, translation)
        return self._found[term, translation]

    def _find_pair(self, term: str, translation: str) -> int | None:
        number = self.term(term)
        forms = {} if number is None else self._forms_by_term.get(number, {})
        if translation in forms:
            return forms[translation]
        return next((pair for form, pair in forms.items() if self._language.same_translation(form, translation)), None)

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self._terms["term"].tolist())}

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {term_key(name): number for name, number in self._by_name.items()}

    @cached_property
    def _forms_by_term(self) -> dict[int, dict[str, int]]:
        forms: dict[int, dict[str, int]] = {}
        for term, form, pair in zip(*(self._forms[name].tolist() for name in ("term", "form", "pair")), strict=True):
            forms.setdefault(term, {})[form] = pair
        return forms
