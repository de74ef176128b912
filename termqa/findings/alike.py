"""Findings of different words that pose one question: a spelling in many words, or a verb beside its noun."""

from collections.abc import Iterator
from itertools import combinations

import pandas as pd

from termqa.languages import Language
from termqa.languages.english.keys import root
from termqa.languages.variants import same_family

Answers = dict[str, str]
"""A finding's variants, by those of the finding that it goes under."""


def alike(findings: pd.DataFrame, places: pd.DataFrame, language: Language) -> dict[int, dict[int, Answers]]:
    """For some of the `findings`, which have the best first, those that go under each, with their answers."""
    used = places.loc[places["finding"].isin(findings.index) & ~places["doubtful"], ["finding", "variant"]]
    variants: dict[int, list[str]] = {}
    for number, variant in used.drop_duplicates().to_numpy().tolist():
        variants.setdefault(number, []).append(variant)
    found: dict[int, tuple[int, Answers]] = {}
    of_style: dict[tuple[str, ...], tuple[int, list[str]]] = {}
    of_root: dict[tuple[str, ...], list[int]] = {}
    for number, term, *scope in findings[["term", "kind", "product", "status"]].itertuples(name=None):
        own = variants.get(number, [])
        styles = list(_styles(language, own))
        relatives = of_root.setdefault((root(term), *scope), [])
        for leader in relatives:
            answers = {a: b for a in variants[leader] for b in own if same_family(language, a, b)}
            if len(set(answers.values())) == len(own) > 1:
                found.setdefault(number, (leader, answers))
        for style, sides in styles if len(own) == 2 else ():
            if known := of_style.get((*style, *scope)):
                found.setdefault(number, (known[0], dict(zip(known[1], sides, strict=True))))
        if own and number not in found:
            relatives.append(number)
            for style, sides in styles:
                of_style.setdefault((*style, *scope), (number, sides))
    under: dict[int, dict[int, Answers]] = {}
    for number, (leader, answers) in found.items():
        under.setdefault(leader, {})[number] = answers
    return under


def _styles(language: Language, variants: list[str]) -> Iterator[tuple[tuple[str, str], list[str]]]:
    """The letters in which two of the variants alone differ, and those two: first the one that has more of them."""
    for letters, others in language.styles:
        if any(letters in each for each in variants):
            for two in combinations(variants, 2):
                if len({each.lower().replace(letters, others) for each in two}) == 1:
                    yield (letters, others), sorted(two, key=lambda each: -each.lower().count(letters))
