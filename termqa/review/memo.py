"""Keeps what is worked out from an analysis for as long as the analysis lives."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from hashlib import blake2b
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar, cast
from weakref import WeakKeyDictionary

import pandas as pd

from termqa.errors import TermqaError
from termqa.export.whole_file import whole_file

if TYPE_CHECKING:
    from termqa.analysis import Analysis

Function = TypeVar("Function", bound=Callable[..., Any])


def remembered(function: Function) -> Function:
    """For each first argument, keep the result of the latest call. Callers must not change it.

    A thread that asks while another is at work waits for it, and does not do the work again.
    """
    working: WeakKeyDictionary[Any, RLock] = WeakKeyDictionary()
    latest: WeakKeyDictionary[Any, tuple[tuple[Any, ...], Any]] = WeakKeyDictionary()

    @wraps(function)
    def recall(owner: Any, *arguments: Any) -> Any:
        with working.setdefault(owner, RLock()):
            known = latest.get(owner)
            if known is None or known[0] != arguments:
                known = latest[owner] = arguments, function(owner, *arguments)
        return known[1]

    return cast(Function, recall)


def kept_table(
    analysis: "Analysis", name: str, work_out: Callable[[], pd.DataFrame], inputs: object = None
) -> pd.DataFrame:
    """A table that other processes need not work out again. A folder that cannot be used only costs time."""
    if analysis.scratch is None:
        return work_out()
    digest = blake2b(_code_digest() + json.dumps(inputs).encode(), digest_size=8).hexdigest()
    path = analysis.scratch / f"{name}-{digest}.parquet"
    with suppress(OSError, ValueError):
        return pd.read_parquet(path)
    table = work_out()
    with suppress(OSError, TermqaError):
        analysis.scratch.mkdir(exist_ok=True)
        # The one before is kept as well, so that an undo need not wait.
        for outdated in sorted(analysis.scratch.glob(f"{name}-*"), key=lambda file: file.stat().st_mtime)[:-1]:
            outdated.unlink()
        with whole_file(path) as draft:
            table.to_parquet(draft)
    return table


@cache
def _code_digest() -> bytes:
    """The rules can change while the version number stays, as in an installation from git."""
    return blake2b(b"".join(file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py")))).digest()
