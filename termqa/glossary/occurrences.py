"""Where English text has the terms of a glossary, and how it uses them. No tagger is loaded."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from termqa.glossary.entries import Entry, Glossary
from termqa.languages import WordKind
from termqa.languages.english import ENGLISH
from termqa.languages.english.keys import is_plural
from termqa.languages.english.syntax import looks_like_verb
from termqa.languages.words import split_into_words

_CODE_BEFORE, _CODE_AFTER = set("`_\\.$@=<&#%-"), set("`_\\=>")
_CODE_GOES_ON = re.compile(r"\(\)|[:.][a-z]")
_PATH = re.compile(r"^\W*/|/\W*$|[._=:~]\w|/.*/.*/")


def term_occurrences(texts: Sequence[str], glossary: Glossary) -> pd.DataFrame:
    """`text`, `entry`, `source_start`, `source_end`, and whether the term is a `verb`, `in_compound` or `derivable`.

    Left out are occurrences inside a longer one of the terms, inside code, and an acronym or a name in other letters.
    """
    words = split_into_words(texts, ENGLISH)
    found = words.find_phrases([entry.term for entry in glossary.entries])
    found = found.sort_values(["first", "length"], ascending=[True, False])
    stop = found["first"] + found["length"]
    found = found[stop > stop.cummax().shift(fill_value=0)]

    first, last = found["first"].to_numpy(), (found["first"] + found["length"] - 1).to_numpy()
    is_label = (last > first) & words.opens()[first] & ~words.precedes(words.kind != WordKind.PUNCTUATION)[last]
    content = words.kind == WordKind.CONTENT
    occurrences = pd.DataFrame(
        {
            "text": words.text[first],
            "entry": found["phrase"].to_numpy(),
            "source_start": words.start[first],
            "source_end": words.end[last],
            # A label that is just a longer term names something, as Mount Point does.
            "verb": looks_like_verb(words)[first] & ~is_label,
            "in_compound": words.follows(content)[first] | words.precedes(content)[last],
            # A modifier can become an adjective, and what looks like a plural can be a verb (the host boots).
            "derivable": (words.precedes(content) | (words.follows(content) & words.where(is_plural)))[last],
        }
    )
    columns = (occurrences[name].tolist() for name in ("text", "entry", "source_start", "source_end"))
    meant = [
        _is_meant(glossary, glossary.entries[entry], texts[text], start, end)
        for text, entry, start, end in zip(*columns, strict=True)
    ]
    return occurrences[np.array(meant, bool)]


def _is_meant(glossary: Glossary, entry: Entry, text: str, start: int, end: int) -> bool:
    term = entry.term
    if term.isupper() and len(term) > 1 and not text[start:end].startswith(term[:2]):
        return False
    if text[start:end] != term and glossary.is_name(entry):
        return False
    in_backticks = text.count("`", 0, start) % 2 == 1 and "`" in text[end:]
    is_code = (
        text[start - 1 : start] in _CODE_BEFORE
        or text[end : end + 1] in _CODE_AFTER
        or bool(_CODE_GOES_ON.match(text, end))
        or _is_in_a_path(text, start, end)
    )
    return not (in_backticks or is_code)


def _is_in_a_path(text: str, start: int, end: int) -> bool:
    """A slash or two between plain words is prose, as in menu/toolbar."""
    if "/" not in text[start - 1 : start] + text[end : end + 1]:
        return False
    return bool(_PATH.search(text[text.rfind(" ", 0, start) + 1 : end] + text[end:].partition(" ")[0]))
