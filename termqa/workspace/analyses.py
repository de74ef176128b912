"""Stored analyses: a folder each, which appears whole or not at all."""

import json
import re
import shutil
import tempfile
import time
import uuid
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pandas as pd

from termqa.analysis.record import TABLES, Analysis, Summary
from termqa.analysis.settings import Settings
from termqa.support.errors import WorkspaceError, WriteError
from termqa.support.scratch import Scratch
from termqa.support.whole_file import drafts, make_folder

FORMAT = 1
_SUMMARY = "summary.json"
_ID = re.compile(r"[0-9a-f]{12}")
_ABANDONED_AFTER_SECONDS = 24 * 3600


class AnalysisStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def save(self, analysis: Analysis) -> str:
        """Store an analysis, and return its id."""
        analysis_id = uuid.uuid4().hex[:12]
        try:
            self._folder.mkdir(exist_ok=True)
            self._sweep()
            with drafts(self._folder) as outer:
                draft = make_folder(outer / analysis_id)
                for name in TABLES:
                    getattr(analysis, name).to_parquet(draft / f"{name}.parquet", index=False)
                summary = {"format": FORMAT, **asdict(analysis.summary)}
                (draft / _SUMMARY).write_text(json.dumps(summary, indent=1), encoding="utf-8")
        except (OSError, WriteError) as error:
            raise WorkspaceError(f"The analysis could not be stored. {error}") from error
        return analysis_id

    def summaries(self) -> dict[str, Summary]:
        """The analyses that can be opened, by id, the newest first."""
        found = {id_: entry for id_, entry in self._entries().items() if isinstance(entry, Summary)}
        return dict(sorted(found.items(), key=lambda item: item[1].created, reverse=True))

    def previous(self, analysis_id: str) -> str | None:
        """The latest analysis of the same language pair that is older than this one."""
        own = self.summary(analysis_id)
        older = ((id_, each) for id_, each in self.summaries().items() if each.created < own.created)
        return next((id_ for id_, each in older if each.language_pair == own.language_pair), None)

    def problems(self) -> dict[str, str]:
        """Why each of the others cannot."""
        return {id_: entry for id_, entry in self._entries().items() if isinstance(entry, str)}

    def summary(self, analysis_id: str) -> Summary:
        path = self._path(analysis_id) / _SUMMARY
        try:
            stored = json.loads(path.read_bytes())
            if stored.pop("format") > FORMAT:
                raise WorkspaceError(f"Analysis {analysis_id} was stored by a newer termqa. Upgrade to open it.")
            return Summary(**{**stored, "settings": Settings(**stored["settings"])})
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise _damaged(path, error) from error

    def table(self, analysis_id: str, name: str) -> pd.DataFrame:
        path = self._path(analysis_id) / f"{name}.parquet"
        try:
            return pd.read_parquet(path)
        except (OSError, ValueError) as error:
            raise _damaged(path, error) from error

    def load(self, analysis_id: str) -> Analysis:
        return Analysis(self.summary(analysis_id), **{name: self.table(analysis_id, name) for name in TABLES})

    def scratch(self, analysis_id: str) -> Scratch:
        """It is deleted with the analysis."""
        return Scratch(self._folder / analysis_id / "scratch")

    def delete(self, analysis_id: str) -> None:
        """Delete an analysis. Decisions are kept."""
        with tempfile.TemporaryDirectory(prefix=".", dir=self._folder) as scratch:
            self._path(analysis_id).rename(Path(scratch, analysis_id))

    def _path(self, analysis_id: str) -> Path:
        if not _ID.fullmatch(analysis_id) or not (self._folder / analysis_id).is_dir():
            raise WorkspaceError(f"There is no analysis {analysis_id!r} in {self._folder.parent}.")
        return self._folder / analysis_id

    def _entries(self) -> dict[str, Summary | str]:
        entries: dict[str, Summary | str] = {}
        for analysis_id in filter(_ID.fullmatch, (path.name for path in self._folder.glob("*"))):
            try:
                entries[analysis_id] = self.summary(analysis_id)
            except WorkspaceError as error:
                entries[analysis_id] = str(error)
        return entries

    def _sweep(self) -> None:
        """Remove the drafts of runs that were killed."""
        for draft in self._folder.glob(".*"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(draft)


def _damaged(path: Path, error: Exception) -> WorkspaceError:
    return WorkspaceError(f"{path} is damaged ({error}). Delete this analysis and run it again; decisions are kept.")
