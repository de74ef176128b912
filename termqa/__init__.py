"""Terminology consistency checks for translation memories. docs/api.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from termqa.corpus import ReadOptions as ReadOptions
    from termqa.corpus import read_corpus as read_corpus
    from termqa.errors import TermqaError as TermqaError
    from termqa.pipeline import analyze as analyze
    from termqa.results import Results as Results
    from termqa.settings import Settings as Settings
    from termqa.workspace import Workspace as Workspace

# Loaded when first used, so that the command line starts at once.
_HOMES = {
    "ReadOptions": "corpus",
    "Results": "results",
    "Settings": "settings",
    "TermqaError": "errors",
    "Workspace": "workspace",
    "analyze": "pipeline",
    "read_corpus": "corpus",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'termqa' has no attribute {name!r}")
    return getattr(import_module(f"termqa.{_HOMES[name]}"), name)
