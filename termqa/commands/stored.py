"""Options and output that the commands on stored analyses share."""

import argparse
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import termqa
from termqa.commands.terminal import say, shortened

if TYPE_CHECKING:
    import pandas as pd


def add_analysis_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--analysis", metavar="ID", help="as `termqa list` shows it (default: the newest)")


def open_workspace(args: argparse.Namespace) -> "termqa.Workspace":
    return termqa.Workspace(args.workspace)


def open_review(args: argparse.Namespace) -> "termqa.Review":
    return open_workspace(args).open(args.analysis)


def note_unknown_products(review: "termqa.Review", products: Iterable[str]) -> None:
    """Not an error, since another analysis may have the product."""
    known = {name.casefold(): name for name in review.analysis.product.unique()}
    for product in sorted(set(products) - {"", *known.values()}):
        hint = f" It has “{known[product.casefold()]}”." if product.casefold() in known else ""
        say(f"This analysis has no product “{product}”.{hint}", to=sys.stderr)


def note_conflicts(conflicts: Iterable[object]) -> None:
    for conflict in conflicts:
        say(f"Conflict: {conflict}", to=sys.stderr)


def saved(step: int | None) -> str:
    return "Nothing changed." if step is None else f"Saved as step {step}."


def rows(table: "pd.DataFrame") -> list[dict[Any, Any]]:
    return table.to_dict("records")


def finding_line(finding: dict[str, Any]) -> str:
    """For a row of `Worklist.describe`."""
    product = f" in {finding['product']}" if finding["product"] else ""
    difference = f" [{finding['difference']}]" if finding["difference"] else ""
    about = f"“{shortened(finding['term'], 80)}”{product}"
    why = "" if finding["reason"] == termqa.KINDS[finding["kind"]].sentence else f". {finding['reason']}"
    unruled = "" if finding["expected"] else " (none is expected)"
    return f"{finding['id']} {finding['kind']} {about}: {shortened(finding['evidence'])}{difference}{unruled}{why}"
