"""Per language: its words, its function words, and which phrases are forms of one translation."""

from functools import cache
from importlib import import_module

from termqa.languages.base import Kind, Language

__all__ = ["Kind", "Language", "get_language"]

# Each module defines a constant of its own name, and loads only when it is needed.
_MODULES = {
    "de": "german",
    "en": "english",
    "ja": "japanese",
    "ru": "russian",
}


@cache
def get_language(tag: str) -> Language:
    """The rules for a language tag such as `pt-BR`."""
    code = tag.partition("-")[0].lower()
    if module := _MODULES.get(code):
        language: Language = getattr(import_module(f"termqa.languages.{module}"), module.upper())
        return language
    return Language(code)
