"""A span that begins or ends inside a solid compound, as a person would write it on its own."""

from collections import Counter

import numpy as np
import pandas as pd

from termqa.languages import Language
from termqa.languages.words import Joint, Words

_LEAD_OF_THE_PART = 10
"""A part that is often a word as it stands stays, though another form is commoner."""


def free_forms(target: Words, spans: pd.DataFrame) -> pd.Series:
    """The `form` of each span, mended where it is cut. Empty where its last part is no word (Anmelde|dienst)."""
    # In a script without spaces no cut shows.
    cut = spans[(spans["solid_before"] + spans["solid_after"] > 0) & spans["form"].str.contains(r"\p{Ll}")]
    frequency = _free_frequencies(target) if len(cut) else Counter()
    mended = [_free_form(target, frequency, *cells) for cells in cut[["first", "length", "form"]].to_numpy().tolist()]
    forms = spans["form"].copy()
    forms[cut.index] = pd.array(mended, "str")
    return forms


def _free_frequencies(target: Words) -> Counter[str]:
    """How often the corpus has each word on its own, with no other joined to it."""
    is_free = (target.joint == Joint.FREE) & ~target.precedes(target.joint != Joint.FREE)
    frequency: Counter[str] = Counter()
    for word, count in zip(target.spellings, np.bincount(target.spelling[is_free]).tolist(), strict=False):
        frequency[word.lower()] += count
    return frequency


def _free_form(target: Words, frequency: Counter[str], first: int, length: int, form: str) -> str:
    language, stop = target.language, first + length
    if _is_solid(target, stop):
        # Konfigurations|datei has a letter more than its word, and Farb|ebene one less.
        (part,) = target.spelled(stop - 1, stop)
        bare = sorted({part.removesuffix(link) for link in language.linking_letters}, key=len)

        def likelihood(word: str) -> tuple[int, bool]:
            return frequency[word.lower()] * (_LEAD_OF_THE_PART if word == part else 1), word == part

        options = [each for each in [*bare, part + "e"] if _is_form_of(language, each, part)]
        word = max(options, key=likelihood, default=None)
        if word is None:
            return ""
        form = form[: -len(part)] + word
    if _is_solid(target, first):
        start, head = first, first
        while _is_solid(target, start):
            start -= 1
        while head + 1 < stop and _is_solid(target, head + 1):
            head += 1
        before = "".join(target.spelled(start, first))
        # Bildschirm|tastatur ends in a noun, but benutzer|definierte is one adjective.
        if not language.stands_alone(*target.spelled(head, head + 1)) and head + 1 < stop:
            return before + form
        return form[0].upper() + form[1:] if before[0].isupper() else form
    return form


def _is_form_of(language: Language, word: str, part: str) -> bool:
    return language.stands_alone(word) and (word.startswith(part) or language.same_translation(word, part))


def _is_solid(target: Words, word: int) -> bool:
    return word < len(target.joint) and target.joint[word] == Joint.SOLID
