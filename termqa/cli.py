"""The command line."""

import argparse
import os
import sys
from collections.abc import Sequence

from termqa.commands import read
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
    parser = argparse.ArgumentParser(prog="termqa")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    reading = commands.add_parser("read", help="print the segments of files as CSV")
    read.add_reading_arguments(reading)
    reading.set_defaults(run=read.run)
    return parser
