"""Runs of nouns, and every place where they recur."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from termqa.languages import WordKind
from termqa.languages.english.keys import is_plural
from termqa.languages.english.vocabulary import COMMAND_VERBS
from termqa.languages.words import Words
from termqa.models.tagger import STAGE, Tag, tag
from termqa.support.arrays import Bools, Ints
from termqa.support.cache import NO_CACHE, Cache
from termqa.support.progress import Progress, silent
from termqa.terms.non_terms import Rule, ruled_out

SHORTEST_TERM = 2
LONGEST_TERM = 5
_CONTEXTS_PER_WORD_PAIR = 12


def find_terms(
    words: Words,
    copies: Ints,
    single_nouns: bool = False,
    tracked: Sequence[str] = (),
    cache: Cache = NO_CACHE,
    progress: Progress = silent,
) -> pd.DataFrame:
    """One row per occurrence, in text order: `term`, its `first` word and its `length`.

    `copies` says how many segments each text stands for. A compound that occurs once cannot be
    inconsistent, and is left out. `tracked` phrases are terms whatever they are made of, even once.
    """
    progress(STAGE, 0)
    candidates, is_noun = _nominate(words, copies, single_nouns, cache, progress)
    kinds = [candidates[candidates["ruled_out_by"].isna()], words.find_phrases(tracked)]
    if single_nouns:
        kinds.append(_recurring(_single_nouns(words, is_noun), words, copies))
    found = pd.concat(kinds).drop_duplicates(["first", "length"])
    found = found.assign(term=_names(found, words)).sort_values(["first", "length"], ignore_index=True)
    progress(STAGE, 1)
    return found[["term", "first", "length"]]


def left_out(words: Words, copies: Ints, cache: Cache = NO_CACHE) -> dict[str, Rule]:
    """The candidates that are no terms, each with the rule that says why."""
    candidates, _ = _nominate(words, copies, False, cache, silent)
    candidates = candidates.dropna(subset="ruled_out_by")
    return dict(zip(_names(candidates, words), candidates["ruled_out_by"], strict=True))


def _nominate(
    words: Words, copies: Ints, tag_all: bool, cache: Cache, progress: Progress
) -> tuple[pd.DataFrame, Bools]:
    """The occurrences of recurring runs of nouns, with the rule that each is `ruled_out_by`; and the nouns."""
    usable = words.where(_can_be_in_term) & (words.kind == WordKind.CONTENT)
    texts = np.arange(len(words.texts)) if tag_all else _texts_worth_tagging(words, usable, copies)
    tags = tag(words, texts, cache, progress)
    is_noun = usable & (tags == Tag.NOUN)
    # The tagger is erratic on short strings, so it only nominates terms, and matching finds them.
    found = _recurring(words.find(words.phrase_keys(*_noun_runs(words, is_noun)), LONGEST_TERM), words, copies)
    return found.assign(ruled_out_by=found["key"].map(ruled_out(found, words, tags))), is_noun


def _recurring(found: pd.DataFrame, words: Words, copies: Ints) -> pd.DataFrame:
    segments = pd.Series(copies[words.text[found["first"]]], found.index)
    return found[segments.groupby(found["key"]).transform("sum") > 1]


def _single_nouns(words: Words, is_noun: Bools) -> pd.DataFrame:
    """One word is too often a verb as well for matching, so here the tagger decides each occurrence."""
    is_command = words.opens() & words.among(COMMAND_VERBS)
    # Inside a compound a noun is translated as part of it, and the compound is the term.
    nouns = is_noun & ~is_command
    alone = nouns & ~words.follows(nouns) & ~words.precedes(nouns)
    first = np.flatnonzero(alone & words.where(lambda word: len(word) > 2))
    length = np.ones(len(first), np.int64)
    return pd.DataFrame({"first": first, "length": length, "key": words.phrase_keys(first, length)})


def _can_be_in_term(word: str) -> bool:
    return any(character.isalpha() for character in word) and not word.startswith(("'", "’"))


def _texts_worth_tagging(words: Words, usable: Bools, copies: Ints) -> Ints:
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


def _names(found: pd.DataFrame, words: Words) -> pd.Series:
    """Each term as the corpus spells it: as in running text, and in the singular unless that is rare."""
    first, length = found["first"].to_numpy(), found["length"].to_numpy()
    spelled = pd.DataFrame({"key": found["key"].to_numpy(), "name": pd.array(words.quote(first, length), dtype="str")})
    plural = pd.Series(words.where(is_plural)[first + length - 1])
    spelled["odd_number"] = plural != (plural.groupby(spelled["key"]).transform("mean") > 0.8)
    spelled["capitals"] = spelled["name"].str.count(r"\b[A-Z][a-z]")
    options = spelled.groupby(["key", "name", "odd_number", "capitals"]).size().reset_index(name="count")
    options = options.sort_values(["odd_number", "capitals", "count"], ascending=[True, True, False], kind="stable")
    return found["key"].map(options.drop_duplicates("key").set_index("key")["name"])
