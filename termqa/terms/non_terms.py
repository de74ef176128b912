"""Named rules for the commands and fragments that the tagger takes for compound nouns."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.languages.base import WordKind
from termqa.languages.english import vocabulary
from termqa.languages.english.keys import singular
from termqa.languages.english.syntax import before_an_object, is_command_verb
from termqa.languages.words import Words
from termqa.models.tagger import Tag
from termqa.support.arrays import Bools, Ints

_MOSTLY = 0.5
_FEWEST_TAGGED = 3
"""The tagger's habit with a word counts only if it has seen the word this often."""
_USUALLY_A_VERB, _HARDLY_EVER_A_NOUN = 0.7, 0.95
_NAMING_THAT_SAVES_A_VERB, _NAMING_THAT_SAVES_A_VERB_OR_NOUN = 1 / 3, 0.15
_OFTEN_WITH_AN_OBJECT = 0.6
_NEARLY_ALWAYS_PRECEDED, _NEARLY_ALWAYS_RUNS_ON = 0.9, 0.8
_BENEFIT_OF_DOUBT = 2
"""As many occurrences on their own as a candidate is assumed to have beyond those that were seen."""


class Rule(NamedTuple):
    name: str
    reason: str
    applies: Callable[[pd.DataFrame], pd.Series]
    """Given a row of shares for each candidate."""


def _naming(shares: pd.DataFrame) -> pd.Series:
    """How much more often the corpus uses a candidate as a noun phrase than as a command."""
    return shares["noun_phrase"] - shares["as_verb"]


def _is_command(shares: pd.DataFrame) -> pd.Series:
    return (shares["verb"] > _MOSTLY) & (_naming(shares) < _NAMING_THAT_SAVES_A_VERB)


def _is_likely_command(shares: pd.DataFrame) -> pd.Series:
    # A modifier before it and an attribute at its end are weaker signs of a noun phrase.
    naming = _naming(shares) + shares["modified"] / 3 + shares["attribute"] / 5
    return (shares["verb_or_noun"] > _MOSTLY) & (naming < _NAMING_THAT_SAVES_A_VERB_OR_NOUN)


GRAMMAR_RULES = (
    Rule("command", "It opens with a verb, and is seldom used as a noun phrase.", _is_command),
    Rule("likely-command", "It opens with a word that can be a verb, and nothing shows a noun.", _is_likely_command),
    Rule("situational", "It opens with a word such as “selected”.", lambda shares: shares["situational"] > _MOSTLY),
    Rule(
        "takes-object",
        "It ends in a verb that has an object.",
        lambda shares: shares["takes_object"] > _OFTEN_WITH_AN_OBJECT,
    ),
    Rule(
        "no-noun-head",
        "Its last word is hardly ever a noun, and it is never used as a noun phrase.",
        lambda shares: (shares["no_noun_head"] > _MOSTLY) & (shares["noun_phrase"] == 0),
    ),
)
FRAGMENT_RULES = (
    Rule(
        "tail",
        "It is nearly always the end of some longer candidate.",
        lambda shares: shares["preceded"] > _NEARLY_ALWAYS_PRECEDED,
    ),
    Rule(
        "fragment",
        "It nearly always runs on into the same word of a longer candidate.",
        lambda shares: shares["runs_on"] > _NEARLY_ALWAYS_RUNS_ON,
    ),
)


def ruled_out(found: pd.DataFrame, words: Words, tags: Ints) -> pd.Series:
    """By `key`, the first `Rule` that leaves a candidate out. `found` has the `first` word and `length` of each."""
    by_grammar = _first_rule(GRAMMAR_RULES, _grammar_shares(found, words, tags))
    # Only what is left can be the longer term of which another is a fragment.
    left = found[~found["key"].isin(by_grammar.index)]
    rules: pd.Series = pd.concat([by_grammar, _first_rule(FRAGMENT_RULES, _fragment_shares(left, words))])
    return rules


def _first_rule(rules: tuple[Rule, ...], shares: pd.DataFrame) -> pd.Series:
    applies = pd.DataFrame({number: rule.applies(shares) for number, rule in enumerate(rules)})
    first = applies[applies.any(axis=1)].idxmax(axis=1)
    return pd.Series([rules[number] for number in first], first.index, dtype=object)


def _grammar_shares(found: pd.DataFrame, words: Words, tags: Ints) -> pd.DataFrame:
    """For each candidate, the share of its occurrences that show each sign."""
    first = found["first"].to_numpy()
    last = first + found["length"].to_numpy() - 1
    ends_as_noun = (tags <= Tag.NOUN) & ~words.precedes(tags == Tag.NOUN)
    gerund = words.where(lambda word: word.lower().endswith("ing"))
    participle = words.where(lambda word: word.lower().endswith("ed"))
    plain_verb = _usually(words, tags, tags == Tag.VERB, _USUALLY_A_VERB) & ~gerund & ~participle
    reads_as_verb = (tags != Tag.NOUN) | words.follows(words.among(vocabulary.FAILURES))
    signs = {
        "noun_phrase": words.follows(words.among(vocabulary.BEFORE_A_NOUN))[first] & ends_as_noun[last],
        "as_verb": words.follows(words.among(vocabulary.BEFORE_A_VERB))[first],
        "modified": words.follows((words.kind == WordKind.CONTENT) & (tags != Tag.VERB))[first],
        "verb": words.where(is_command_verb)[first],
        "verb_or_noun": (words.among(vocabulary.VERBS_OR_NOUNS) | plain_verb)[first],
        "attribute": words.where(lambda word: singular(word) in vocabulary.ATTRIBUTES)[last],
        "situational": words.among(vocabulary.SITUATIONAL)[first],
        "takes_object": (gerund & reads_as_verb & before_an_object(words))[last],
        "no_noun_head": _usually(words, tags, tags != Tag.NOUN, _HARDLY_EVER_A_NOUN)[last],
    }
    return pd.DataFrame(signs).groupby(found["key"].to_numpy()).mean()


def _fragment_shares(found: pd.DataFrame, words: Words) -> pd.DataFrame:
    """How often each candidate is `preceded` inside another, and how often it `runs_on` into any one word."""
    key, first = found["key"].to_numpy(), found["first"].to_numpy()
    stop = first + found["length"].to_numpy()
    # The gap before a word is bridged where some candidate has the words on both sides of it.
    depth = np.zeros(len(words.stem) + 1, np.int64)
    np.add.at(depth, first + 1, 1)
    np.add.at(depth, stop, -1)
    bridged = np.cumsum(depth) > 0

    def commonest_neighbour(inside: Bools, neighbour: Ints) -> pd.Series:
        runs = pd.DataFrame({"key": key[inside], "into": words.stem[neighbour[inside]]})
        return runs.groupby(["key", "into"]).size().groupby("key").max()

    sides = [commonest_neighbour(bridged[first], first - 1), commonest_neighbour(bridged[stop], stop)]
    counts = {"preceded": pd.Series(bridged[first]).groupby(key).sum(), "runs_on": pd.concat(sides, axis=1).max(axis=1)}
    return pd.DataFrame(counts).div(found.groupby("key").size() + _BENEFIT_OF_DOUBT, axis=0)


def _usually(words: Words, tags: Ints, marked: Bools, share: float) -> Bools:
    """Words that are marked in over a share of their occurrences in running text, where the tagger is reliable."""
    running = words.where(str.islower) & (tags != Tag.UNTAGGED)
    tagged = np.bincount(words.stem[running], minlength=len(words.stems))
    times_marked = np.bincount(words.stem[running & marked], minlength=len(words.stems))
    usually: Bools = ((tagged >= _FEWEST_TAGGED) & (times_marked > share * tagged))[words.stem]
    return usually
