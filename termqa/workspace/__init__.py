"""The folder that keeps analyses (Parquet), and decisions and classifiers (SQLite)."""

from termqa.workspace.folder import Workspace
from termqa.workspace.review import Review

__all__ = ["Review", "Workspace"]
