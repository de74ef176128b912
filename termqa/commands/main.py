"""The command line."""

import argparse
import io
import sys
from collections.abc import Sequence
from typing import Any

from termqa import TermqaError, collect_garbage_less_often
from termqa.commands import (
    analyze,
    check,
    compare,
    decide,
    decisions,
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A log's encoding may lack the target language's letters.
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
