"""English terms and their occurrences: the compound nouns of the paper's section 2, and words."""

from termqa.terms.every_kind import find_terms

__all__ = ["find_terms"]
