"""`termqa decide`: saves a decision, as the dashboard does."""

import argparse
import sys

import termqa
from termqa.commands.stored import add_analysis_argument, note_unknown_products, open_review, saved
from termqa.commands.terminal import say

# Each action's method of `Review`, its arguments (a plural takes several), its options and its help.
_ACTIONS = {
    "prefer": ("prefer", "term translation", "product note", "choose the translation of a term"),
    "allow": ("allow", "term translation", "product note", "allow a synonym"),
    "merge": ("merge", "term translation into", "", "count one translation as another"),
    "split": ("split", "term form", "", "count a form on its own"),
    "two-meanings": ("two_meanings", "term translation", "other", "say that a translation is for another meaning"),
    "same-meaning": ("same_meaning", "term translation", "other", "say that a translation is a rival of another"),
    "not-a-term": ("reject_terms", "terms", "note", "leave terms out of the tables and findings"),
    "add-term": ("add_terms", "terms", "", "track terms in later analyses"),
    "prefer-in": ("prefer_in", "finding_id translation", "note", "choose the translation for one finding"),
    "allow-in": ("allow_in", "finding_id translation", "note", "allow a synonym for one finding"),
    "prefer-expected": ("prefer_expected", "ids", "note", "prefer the translation that each finding expects"),
    "allow-variants": ("allow_variants", "ids", "note", "allow the translations of findings as synonyms"),
    "dismiss": ("dismiss", "ids", "note", "set findings aside"),
    "reopen": ("reopen", "ids", "", "take back the dismissal of findings"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    for name, (_, arguments, options, text) in _ACTIONS.items():
        action = actions.add_parser(name, help=text)
        for argument in arguments.split():
            action.add_argument(
                argument, nargs="+" if argument.endswith("s") else None, metavar=argument.removesuffix("s").upper()
            )
        for option in options.split():
            action.add_argument(f"--{option}", default="")
        add_analysis_argument(action)


def run(args: argparse.Namespace) -> int:
    method, arguments, options, _ = _ACTIONS[args.action]
    review = open_review(args)
    note_unknown_products(review, [getattr(args, "product", "")])
    if args.action in ("prefer", "allow", "not-a-term"):
        _note_unknown_terms(review, args.terms if "terms" in args else [args.term])
    chosen = review.results.worklist.by_id(args.ids) if args.action == "prefer-expected" else None
    skipped = [] if chosen is None else chosen["id"][chosen["expected"] == ""].tolist()
    step = getattr(review, method)(**{name: getattr(args, name) for name in f"{arguments} {options}".split()})
    say(saved(step))
    for finding in skipped:
        say(f"Skipped {finding}: no translation is expected there. Choose one with `decide prefer-in`.")
    return 0


def _note_unknown_terms(review: "termqa.Review", terms: list[str]) -> None:
    """Not an error, since another analysis may have the term."""
    sources = review.analysis.segments["source"]
    for term in terms:
        is_known = review.results.matcher.term(term) is not None
        if not (is_known or sources.str.contains(term.strip(), case=False, regex=False).any()):
            say(f"No segment of this analysis has “{term}”.", to=sys.stderr)
