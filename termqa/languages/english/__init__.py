"""English, the language of the terms. All that termqa knows of it is in this package."""

from termqa.languages.base import LETTER, Language
from termqa.languages.english.keys import singular
from termqa.languages.english.vocabulary import FUNCTION_WORDS


class English(Language):
    # A hyphenated word is one word of a term, and clitics stand apart, as the tagger expects.
    word_pattern = (
        rf"(?<={LETTER})(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b|[A-Za-z]{{2,6}}(?=n['’]t\b)|{LETTER}+(?:[-./&]{LETTER}+)*"
    )

    def stem(self, word: str) -> str:
        return singular(word)


ENGLISH = English("en", dictionary="en", function_words=FUNCTION_WORDS)
