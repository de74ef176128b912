"""`termqa check`: analyses files, and fails a build on new findings or a low index."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

import termqa
from termqa import InputError
from termqa.commands import analyze
from termqa.commands.stored import finding_line
from termqa.commands.terminal import counted, say, score, shortened

if TYPE_CHECKING:
    pass

FAILED = 1
_PLACES_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    analyze.add_arguments(parser)
    group = parser.add_argument_group("check")
    group.add_argument("--baseline", type=Path, metavar="DIR", help="what `analyze --out` wrote of the accepted files")
    group.add_argument("--fail-under", type=float, metavar="N", help="also fail on a consistency index under N")
    group.add_argument("--json", type=Path, metavar="FILE", help="write the verdict and the new findings as JSON")


def run(args: argparse.Namespace) -> int:
    if args.fail_under is not None and not 0 <= args.fail_under <= 100:
        raise InputError(f"--fail-under takes an index from 0 to 100, not {args.fail_under}.")
    if args.json and not args.json.resolve().parent.is_dir():  # Fail now rather than after the wait.
        raise InputError(f"Could not write to {args.json.parent}: there is no such folder.")
    baseline = termqa.read_baseline(args.baseline) if args.baseline else None
    results, _ = analyze.analyze_files(args, store=bool(args.name))
    verdict = termqa.check(results, baseline, args.fail_under)
    if args.json:
        termqa.write_verdict(verdict, args.json)
    for finding in verdict.new_findings:
        say(finding_line(finding), *_place_lines(finding["places"]))
    outcome, new = "Passed" if verdict.passed else "Failed", counted(len(verdict.new_findings), "new finding")
    limit = f", under {args.fail_under:g}" if verdict.is_index_too_low else ""
    say(f"{outcome}: {new}; index {score(verdict.index)}{limit}.")
    return 0 if verdict.passed else FAILED


def _place_lines(places: list[dict[str, str]]) -> list[str]:
    lines = [
        f"  {place['file']}, segment {place['segment_id']}: "
        f"{shortened(place['source'], 80)} → {shortened(place['target'], 80)}"
        for place in places[:_PLACES_SHOWN]
    ]
    return lines + ([f"  and {len(places) - len(lines):,} more"] if len(places) > len(lines) else [])
