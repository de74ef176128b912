"""Terms other than compound nouns: single words, phrasal verbs, and an adjective that keeps to its noun."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from termqa.analysis.term_kinds import TermKind
from termqa.languages import WordKind
from termqa.languages.english import vocabulary
from termqa.languages.english.keys import base_form, is_plural, singular, term_key
from termqa.languages.english.syntax import is_in_code, looks_like_verb
from termqa.languages.words import Words
from termqa.models.tagger import Tag
from termqa.support.arrays import Bools, Ints
from termqa.terms.occurrences import names_of, recurring

_KINDS = {Tag.NOUN: TermKind.NOUN, Tag.VERB: TermKind.VERB, Tag.ADJECTIVE: TermKind.ADJECTIVE}
_FEWEST_TOGETHER = 3
_LEAST_COHESION = 0.2
"""Dice's coefficient of an adjective and a noun. A new file or an invalid value stays far below it."""


def parts_of_speech(words: Words, tags: Ints) -> Ints:
    """The tagger takes many a command for a noun, as in “Save File”."""
    return np.where(looks_like_verb(words) & (words.kind == WordKind.CONTENT), Tag.VERB, tags)


def find_words(words: Words, tags: Ints, copies: Ints, tracked: Sequence[str] = ()) -> pd.DataFrame:
    """As `find_compounds`, with each `kind`. A word counts inside longer terms too, and if `tracked` even once."""
    wanted = set(map(term_key, tracked))
    base = _base_forms(words, wanted)
    usable = (((words.kind == WordKind.CONTENT) & words.where(_is_word)) | base.isin(wanted).to_numpy()) & ~is_in_code(
        words
    )
    phrasal = _phrasal_verbs(words, tags, base, usable)
    is_taken = np.isin(np.arange(len(base)), [phrasal["first"], phrasal["first"] + 1])
    first = np.flatnonzero(usable & ~is_taken)
    single = pd.DataFrame({"first": first, "length": 1, "key": base.array.take(first)})
    found = pd.concat([single.assign(kind=_kinds(single, tags)), phrasal], ignore_index=True)
    found = found[found.index.isin(recurring(found, words, copies).index) | found["key"].isin(wanted)]
    found = pd.concat([found.assign(term=_word_names(found, words)), _adjective_nouns(words, tags, usable)])
    return found[["term", "first", "length", "kind"]]


def _is_word(word: str) -> bool:
    lower = word.lower()
    is_grammar = lower in vocabulary.GRAMMAR_WORDS or lower in vocabulary.PARTICLES
    return len(word) > 1 and word.replace("-", "").isalpha() and not is_grammar


def _base_forms(words: Words, tracked: set[str]) -> pd.Series:
    """A form in -ing that has a plural is a word of its own (settings), and so is one that the user has named."""
    own = tracked | {singular(word) for word in words.spellings if is_plural(word)}
    used = set(words.stems)

    def base(word: str) -> str:
        form = singular(word) if singular(word) in own else base_form(word)
        # The dictionary takes some verb forms for those of a rare word with a silent e (fixed, fixe).
        return form[:-1] if form not in used and form.removesuffix("e") in used else form

    return pd.Series(pd.array(list(map(base, words.spellings)), "str").take(words.spelling))


def _kinds(single: pd.DataFrame, tags: Ints) -> pd.Series:
    """By the commonest part of speech of each word."""
    counts = single.assign(tag=tags[single["first"]]).groupby(["key", "tag"]).size()
    commonest = counts.sort_values(ascending=False, kind="stable").reset_index().drop_duplicates("key")
    kinds = commonest.set_index("key")["tag"].map(_KINDS).fillna(TermKind.ADVERB)
    return single["key"].map(kinds).astype("str")


def _phrasal_verbs(words: Words, tags: Ints, base: pd.Series, usable: Bools) -> pd.DataFrame:
    """A particle that can be a preposition must show that it is none: “Log in”, but not “saved in a file”."""
    first = np.flatnonzero(usable & words.precedes(words.among(vocabulary.PARTICLES)))
    key = base.iloc[first].reset_index(drop=True) + " " + base.iloc[first + 1].reset_index(drop=True)
    ends_clause = ~words.precedes(~words.among(vocabulary.AFTER_A_PARTICLE))[first + 1]
    is_plain = ~words.among(vocabulary.ALSO_PREPOSITIONS)[first + 1] | (tags[first + 1] == Tag.PARTICLE)
    is_plain &= (tags[first] == Tag.VERB) & ~words.precedes(words.among(frozenset({"of"})))[first + 1]
    shows = pd.Series(is_plain | ends_clause).groupby(key).transform("mean")
    found = pd.DataFrame({"first": first, "length": 2, "key": key, "kind": TermKind.PHRASAL_VERB.value})
    return found[shows >= 0.5]


def _adjective_nouns(words: Words, tags: Ints, usable: Bools) -> pd.DataFrame:
    is_adjective = usable & (tags == Tag.ADJECTIVE) & ~words.among(vocabulary.SITUATIONAL)
    first = np.flatnonzero(is_adjective & words.precedes(usable & (tags == Tag.NOUN)))
    found = words.find(words.phrase_keys(first, np.full(len(first), 2)), 2)
    together, uses = found.groupby("key")["key"].transform("size"), np.bincount(words.stem)[words.stem]
    cohesion = 2 * together / (uses[found["first"]] + uses[found["first"] + 1])
    found = found[(together >= _FEWEST_TOGETHER) & (cohesion >= _LEAST_COHESION)]
    return found.assign(term=names_of(found, words), kind=TermKind.ADJECTIVE_NOUN.value)


def _word_names(found: pd.DataFrame, words: Words) -> pd.Series:
    """The key, but an acronym or a name keeps its capitals (URL, OpenStack)."""
    spelled = found[["key"]].assign(name=pd.array(words.spellings, "str").take(words.spelling[found["first"]]))
    has_capitals = spelled["name"].str.contains(r".\p{Lu}")
    usual = spelled[has_capitals & (has_capitals.groupby(spelled["key"]).transform("mean") > 0.5)]
    usual = usual[usual["name"].str.lower() == usual["key"]].sort_values("name").drop_duplicates("key")
    return found["key"].map(usual.set_index("key")["name"]).astype("str").fillna(found["key"])
