"""`termqa check`: analyses files, and fails a build on new findings or a low index."""

import argparse
import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

from termqa.commands import analyze
from termqa.commands.stored import finding_line, rows
from termqa.commands.terminal import counted, say, score, shortened
from termqa.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from termqa.results import Results

FAILED = 1
_PLACES_SHOWN = 10
_PLACE = ["file", "segment_id", "product", "source", "target", "variant", "expected"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    analyze.add_arguments(parser)
    group = parser.add_argument_group("check")
    group.add_argument("--baseline", type=Path, metavar="FILE", help="a findings.csv whose findings are not new")
    group.add_argument("--fail-under", type=float, metavar="N", help="also fail on a consistency index under N")
    group.add_argument("--json", type=Path, metavar="FILE", help="write the verdict and the new findings as JSON")


def run(args: argparse.Namespace) -> int:
    from termqa.export.whole_file import whole_file
    from termqa.review.comparison import new_findings, read_baseline

    if args.fail_under is not None and not 0 <= args.fail_under <= 100:
        raise InputError(f"--fail-under takes an index from 0 to 100, not {args.fail_under}.")
    if args.json and not args.json.resolve().parent.is_dir():  # Fail now rather than after the wait.
        raise InputError(f"Could not write to {args.json.parent}: there is no such folder.")
    baseline = read_baseline(args.baseline) if args.baseline else {}
    _, results = analyze.analyze_files(args)
    if results.analysis.pairs.empty:
        raise InputError("No translation of any term was found, so nothing was checked. Is the target column right?")
    has_index = not math.isnan(results.index)
    if args.fail_under is not None and not has_index:
        raise InputError("No term was counted twice, so there is no index for --fail-under to test.")
    new = _with_places(results, new_findings(results, baseline))
    too_low = args.fail_under is not None and results.index < args.fail_under
    passed = not new and not too_low
    if args.json:
        index = results.index if has_index else None
        verdict = {"passed": passed, "index": index, "fail_under": args.fail_under, "new_findings": new}
        with whole_file(args.json) as draft:
            draft.write_text(json.dumps(verdict, indent=1, ensure_ascii=False), encoding="utf-8")
    for finding in new:
        say(finding_line(finding), *_place_lines(finding["places"]))
    limit = f", under {args.fail_under:g}" if too_low else ""
    say(f"{'Passed' if passed else 'Failed'}: {counted(len(new), 'new finding')}; index {score(results.index)}{limit}.")
    return 0 if passed else FAILED


def _with_places(results: "Results", findings: "pd.DataFrame") -> list[dict[str, Any]]:
    described = {row["id"]: {**row, "places": []} for row in rows(results.worklist.describe(findings))}
    for place in rows(results.worklist.evidence(findings, departing_only=True)[["id", *_PLACE]]):
        described[place.pop("id")]["places"].append(place)
    return list(described.values())


def _place_lines(places: list[dict[str, str]]) -> list[str]:
    lines = [
        f"  {place['file']}, segment {place['segment_id']}: "
        f"{shortened(place['source'], 80)} → {shortened(place['target'], 80)}"
        for place in places[:_PLACES_SHOWN]
    ]
    return lines + ([f"  and {len(places) - len(lines):,} more"] if len(places) > len(lines) else [])
