"""Languages that have no file of their own."""

import Stemmer
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from termqa.languages.base import Language
from termqa.languages.inflected import InflectedLanguage
from termqa.support.errors import InputError

_WITHOUT_SPACES = {
    "bo": "Tibetan",
    "dz": "Dzongkha",
    "km": "Khmer",
    "lo": "Lao",
    "my": "Burmese",
    "th": "Thai",
}
_STEMMERS = {"bs": "sr", "hr": "sr", "nb": "no", "nn": "no"}
_DICTIONARIES = {"bs": "hbs", "fil": "tl", "hr": "hbs", "no": "nb", "sr": "hbs"}
_LINKING_LETTERS = {
    "af": ("", "s", "e"),
    "da": ("", "s", "e"),
    "et": ("",),
    "fi": ("", "n"),
    "hu": ("",),
    "is": ("", "s", "a", "ar"),
    "lb": ("", "s", "en"),
    "nb": ("", "s", "e"),
    "nn": ("", "s", "e"),
    "no": ("", "s", "e"),
}


def fallback_language(code: str) -> Language:
    """A language with whatever stemmer and dictionary exist for it, and no function words."""
    if name := _WITHOUT_SPACES.get(code):
        raise InputError(
            f"{name} ({code}) cannot be analysed: it is written without spaces between words, "
            "and termqa has no word segmenter for it."
        )
    stemmer, dictionary = _STEMMERS.get(code, code), _DICTIONARIES.get(code, code)
    return InflectedLanguage(
        code,
        stemmer=stemmer if _has_stemmer(stemmer) else None,
        dictionary=dictionary if dictionary in SUPPORTED_LANGUAGES else None,
        linking_letters=_LINKING_LETTERS.get(code, ()),
    )


def _has_stemmer(code: str) -> bool:
    try:
        Stemmer.Stemmer(code)
    except (KeyError, UnicodeError):
        return False
    return True
