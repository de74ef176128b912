"""Keys under which English words are equal. Each builds on the one before, and merges more.

| Key          | Merges            | Example            |
| `singular`   | case and number   | Colours, colour    |
| `plain_word` | spellings         | colour, color      |
| `root`       | verb forms, nouns | colouring, colored |
"""

import re
from functools import lru_cache

import simplemma
import Stemmer

from termqa.languages.english.vocabulary import FUNCTION_WORDS

NO_WORD = r"[^a-z]+"
_WORDS = re.compile(r"%\(\w+\)\w|\{[^{}]*\}|[^\W_]+|[^\w\s.,:;!?…\-‐–—'\"“”‘’()/]")
_EMPTY_WORDS = {"a", "an", "the", "please", "s", "es"}
_SHORT_FORMS = re.compile(r"n['’]t\b")
_BRITISH = re.compile(r"(?<=\w\w)(?:is(?=e\b|ed\b|er\b|ing\b|ation)|our|tre\b|ogue\b|ll(?=ed\b|ing\b)|ence\b)|\bgrey")
_LATIN_PLURAL = re.compile(r"(?:(?<=^medi)|(?<=^dat)|(?<=^m[ai][xn]im)|(?<=^spectr))a$")
_AMERICAN = {"is": "iz", "our": "or", "tre": "ter", "ogue": "og", "ll": "l", "ence": "ense", "grey": "gray"}
_SNOWBALL = Stemmer.Stemmer("english")


@lru_cache(maxsize=1 << 17)
def singular(word: str) -> str:
    """A noun in small letters, without its plural ending. Verb forms stay apart (setting, set)."""
    lower = word.lower()
    if not simplemma.is_known(lower, "en") or len(word) <= 3:
        has_plural_s = len(word) > 2 and word.endswith("s") and not lower.endswith(("ss", "us", "is"))
        return lower[:-1] if has_plural_s and lower not in FUNCTION_WORDS else lower
    if lower.endswith(("s", "children")):
        return "axis" if lower == "axes" else simplemma.lemmatize(lower, "en").lower()
    return lower


def is_plural(word: str) -> bool:
    return singular(word) != word.lower()


def term_key(term: str) -> str:
    """The same for all the forms of a term. Finding ids are made of it, so it must not change."""
    return " ".join(map(singular, term.split()))


@lru_cache(maxsize=1 << 16)
def base_form(word: str) -> str:
    """The singular, or the infinitive of a verb form. Comparatives stay apart (later, late)."""
    lower = singular(word)
    if lower == "found":  # The dictionary takes it for the verb of founding.
        return "find"
    lemma = simplemma.lemmatize(lower, "en").lower() if lower.isalpha() else lower
    is_verb_form = lower.endswith(("ed", "ing", "en", "wn", "t"))
    return lemma if is_verb_form and not lower.endswith("est") and lemma[0] == lower[0] else lower


@lru_cache(maxsize=1 << 16)
def plain_word(word: str) -> str:
    """The singular in American spelling. Every placeholder is %."""
    if word[0] in "%{":
        return "%"
    return _BRITISH.sub(lambda letters: _AMERICAN[letters[0]], singular(_LATIN_PLURAL.sub("um", word.lower())))


def plain_words(text: str) -> list[str]:
    """Without articles and punctuation."""
    text = _SHORT_FORMS.sub(" not", text.replace("can't", "cannot"))
    return [plain for word in _WORDS.findall(text) if (plain := plain_word(word)) not in _EMPTY_WORDS]


@lru_cache(maxsize=1 << 16)
def root(word: str) -> str:
    """The same for a word's inflections and plain derivations (delete, deleting, deletion)."""
    return str(_SNOWBALL.stemWord(plain_word(word)))


@lru_cache(maxsize=1 << 15)
def roots(text: str) -> frozenset[str]:
    """Of the content words."""
    return frozenset(root(word) for word in re.split(NO_WORD, text.lower()) if is_content_word(word))


def is_content_word(word: str) -> bool:
    return len(word) > 1 and word not in FUNCTION_WORDS
