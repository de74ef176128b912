"""Keeps what is worked out from an analysis for as long as the analysis lives."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

import pandas as pd

from termqa.errors import TermqaError
from termqa.export.whole_file import whole_file

Function = TypeVar("Function", bound=Callable[..., Any])


def remembered(function: Function) -> Function:
    """For each first argument, keep the result of the latest call. Callers must not change it."""
    latest: WeakKeyDictionary[Any, tuple[tuple[Any, ...], Any]] = WeakKeyDictionary()

    @wraps(function)
    def recall(owner: Any, *arguments: Any) -> Any:
        known = latest.get(owner)
        if known is None or known[0] != arguments:
            known = latest[owner] = arguments, function(owner, *arguments)
        return known[1]

    return cast(Function, recall)


def kept_table(folder: Path | None, name: str, inputs: object, work_out: Callable[[], pd.DataFrame]) -> pd.DataFrame:
    """A table that other processes need not work out again. A folder that cannot be used only costs time."""
    if folder is None:
        return work_out()
    digest = blake2b(json.dumps([version("termqa"), inputs]).encode(), digest_size=8).hexdigest()
    path = folder / f"{name}-{digest}.parquet"
    with suppress(OSError, ValueError):
        return pd.read_parquet(path)
    table = work_out()
    with suppress(OSError, TermqaError):
        folder.mkdir(exist_ok=True)
        for outdated in folder.glob(f"{name}-*"):
            outdated.unlink()
        with whole_file(path) as draft:
            table.to_parquet(draft)
    return table
