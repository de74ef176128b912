"""Where English text uses the terms of a glossary, and how. No tagger is loaded."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from termqa.arrays import Bools
from termqa.languages import Kind
from termqa.languages.base import word_set
from termqa.languages.english import DETERMINERS, ENGLISH, PREPOSITIONS, is_plural
from termqa.terms.non_terms import COMMAND_VERBS
from termqa.words import Words, split_into_words

_BEFORE_A_VERB = word_set("to not cannot can could will would must should may might please 't ’t you we they it i")
_ADVERBS = word_set("only also always never now still then just first automatically manually")
_BEFORE_AN_OBJECT = (DETERMINERS - {"'s", "’s"}) | word_set("it them")
_OPENS_A_CLAUSE = word_set(". ! ? : ; and or then")
_CODE_BEFORE, _CODE_AFTER = set("`_/\\.$@=<&#%-"), set("`_/\\=>")
_CODE_GOES_ON = re.compile(r"\(\)|[:.][a-z]")


def term_uses(texts: Sequence[str], terms: Sequence[str]) -> pd.DataFrame:
    """`text`, `entry`, `source_start`, `source_end`, and whether the term is a `verb`, `in_compound` or `derivable`.

    Left out are uses inside a longer one of the terms, inside code, and an acronym in small letters.
    """
    words = split_into_words([*texts, *terms], ENGLISH)
    bounds = words.bounds[len(texts) :]
    lengths = np.diff(bounds)
    wanted = pd.DataFrame({"key": words.phrase_keys(bounds[:-1], lengths), "entry": np.arange(len(terms))})
    found = words.find(wanted["key"].to_numpy(), int(lengths.max(initial=0)))
    found = found[found["first"] < bounds[0]].merge(wanted.drop_duplicates("key"), on="key")
    found = found.sort_values(["first", "length"], ascending=[True, False])
    stop = found["first"] + found["length"]
    found = found[stop > stop.cummax().shift(fill_value=0)]

    first, last = found["first"].to_numpy(), (found["first"] + found["length"] - 1).to_numpy()
    content = words.kind == Kind.CONTENT
    uses = pd.DataFrame(
        {
            "text": words.text[first],
            "entry": found["entry"].to_numpy(),
            "source_start": words.start[first],
            "source_end": words.end[last],
            "verb": _looks_like_verb(words)[first],
            "in_compound": words.follows(content)[first] | words.precedes(content)[last],
            # A modifier can become an adjective, and what looks like a plural can be a verb (the host boots).
            "derivable": (words.precedes(content) | (words.follows(content) & words.where(is_plural)))[last],
        }
    )
    columns = (uses[name].tolist() for name in ("text", "entry", "source_start", "source_end"))
    meant = [_is_meant(terms[entry], texts[text], start, end) for text, entry, start, end in zip(*columns, strict=True)]
    return uses[np.array(meant, bool)]


def _looks_like_verb(words: Words) -> Bools:
    """As in “to host” and “hosts the”, and a command that opens a clause."""

    def among(vocabulary: frozenset[str]) -> Bools:
        return words.where(lambda word: word.lower() in vocabulary)

    opens_clause = np.isin(np.arange(len(words.stem)), words.bounds) | words.follows(among(_OPENS_A_CLAUSE))
    in_noun_phrase = words.follows(among((DETERMINERS | PREPOSITIONS) - {"to", "that"}))
    has_object = words.precedes(among(_BEFORE_AN_OBJECT)) & ~in_noun_phrase
    before_a_verb = among(_BEFORE_A_VERB)
    before_a_verb |= words.follows(before_a_verb) & among(_ADVERBS)
    return words.follows(before_a_verb) | has_object | (opens_clause & among(COMMAND_VERBS))


def _is_meant(term: str, text: str, start: int, end: int) -> bool:
    if term.isupper() and len(term) > 1 and not text[start:end].startswith(term[:2]):
        return False
    in_backticks = text.count("`", 0, start) % 2 == 1 and "`" in text[end:]
    is_code = (
        text[start - 1 : start] in _CODE_BEFORE
        or text[end : end + 1] in _CODE_AFTER
        or bool(_CODE_GOES_ON.match(text, end))
    )
    return not (in_backticks or is_code)
