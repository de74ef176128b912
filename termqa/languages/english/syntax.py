"""What the words beside an English word say about it. No tagger is needed."""

import numpy as np

from termqa.languages.base import QUOTES, WordKind, word_set
from termqa.languages.english.keys import singular
from termqa.languages.english.vocabulary import BEFORE_A_NOUN, BEFORE_A_VERB, COMMAND_VERBS, DETERMINERS, VERBS
from termqa.languages.words import Words
from termqa.support.arrays import Bools

_OPENING_QUOTES = frozenset("\"'“‘")
_ADVERBS = word_set("only also always never now still then just first automatically manually")
_OPENS_AN_OBJECT = (DETERMINERS - {"'s", "’s"}) | word_set("it them")
_MARKS_OF_CODE = frozenset("=_\\@$`")
_LONGEST_ACRONYM = 3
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


def is_in_code(words: Words) -> Bools:
    """Words that touch a mark of paths or options, as in key=value, and values such as “auto” or CURRENT."""
    touches_next = words.precedes(words.start == np.roll(words.end, 1))
    is_mark, is_quote, is_small = (
        words.among(_MARKS_OF_CODE),
        words.where(QUOTES.__contains__),
        words.where(str.islower),
    )
    is_quoted = words.follows(is_quote & touches_next) & words.precedes(is_quote) & touches_next
    has_small_form = np.bincount(words.stem, is_small)[words.stem] > 0
    is_value = (is_quoted & is_small) | (
        words.where(lambda word: len(word) > _LONGEST_ACRONYM and word.isupper()) & has_small_form
    )
    in_code: Bools = words.follows(is_mark & touches_next) | (words.precedes(is_mark) & touches_next) | is_value
    return in_code
