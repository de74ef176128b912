"""What the words beside an English word say about it. No tagger is needed."""

import numpy as np

from termqa.languages.base import WordKind, word_set
from termqa.languages.english.keys import singular
from termqa.languages.english.vocabulary import BEFORE_A_NOUN, BEFORE_A_VERB, COMMAND_VERBS, DETERMINERS, VERBS
from termqa.languages.words import Words
from termqa.support.arrays import Bools

_OPENING_QUOTES = frozenset("\"'“‘")
_ADVERBS = word_set("only also always never now still then just first automatically manually")
_OPENS_AN_OBJECT = (DETERMINERS - {"'s", "’s"}) | word_set("it them")
_OPENS_A_CLAUSE = word_set(". ! ? : ; and or then")


def is_command_verb(word: str) -> bool:
    """One that is seldom a noun."""
    stem = singular(word)
    return stem in VERBS or (stem.startswith(("re", "un")) and stem[2:] in VERBS)


def before_an_object(words: Words) -> Bools:
    is_name = np.isin(words.kind, (WordKind.CONTENT, WordKind.PLACEHOLDER))
    return words.precedes(is_name | words.among(DETERMINERS | _OPENING_QUOTES))


def looks_like_verb(words: Words) -> Bools:
    """As in “to host” and “hosts the”, and a command that opens a clause."""
    opens_clause = words.opens() | words.follows(words.among(_OPENS_A_CLAUSE))
    has_object = words.precedes(words.among(_OPENS_AN_OBJECT)) & ~words.follows(words.among(BEFORE_A_NOUN))
    before_a_verb = words.among(BEFORE_A_VERB)
    before_a_verb |= words.follows(before_a_verb) & words.among(_ADVERBS)
    return words.follows(before_a_verb) | has_object | (opens_clause & words.among(COMMAND_VERBS))
