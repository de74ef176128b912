"""Keeps what is worked out from an object for as long as the object lives."""

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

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
