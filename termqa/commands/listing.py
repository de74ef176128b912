"""`termqa list`: the stored analyses."""

import argparse
import sys

from termqa.commands.stored import open_workspace
from termqa.commands.terminal import counted, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The newest comes first, and each line opens with the id."


def run(args: argparse.Namespace) -> int:
    store = open_workspace(args).analyses
    for analysis_id, each in store.summaries().items():
        size = counted(each.segments, "segment")
        say(f"{analysis_id}  {each.created[:16]}Z  {each.language_pair}  {size}  {each.name}")
    for problem in store.problems().values():
        say(problem, to=sys.stderr)
    return 0
