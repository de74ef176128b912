"""Analyses in the making. Each has a folder and a process of its own, so it outlives whoever started it."""

import json
import re
import shutil
import subprocess
import sys
import time
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import psutil

from termqa.analysis.settings import Settings
from termqa.corpus.options import ReadOptions
from termqa.models.downloads import remove_partial_downloads
from termqa.support.errors import WorkspaceError, WriteError
from termqa.support.leftovers import sweep, working_folder
from termqa.support.private import keep_private, make_private_file, make_private_folder
from termqa.support.whole_file import whole_file

FORMAT = 1
Upload = tuple[str, bytes]
"""A file's name as its sender gave it, and its content."""

_REQUEST, _PROCESS, _STATUS, _LOG, _COPIES = "request.json", "process.json", "status.json", "log.txt", "copies"
_ABANDONED_AFTER_SECONDS = 3600
_UNSAFE_IN_NAME = re.compile(r'[\x00-\x1f<>:"|?*]|^[. ]+|[. ]+$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I)
_NAME_BYTES = 200
_TRIES_AT_THE_END, _SECONDS_BETWEEN_TRIES = 50, 0.1


@dataclass(frozen=True)
class Request:
    """What to analyse: the `files` and any uploads, or else the segments of a `stored_analysis`."""

    name: str
    files: Sequence[str] = ()
    stored_analysis: str = ""
    options: ReadOptions = field(default_factory=ReadOptions)
    swap: bool = False
    glossary: str = ""
    """A file, for this analysis alone."""
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True)
class RunStatus:
    stages: dict[str, float] = field(default_factory=dict)
    """The share that is done of each stage so far, in order."""
    analysis: str = ""
    """The id of the result, once it is stored."""
    error: str = ""

    @property
    def ended(self) -> bool:
        return bool(self.analysis or self.error)


@dataclass(frozen=True)
class Run:
    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def request(self) -> Request:
        stored = self._read(_REQUEST) or {"name": "Analysis"}
        parts: dict[str, Any] = {
            "options": ReadOptions(**stored.get("options", {})),
            "settings": Settings(**stored.get("settings", {})),
            "files": tuple(stored.get("files", ())),
        }
        return Request(**stored | parts)

    @property
    def status(self) -> RunStatus:
        # In this order, a worker that ends between the two looks is not taken for dead.
        alive = self._worker() is not None
        status = RunStatus(**self._read(_STATUS))
        if alive or status.ended:
            return status
        self.remove_copies()
        return replace(
            status,
            error="The analysis stopped before it was done. The computer may have restarted or run out of memory. "
            "Start it again; the statistical aligner needs the least memory.",
        )

    @property
    def log(self) -> Path:
        return self.folder / _LOG

    def report(self, status: RunStatus) -> None:
        """Windows cannot replace a file while it is being read. Progress can be left out then, but not the end."""
        for _ in range(_TRIES_AT_THE_END - 1 if status.ended else 0):
            with suppress(WriteError):
                self._write(_STATUS, asdict(status))
                return
            time.sleep(_SECONDS_BETWEEN_TRIES)
        with nullcontext() if status.ended else suppress(WriteError):
            self._write(_STATUS, asdict(status))

    def remove_copies(self) -> None:
        shutil.rmtree(self.folder / _COPIES, ignore_errors=True)

    def discard(self) -> None:
        """Cancel the run if it is going, and forget it. An analysis that it has stored is kept."""
        if worker := self._worker():
            with suppress(psutil.Error):
                for process in [worker, *worker.children(recursive=True)]:
                    process.kill()
                worker.wait(timeout=5)
            remove_partial_downloads(self.request.settings.encoder)
        shutil.rmtree(self.folder, ignore_errors=True)

    def launch(self, request: Request, workspace_folder: Path) -> None:
        self._write(_REQUEST, asdict(request))
        # The module lies in a package that the current folder must not shadow, hence -P.
        command = [sys.executable, "-P", "-m", "termqa.workspace.worker", str(workspace_folder), str(self.folder)]
        with make_private_file(self.log).open("wb") as log:
            worker = psutil.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # Each is one platform's way to keep the server's Ctrl+C from the worker.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        self._write(_PROCESS, {"pid": worker.pid})

    def _worker(self) -> psutil.Process | None:
        with suppress(psutil.Error, KeyError):
            process = psutil.Process(self._read(_PROCESS)["pid"])
            # After a restart, the number may belong to another program.
            if any(argument.endswith(self.id) for argument in process.cmdline()):
                return process
        return None

    def _read(self, name: str) -> dict[str, Any]:
        try:
            stored: dict[str, Any] = json.loads((self.folder / name).read_bytes())
        except (OSError, ValueError):
            return {}
        return stored if stored.pop("format", None) == FORMAT else {}

    def _write(self, name: str, content: dict[str, Any]) -> None:
        with whole_file(self.folder / name, private=True) as draft:
            draft.write_text(json.dumps({"format": FORMAT, **content}), encoding="utf-8")


class Runs:
    def __init__(self, workspace_folder: Path) -> None:
        self._workspace_folder = workspace_folder
        self._folder = workspace_folder / "runs"
        keep_private(self._folder)
        sweep(self._folder)
        self.remove_dead_copies()

    def start(self, request: Request, uploads: Sequence[Upload] = (), glossary: Upload | None = None) -> Run:
        """A request that is under way already, as after a second press, is not started again."""
        request = replace(request, files=tuple(request.files))
        if not uploads and (same := [run for run in self.all() if run.request == request and not run.status.ended]):
            return same[0]
        run = Run(self._folder / f"{time.time_ns()}-{uuid.uuid4().hex[:8]}")
        try:
            make_private_folder(self._folder)
            make_private_folder(run.folder)
            if glossary:
                request = replace(request, glossary=str(_save([glossary], run.folder / _COPIES / "glossary")[0]))
            copies = _save(uploads, run.folder / _COPIES)
            run.launch(replace(request, files=[*request.files, *map(str, copies)]), self._workspace_folder)
        except (OSError, WriteError) as error:
            run.discard()
            raise WorkspaceError(f"The analysis could not be started in {self._folder}: {error}") from error
        return run

    def remove_dead_copies(self) -> None:
        """A worker that was killed leaves the uploads that it had not read yet."""
        for run in self.all():
            if (run.folder / _COPIES).exists() and run.status.ended:
                run.remove_copies()

    def all(self) -> list[Run]:
        """The runs that have not been discarded, the oldest first."""
        for folder in self._folder.glob("*"):
            with suppress(OSError):
                if not (folder / _PROCESS).exists() and time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    shutil.rmtree(folder)
        return [Run(path.parent) for path in sorted(self._folder.glob(f"*/{_PROCESS}"))]

    @contextmanager
    def on_disk(self, uploads: Sequence[Upload]) -> Iterator[list[Path]]:
        """Copies of uploads that last until the block ends, for a preview."""
        with working_folder(make_private_folder(self._folder)) as scratch:
            yield _save(uploads, scratch)


def _save(uploads: Sequence[Upload], folder: Path) -> list[Path]:
    """Readers go by names, so a copy keeps what is harmless of its own. The folder is always ours."""
    paths: list[Path] = []
    uses: Counter[str] = Counter()
    for given, content in uploads:
        last_part = re.split(r"[/\\]", given)[-1].encode(errors="replace")[-_NAME_BYTES:].decode(errors="ignore")
        name = _UNSAFE_IN_NAME.sub("_", last_part) or "_"
        uses[name.casefold()] += 1
        paths.append(folder / f"upload {uses[name.casefold()]}" / name)
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        make_private_file(paths[-1]).write_bytes(content)
    return paths
