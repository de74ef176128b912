"""Printing. Text from a file must not reach the terminal as an escape sequence or as a line of its own."""

import math
import os
import re
import sys
from typing import TextIO

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def say(*lines: str, to: TextIO | None = None) -> None:
    """A reader that has left the pipe does not change the exit status."""
    try:
        print("\n".join(_CONTROLS.sub(" ", line) for line in lines), file=to, flush=True)
    except BrokenPipeError:
        close_broken_pipe(to or sys.stdout)


def close_broken_pipe(stream: TextIO) -> None:
    """Python would otherwise complain when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def score(index: float) -> str:
    return "none" if math.isnan(index) else f"{index:.1f}"


def shortened(text: str, length: int = 160) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
