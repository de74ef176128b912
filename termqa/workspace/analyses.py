"""Stored analyses: a folder each, which appears whole or not at all."""

import hashlib
import json
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd

from termqa.analysis.record import TABLES, Analysis, Summary, no_rivals
from termqa.analysis.settings import Settings
from termqa.corpus.language_tags import tag_of
from termqa.corpus.records import with_every_column
from termqa.corpus.sides import language_pair
from termqa.support.errors import WorkspaceError, WriteError
from termqa.support.leftovers import sweep, working_folder
from termqa.support.parquet_file import DAMAGE, read_parquet, write_parquet
from termqa.support.private import keep_private, make_private_folder
from termqa.support.scratch import Scratch
from termqa.support.whole_file import drafts, make_folder
from termqa.workspace.given import NOTHING_GIVEN, Given

FORMAT = 3
_SUMMARY, _GIVEN = "summary.json", "given.json"
_ID = re.compile(r"[0-9a-f]{12}")


class AnalysisStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        keep_private(folder)
        sweep(folder, ".*")

    def require_writable(self) -> None:
        """To fail before the work, not after it."""
        try:
            with working_folder(make_private_folder(self._folder)):
                pass
        except OSError as error:
            raise WorkspaceError(
                f"The workspace {self._folder.parent} cannot be written to: {error.strerror}. "
                "Name another with --workspace or TERMQA_WORKSPACE."
            ) from error

    def save(self, analysis: Analysis, given: Given = NOTHING_GIVEN) -> str:
        """Store an analysis, and return its id."""
        analysis_id = uuid.uuid4().hex[:12]
        try:
            with drafts(make_private_folder(self._folder), private=True) as outer:
                draft = make_folder(outer / analysis_id)
                for name in TABLES:
                    write_parquet(getattr(analysis, name), draft / f"{name}.parquet", index=False)
                (draft / _GIVEN).write_text(json.dumps(given.as_json()), encoding="utf-8")
                # Parquet's own checksums cover its pages, but not the headers and the footer that describe them.
                checksums = {file.name: _checksum(file) for file in sorted(draft.iterdir())}
                summary = {"format": FORMAT, **asdict(analysis.summary), "checksums": checksums}
                (draft / _SUMMARY).write_text(json.dumps(summary, indent=1), encoding="utf-8")
        except (OSError, WriteError) as error:
            raise WorkspaceError(f"The analysis could not be stored. {error}") from error
        return analysis_id

    def summaries(self) -> dict[str, Summary]:
        """The analyses that can be opened, by id, the newest first."""
        found = {id_: entry for id_, entry in self._entries().items() if isinstance(entry, Summary)}
        return dict(sorted(found.items(), key=lambda item: item[1].created, reverse=True))

    def newest(self) -> str | None:
        """It may be one that cannot be opened. An older one must not pass for it."""
        return next(iter(self._by_age()), None)

    def previous(self, analysis_id: str) -> str | None:
        """The latest analysis that is older than this one, and is or may be of the same language pair."""
        own, summaries = self.summary(analysis_id), self.summaries()
        older = self._by_age()[self._by_age().index(analysis_id) + 1 :]
        same = (id_ for id_ in older if id_ not in summaries or summaries[id_].language_pair == own.language_pair)
        return next(same, None)

    def problems(self) -> dict[str, str]:
        """Why each of the others cannot be opened."""
        return {id_: entry for id_, entry in self._entries().items() if isinstance(entry, str)}

    def summary(self, analysis_id: str) -> Summary:
        stored = self._record(analysis_id)
        with _damage_as_error(self._path(analysis_id) / _SUMMARY):
            fields = {name: value for name, value in stored.items() if name not in ("format", "checksums")}
            # Format 1 spelled some languages otherwise.
            fields["target_lang"] = tag_of(stored["target_lang"]) or stored["target_lang"]
            fields["language_pair"] = language_pair(stored["source_lang"], fields["target_lang"])
            return Summary(**{**fields, "settings": Settings(**stored["settings"])})

    def table(self, analysis_id: str, name: str) -> pd.DataFrame:
        if name == "rivals" and self._record(analysis_id)["format"] < 3:
            return no_rivals()
        with self._verified(analysis_id, f"{name}.parquet") as path:
            return read_parquet(path)

    def given(self, analysis_id: str) -> Given:
        if self._record(analysis_id)["format"] == 1:
            return NOTHING_GIVEN
        with self._verified(analysis_id, _GIVEN) as path:
            return Given.of_json(json.loads(path.read_bytes()))

    def load(self, analysis_id: str) -> Analysis:
        tables = {name: self.table(analysis_id, name) for name in TABLES}
        return Analysis(self.summary(analysis_id), **tables | {"segments": with_every_column(tables["segments"])})

    def scratch(self, analysis_id: str) -> Scratch:
        """It is deleted with the analysis."""
        return Scratch(self._folder / analysis_id / "scratch")

    def delete(self, analysis_id: str) -> None:
        """Delete an analysis. Decisions are kept."""
        path = self._path(analysis_id)
        with working_folder(self._folder) as scratch:
            path.rename(scratch / analysis_id)
        sweep(self._folder, ".*")

    def _record(self, analysis_id: str) -> dict[str, Any]:
        path = self._path(analysis_id) / _SUMMARY
        with _damage_as_error(path):
            stored: dict[str, Any] = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise WorkspaceError(f"Analysis {analysis_id} was stored by a newer termqa. Upgrade to open it.")
            return stored

    @contextmanager
    def _verified(self, analysis_id: str, name: str) -> Iterator[Path]:
        path, stored = self._path(analysis_id) / name, self._record(analysis_id)
        with _damage_as_error(path):
            if stored["format"] > 1 and stored["checksums"][name] != _checksum(path):
                raise ValueError("its checksum is wrong")
            yield path

    def _by_age(self) -> list[str]:
        """Every id, the newest first. Where the summary cannot be read, the time of the files stands in."""

        def made(analysis_id: str) -> float:
            folder = self._folder / analysis_id
            try:
                return datetime.fromisoformat(json.loads((folder / _SUMMARY).read_bytes())["created"]).timestamp()
            except (OSError, ValueError, KeyError, TypeError):
                return min(each.stat().st_mtime for each in (folder, *folder.iterdir()))

        return sorted(self._entries(), key=made, reverse=True)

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


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _damage_as_error(path: Path) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise WorkspaceError(
            f"{path} is damaged ({error}). Remove this analysis with `termqa delete {path.parent.name}` "
            "and run it again; decisions are kept."
        ) from error
