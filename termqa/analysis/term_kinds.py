"""The kinds of term."""

from enum import StrEnum


class TermKind(StrEnum):
    """All but the compound nouns are called words, and are compared by their roots and within a meaning."""

    COMPOUND = "compound noun"
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    PHRASAL_VERB = "phrasal verb"
    ADJECTIVE_NOUN = "adjective and noun"
