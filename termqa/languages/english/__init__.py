"""English, the language of the terms. All that termqa knows of it is in this package."""

from termqa.languages.base import INNER_MARK, LETTER, Language
from termqa.languages.english.keys import singular
from termqa.languages.english.vocabulary import FUNCTION_WORDS

_PLAIN_HYPHENS = str.maketrans("‐‑", "--")


class English(Language):
    # A hyphenated word is one word of a term, and clitics stand apart, as the tagger expects.
    word_pattern = (
        rf"(?<={LETTER})(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b|[A-Za-z]{{2,6}}(?=n['’]t\b)"
        rf"|{LETTER}+(?:(?:[-‐‑&]|{INNER_MARK}){LETTER}+)*"
    )
    # The nouns of menu/toolbar are no compound.
    joining_marks = "-‐‑"

    def stem(self, word: str) -> str:
        return singular(word.translate(_PLAIN_HYPHENS))


ENGLISH = English("en", dictionary="en", function_words=FUNCTION_WORDS)
