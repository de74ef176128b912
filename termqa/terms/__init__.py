"""English compound nouns and their occurrences (the paper's section 2)."""

from termqa.terms.compound_nouns import find_terms

__all__ = ["find_terms"]
