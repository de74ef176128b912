"""Runs of nouns, and every place where they recur."""

import numpy as np
import pandas as pd

from termqa.languages import WordKind
from termqa.languages.english.vocabulary import COMMAND_VERBS
from termqa.languages.words import Words
from termqa.models.tagger import Tag
from termqa.support.arrays import Bools, Ints
from termqa.terms.non_terms import Rule, ruled_out
from termqa.terms.occurrences import names_of, recurring

SHORTEST_TERM = 2
LONGEST_TERM = 5
_CONTEXTS_PER_WORD_PAIR = 12


def find_compounds(words: Words, tags: Ints, copies: Ints) -> pd.DataFrame:
    """One row per occurrence: `term`, its `first` word and its `length`.

    `copies` says how many segments each text stands for. A compound that occurs once cannot be
    inconsistent, and is left out.
    """
    candidates = _nominate(words, tags, copies)
    found = candidates[candidates["ruled_out_by"].isna()]
    return found.assign(term=names_of(found, words))[["term", "first", "length"]]


def left_out(words: Words, tags: Ints, copies: Ints) -> dict[str, Rule]:
    """The candidates that are no terms, each with the rule that says why."""
    candidates = _nominate(words, tags, copies).dropna(subset="ruled_out_by")
    return dict(zip(names_of(candidates, words), candidates["ruled_out_by"], strict=True))


def _nominate(words: Words, tags: Ints, copies: Ints) -> pd.DataFrame:
    """The occurrences of recurring runs of nouns, with the rule that each is `ruled_out_by`."""
    usable = words.where(_can_be_in_term) & (words.kind == WordKind.CONTENT)
    # In enough contexts the tagger takes anything for a noun once, so each phrase gets only a few.
    tags = np.where(np.isin(words.text, _sampled_texts(words, usable, copies)), tags, Tag.UNTAGGED)
    # The tagger is erratic on short strings, so it only nominates terms, and matching finds them.
    runs = words.phrase_keys(*_noun_runs(words, usable & (tags == Tag.NOUN)))
    found = recurring(words.find(runs, LONGEST_TERM), words, copies)
    return found.assign(ruled_out_by=found["key"].map(ruled_out(found, words, tags)))


def _can_be_in_term(word: str) -> bool:
    return any(character.isalpha() for character in word) and not word.startswith(("'", "’"))


def _sampled_texts(words: Words, usable: Bools, copies: Ints) -> Ints:
    """A few contexts for each pair of neighbouring words that recurs."""
    first = np.flatnonzero(usable & words.precedes(usable))
    pairs = pd.DataFrame({"key": words.phrase_keys(first, np.full(len(first), 2)), "text": words.text[first]})
    pairs = pairs[pd.Series(copies[pairs["text"]]).groupby(pairs["key"]).transform("sum") > 1]
    triples = first[pairs.index]
    triples = triples[np.isin(triples + 1, triples)]
    longer = pd.DataFrame({"key": words.phrase_keys(triples, np.full(len(triples), 3)), "text": words.text[triples]})
    runs = pd.concat([pairs, longer[longer["key"].duplicated(keep=False)]])
    # Chosen by hash, so that the contexts come from all over the corpus, whatever its order.
    runs["order"] = pd.util.hash_array(np.array(words.texts, object))[runs["text"]]
    runs = runs.drop_duplicates(["key", "order"]).sort_values("order", kind="stable")
    return np.unique(runs.groupby("key").head(_CONTEXTS_PER_WORD_PAIR)["text"].to_numpy())


def _noun_runs(words: Words, is_noun: Bools) -> tuple[Ints, Ints]:
    first = np.flatnonzero(is_noun & ~words.follows(is_noun))
    stop = np.flatnonzero(is_noun & ~words.precedes(is_noun)) + 1
    # The object of a command that was tagged as a noun (Edit Host Group) may be a term.
    after_command = words.among(COMMAND_VERBS)[first]
    first, stop = np.append(first, first[after_command] + 1), np.append(stop, stop[after_command])
    fits = (stop - first >= SHORTEST_TERM) & (stop - first <= LONGEST_TERM)
    return first[fits], (stop - first)[fits]
