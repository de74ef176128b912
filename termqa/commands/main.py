"""The command line."""

import argparse
import io
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from termqa import TermqaError, collect_garbage_less_often
from termqa.commands import (
    analyze,
    check,
    compare,
    decide,
    decisions,
    delete,
    export,
    findings,
    glossary,
    listing,
    lookup,
    read,
    ui,
)
from termqa.commands.terminal import close_broken_pipe, say

BAD_INPUT = 2
INTERRUPTED = 130
_COMMANDS = {
    "ui": (ui, "open the dashboard"),
    "read": (read, "print the segments of files as CSV"),
    "analyze": (analyze, "analyse files and store the result"),
    "check": (check, "analyse files, and fail on new findings or a low index"),
    "list": (listing, "list the stored analyses"),
    "delete": (delete, "delete stored analyses"),
    "findings": (findings, "print the worklist"),
    "decide": (decide, "save a decision"),
    "lookup": (lookup, "look up a term or a phrase"),
    "compare": (compare, "compare two analyses"),
    "export": (export, "write corrections, a report, a glossary, training data or tables"),
    "decisions": (decisions, "import, export, list or undo decisions"),
    "glossary": (glossary, "import, export or clear a glossary"),
}


class _Parser(argparse.ArgumentParser):
    """Takes --workspace before or after any command."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        text = "the folder for analyses and decisions (default: TERMQA_WORKSPACE, else your data folder)"
        self.add_argument("--workspace", metavar="DIR", default=argparse.SUPPRESS, help=text)


def main(arguments: Sequence[str] | None = None) -> int:
    collect_garbage_less_often()
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a redirected log in a code page that lacks the target language's letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    args = _parser().parse_args(arguments, argparse.Namespace(workspace=None))
    try:
        return int(args.run(args))
    except BrokenPipeError:
        close_broken_pipe(sys.stdout)
        return 0 if args.run is read.run else BAD_INPUT  # A check that was cut off has not passed.
    except (TermqaError, OSError) as error:
        say(*f"termqa: {error}".split("\n"), to=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:  # noqa: BLE001 - Python would exit with 1, which means that a check has failed.
        traceback.print_exc()
        say(f"termqa: something went wrong that should not have ({error!r}).", to=sys.stderr)
        return BAD_INPUT


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="termqa", description="Find inconsistently translated terms. With no command, opens the dashboard."
    )
    ui.add_arguments(parser)
    parser.set_defaults(run=ui.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module, text) in _COMMANDS.items():
        command = commands.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser
