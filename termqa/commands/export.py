"""`termqa export`: corrections, a report, a glossary, training data or the tables of a stored analysis."""

import argparse
from pathlib import Path

import termqa
from termqa.commands.stored import add_analysis_argument, note_conflicts, open_review
from termqa.commands.terminal import counted, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=list(_WRITERS))
    parser.add_argument("path", type=Path, help="in that order: a .xlsx, .html, or .tbx or .csv file; else a folder")
    parser.add_argument("--include-open", action="store_true", help="corrections: add the findings not yet reviewed")
    parser.add_argument(
        "--format", choices=("tmx", "text"), default="tmx", help="training-data: %(default)s by default"
    )
    add_analysis_argument(parser)


def run(args: argparse.Namespace) -> int:
    results = open_review(args).results
    note_conflicts(results.conflicts)
    say(f"Wrote {args.path}: {_WRITERS[args.what](results, args)}.")
    return 0


def _corrections(results: "termqa.Results", args: argparse.Namespace) -> str:
    count = termqa.write_corrections(results, args.path, args.include_open)
    hint = "" if count or args.include_open else ". Choose preferred translations first, or add --include-open"
    return counted(count, "correction") + hint


def _report(results: "termqa.Results", args: argparse.Namespace) -> str:
    termqa.write_report(results, args.path)
    return "the report"


def _glossary(results: "termqa.Results", args: argparse.Namespace) -> str:
    glossary = termqa.proposed_glossary(results)
    termqa.write_glossary(glossary, results.analysis.summary.target_lang, args.path)
    return counted(len(glossary), "term")


def _training_data(results: "termqa.Results", args: argparse.Namespace) -> str:
    kept, left_out = termqa.write_training_data(results, args.path, args.format)
    return f"{counted(kept, 'segment')} kept, {left_out:,} left out"


def _tables(results: "termqa.Results", args: argparse.Namespace) -> str:
    termqa.write_tables(results, args.path)
    return "the tables"


_WRITERS = {
    "corrections": _corrections,
    "report": _report,
    "glossary": _glossary,
    "training-data": _training_data,
    "tables": _tables,
}
