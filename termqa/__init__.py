"""Terminology consistency checks for translation memories. docs/api.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from termqa.corpus import ReadOptions as ReadOptions
    from termqa.corpus import read_corpus as read_corpus
    from termqa.errors import TermqaError as TermqaError
    from termqa.export.corrections import write_corrections as write_corrections
    from termqa.export.glossary import write_glossary as write_glossary
    from termqa.export.report import write_report as write_report
    from termqa.export.tables import write_tables as write_tables
    from termqa.export.training_data import write_training_data as write_training_data
    from termqa.pipeline import analyze as analyze
    from termqa.results import Results as Results
    from termqa.review.comparison import compare as compare
    from termqa.review.decision_file import read_decisions as read_decisions
    from termqa.review.decision_file import write_decisions as write_decisions
    from termqa.review.decisions import Decision as Decision
    from termqa.review.findings import KINDS as KINDS
    from termqa.review.glossary.entries import Glossary as Glossary
    from termqa.review.glossary.proposal import proposed_glossary as proposed_glossary
    from termqa.review.glossary.reading import read_glossary as read_glossary
    from termqa.review.lookup import look_up as look_up
    from termqa.settings import Settings as Settings
    from termqa.workspace import Workspace as Workspace

# Loaded when first used, so that the command line starts at once.
_HOMES = {
    "Decision": "review.decisions",
    "Glossary": "review.glossary.entries",
    "KINDS": "review.findings",
    "ReadOptions": "corpus",
    "Results": "results",
    "Settings": "settings",
    "TermqaError": "errors",
    "Workspace": "workspace",
    "analyze": "pipeline",
    "compare": "review.comparison",
    "look_up": "review.lookup",
    "proposed_glossary": "review.glossary.proposal",
    "read_corpus": "corpus",
    "read_decisions": "review.decision_file",
    "read_glossary": "review.glossary.reading",
    "write_corrections": "export.corrections",
    "write_decisions": "review.decision_file",
    "write_glossary": "export.glossary",
    "write_report": "export.report",
    "write_tables": "export.tables",
    "write_training_data": "export.training_data",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'termqa' has no attribute {name!r}")
    return getattr(import_module(f"termqa.{_HOMES[name]}"), name)
