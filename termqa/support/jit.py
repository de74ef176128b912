"""Compiled loops."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function) -> Function:
    """Compile on first use, keep the result on disk, and let threads run it side by side."""
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, fastmath=True)(function))
    except RuntimeError:  # There is no folder to keep it in, as in a container with no writable home.
        return cast(Function, numba.njit(nogil=True, fastmath=True)(function))
