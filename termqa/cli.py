"""The command line."""

import argparse
import os
import sys
from collections.abc import Sequence

from termqa.commands import analyze, read, ui
from termqa.errors import TermqaError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        return int(args.run(args))
    except BrokenPipeError:
        # The reader of a pipe has left, and Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (TermqaError, OSError) as error:
        print(f"termqa: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="termqa",
        description="Find inconsistently translated terms. With no command, opens the dashboard.",
    )
    _add_workspace(parser, default=None)
    ui.add_arguments(parser)
    parser.set_defaults(run=ui.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, text, add_arguments, run in [
        ("ui", "open the dashboard", ui.add_arguments, ui.run),
        ("read", "print the segments of files as CSV", read.add_reading_arguments, read.run),
        ("analyze", "analyse files and store the result", analyze.add_arguments, analyze.run),
    ]:
        command = commands.add_parser(name, help=text, description=text.capitalize() + ".")
        add_arguments(command)
        _add_workspace(command, default=argparse.SUPPRESS)
        command.set_defaults(run=run)
    return parser


def _add_workspace(parser: argparse.ArgumentParser, default: str | None) -> None:
    text = "the folder for analyses and decisions (default: TERMQA_WORKSPACE, else your data folder)"
    parser.add_argument("--workspace", metavar="DIR", default=default, help=text)
