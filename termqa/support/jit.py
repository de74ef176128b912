"""Compiled loops."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first use, keep the result on disk, and let threads run it side by side."""
    return cast(Function, numba.njit(cache=True, nogil=True, fastmath=True)(function))
