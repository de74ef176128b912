"""The terms of all kinds in one table."""

from collections.abc import Sequence

import pandas as pd

from termqa.analysis.term_kinds import TermKind
from termqa.languages.folding import fold_terms
from termqa.languages.words import Words
from termqa.support.arrays import Ints
from termqa.terms.compound_nouns import find_compounds
from termqa.terms.occurrences import names_of
from termqa.terms.single_words import find_words, parts_of_speech


def find_terms(words: Words, tags: Ints, copies: Ints, tracked: Sequence[str] = ()) -> pd.DataFrame:
    """One row per occurrence, in text order: `term`, `kind`, the `first` word and its `tag`, and `length`.

    `tracked` phrases are terms whatever they are made of, even once.
    """
    compounds = find_compounds(words, tags, copies).assign(kind=TermKind.COMPOUND.value)
    tags = parts_of_speech(words, tags)
    others = find_words(words, tags, copies, tracked)
    named = words.find_phrases(tracked)
    named = named.assign(term=names_of(named, words), kind=TermKind.COMPOUND.value)[compounds.columns]
    # A term that is found in several ways has the first of these kinds.
    is_phrase = others["kind"] == TermKind.ADJECTIVE_NOUN
    found = pd.concat([others[~is_phrase], compounds, others[is_phrase], named], ignore_index=True)
    name, names = pd.factorize(found["term"])
    key = fold_terms(pd.Series(names, dtype="str")).array.take(name)
    first = found[["term", "kind"]].groupby(key).transform("first")
    found = found.assign(term=first["term"])[found["kind"] == first["kind"]]
    found = found.drop_duplicates(["first", "length"]).sort_values(["first", "length"], ignore_index=True)
    return found.assign(tag=tags[found["first"]])
