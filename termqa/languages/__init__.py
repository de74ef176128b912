"""Per language: its words, its function words, and which phrases are forms of one translation."""

from functools import cache
from importlib import import_module

from termqa.languages.base import Difference, Language, WordKind
from termqa.languages.fallback import fallback_language

__all__ = ["Difference", "Language", "WordKind", "get_language"]

# Each module defines a constant of its own name, and loads only when it is needed.
_MODULES = {
    "cs": "czech",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "ja": "japanese",
    "ko": "korean",
    "nl": "dutch",
    "pl": "polish",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
    "tr": "turkish",
    "uk": "ukrainian",
    "yue": "chinese",
    "zh": "chinese",
}


@cache
def get_language(tag: str) -> Language:
    """The rules for a tag such as `pt-BR`. Raises `InputError` where the words cannot be told apart."""
    code = tag.replace("_", "-").partition("-")[0].lower()
    if module := _MODULES.get(code):
        language: Language = getattr(import_module(f"termqa.languages.{module}"), module.upper())
        return language
    return fallback_language(code)
