"""`termqa findings`: the worklist of a stored analysis."""

import argparse

from termqa.commands.stored import (
    add_analysis_argument,
    finding_line,
    note_conflicts,
    note_unknown_products,
    open_review,
    rows,
)
from termqa.commands.terminal import counted, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("filters", "Each of the first three can be repeated.")
    group.add_argument("--kind", action="append", default=[], help="such as within-product or glossary")
    group.add_argument("--product", action="append", default=[])
    group.add_argument("--status", action="append", help="open (the default), doubtful, to-fix, accepted or dismissed")
    group.add_argument("--search", default="", metavar="TEXT", help="in terms and translations")
    parser.add_argument("--limit", type=int, default=30, metavar="N", help="findings to show (%(default)s)")
    add_analysis_argument(parser)


def run(args: argparse.Namespace) -> int:
    review = open_review(args)
    note_unknown_products(review, args.product)
    note_conflicts(review.results.conflicts)
    worklist = review.results.worklist
    findings = worklist.select(args.kind, args.product, args.status or ["open"], args.search)
    shown = rows(worklist.describe(findings.head(max(args.limit, 0))))
    say(*map(finding_line, shown), f"Showing {len(shown):,} of {counted(len(findings), 'finding')}.")
    return 0
