"""`termqa compare`: what changed between two analyses."""

import argparse
from pathlib import Path

import termqa
from termqa import InputError
from termqa.commands.stored import finding_line, open_workspace, rows
from termqa.commands.terminal import say, score

_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", nargs="?", metavar="BEFORE", help="an analysis id (default: the one before AFTER)")
    parser.add_argument("after", nargs="?", metavar="AFTER", help="an analysis id (default: the newest)")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write every change to this folder, as CSV")


def run(args: argparse.Namespace) -> int:
    workspace = open_workspace(args)
    after = workspace.open(args.after)
    before_id = args.before or workspace.analyses.previous(after.id)
    if before_id is None:
        raise InputError(f"There is no earlier analysis of {after.analysis.summary.language_pair} to compare with.")
    before = workspace.open(before_id)
    changes = termqa.compare(before.results, after.results)
    if args.out:
        termqa.write_comparison(changes, args.out)
    for when, review in (("Before", before), ("After", after)):
        say(f"{when}: {review.analysis.summary.name} ({review.id}), index {score(review.results.index)}")
    for change in termqa.Change:
        shown = [] if change == termqa.Change.STILL_OPEN else rows(changes.describe(changes.of(change).head(_SHOWN)))
        say("", f"{change.capitalize()}: {len(changes.of(change)):,}", *(f"  {finding_line(each)}" for each in shown))
    moved = changes.products.dropna(subset=["before", "after"], how="all")
    moved = moved[~(moved["change"].abs() < 0.05)]
    say("", f"Products whose index moved: {len(moved):,}")
    for product in rows(moved):
        say(f"  {product['product']}: {score(product['before'])} → {score(product['after'])}")
    return 0
