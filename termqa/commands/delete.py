"""`termqa delete`: removes stored analyses, and with them their segments. Decisions are kept."""

import argparse

from termqa import InputError
from termqa.commands.stored import open_workspace
from termqa.commands.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ids", nargs="*", metavar="ID", help="as `termqa list` shows it")
    parser.add_argument("--all", action="store_true", help="every analysis of the workspace")


def run(args: argparse.Namespace) -> int:
    if args.all == bool(args.ids):
        raise InputError("Name the analyses to delete, or give --all.")
    store = open_workspace(args).analyses
    stored = [*store.summaries(), *store.problems()]
    if unknown := [each for each in args.ids if each not in stored]:
        raise InputError(f"There is no analysis {unknown[0]!r}, so nothing was deleted. `termqa list` shows the ids.")
    for analysis_id in dict.fromkeys(args.ids or stored):
        store.delete(analysis_id)
        say(f"Deleted {analysis_id}.")
    return 0
