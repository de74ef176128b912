"""What the user can say about how files are read."""

from dataclasses import dataclass

PRODUCT_FROM_FILE = "file"
PRODUCT_FROM_FOLDER = "folder"
COLUMN_PREFIX = "column:"
"""Selects a column or property that is itself called "file" or "folder"."""


@dataclass(frozen=True)
class ReadOptions:
    """Each field is also a command-line option. None leaves the matter to the files."""

    source_lang: str | None = None
    target_lang: str | None = None
    source_column: str | None = None
    """A header, or a position from 1."""
    target_column: str | None = None
    product: str | None = None
    """The name of a column or property, "file" or "folder"."""
    encoding: str | None = None
    delimiter: str | None = None
    """One character, or "tab"."""
    unfinished: bool = False
    """Whether to take fuzzy, stale and rejected translations too."""
    as_is: bool = False
    """Whether to take text that does not look like the translation that it is said to be."""
