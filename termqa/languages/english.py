"""English, the language of the terms."""

from functools import lru_cache

import simplemma

from termqa.languages.base import LETTER, Language, word_set

DETERMINERS = word_set(
    "a an the this these those each every another any some no all both my your his her its our their 's ’s"
)
PREPOSITIONS = word_set(
    "about after against among as at before between by during for from in into of on onto per than through "
    "to under upon via with within without"
)
_OTHER_FUNCTION_WORDS = word_set(
    "and or but nor not if that when where which while who whose whether it they them you we i is are was were "
    "be been being has have had do does did can cannot could may might must shall should will would please "
    "n't n’t one"
)


class English(Language):
    # A hyphenated word is one word of a term, and clitics stand apart, as the tagger expects.
    word_pattern = (
        rf"(?<={LETTER})(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b|[A-Za-z]{{2,6}}(?=n['’]t\b)|{LETTER}+(?:[-./&]{LETTER}+)*"
    )

    def stem(self, word: str) -> str:
        return singular(word)


@lru_cache(maxsize=1 << 17)
def singular(word: str) -> str:
    """A noun in small letters, without its plural ending. Verb forms stay apart (setting, set)."""
    lower = word.lower()
    if not simplemma.is_known(lower, "en") or len(word) <= 3:
        has_plural_s = len(word) > 2 and word.endswith("s") and not lower.endswith(("ss", "us", "is"))
        return lower[:-1] if has_plural_s and lower not in ENGLISH.function_words else lower
    if lower.endswith(("s", "children")):
        return "axis" if lower == "axes" else simplemma.lemmatize(lower, "en").lower()
    return lower


def term_key(term: str) -> str:
    """The same for all the forms of a term."""
    return " ".join(map(singular, term.split()))


def is_plural(word: str) -> bool:
    return singular(word) != word.lower()


ENGLISH = English("en", dictionary="en", function_words=DETERMINERS | PREPOSITIONS | _OTHER_FUNCTION_WORDS)
