"""Seconds for each feature on a stored analysis, through the command line and the Python API."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from measuring import measure

import termqa
from termqa import Workspace

_EXPORTS = ["corrections c.xlsx --include-open", "report r.html", "glossary g.tbx", "training-data t", "tables t"]


@contextmanager
def borrowed(folder: Path) -> Iterator[Workspace]:
    """A workspace with an earlier analysis to compare with. What is decided in it is undone."""
    workspace = Workspace(folder)
    newest = workspace.open()
    if not workspace.analyses.previous(newest.id):
        summary = replace(newest.analysis.summary, created="2000-01-01T00:00:00+00:00")
        workspace.add(replace(newest.analysis, summary=summary)).results.worklist.counts()
    del newest
    first_step = workspace.decisions.last_step() + 1
    try:
        yield workspace
    finally:
        for step in range(first_step, workspace.decisions.last_step() + 1):
            workspace.decisions.undo(step)


def command_line(folder: Path) -> dict[str, float]:
    def run(*arguments: object) -> float:
        return measure("-m", "termqa", *arguments, "--workspace", folder).seconds

    with borrowed(folder), tempfile.TemporaryDirectory() as scratch:
        exports = (run("export", what, Path(scratch, name), *rest) for what, name, *rest in map(str.split, _EXPORTS))
        return {
            "`findings`": run("findings"),
            "`lookup`": run("lookup", "file name"),
            "`decide`": run("decide", "prefer", "file name", "x"),
            "`compare`": run("compare"),
            "The slowest export": max(exports),
        }


def api(folder: Path, glossary: Path) -> dict[str, float]:
    """In a fresh process, so that nothing is in memory from before."""
    with borrowed(folder):
        times: dict[str, float] = json.loads(measure(__file__, folder, glossary).output)
    return times


def _time_api(workspace: Workspace, glossary: Path, scratch: Path) -> dict[str, float]:
    start = time.perf_counter()
    review = workspace.open()
    first = review.results.worklist.select(["within-product"]).query("expected != ''")["id"].iloc[0]
    opening = time.perf_counter() - start
    before, language = workspace.analyses.previous(review.id), review.analysis.summary.target_lang
    pair = tuple(review.results.pairs[["term", "translation"]].iloc[0])

    def timed(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        review.results.worklist.counts()
        return time.perf_counter() - start

    exports: list[Callable[[], object]] = [
        lambda: termqa.write_corrections(review.results, scratch / "c.xlsx", include_open=True),
        lambda: termqa.write_report(review.results, scratch / "r.html"),
        lambda: termqa.write_glossary(termqa.proposed_glossary(review.results), language, scratch / "g.tbx"),
        lambda: termqa.write_training_data(review.results, scratch),
        lambda: termqa.write_tables(review.results, scratch),
    ]
    return {
        "Open, and list the findings": opening,
        "Look up": timed(lambda: termqa.look_up(review.results, "file name")),
        "Decide or label": max(
            timed(lambda: review.prefer_expected(first)), timed(lambda: review.label([pair], False))
        ),
        "Retrain, and go back": timed(review.retrain) + timed(review.go_back),
        "Compare": timed(lambda: termqa.compare(workspace.open(before).results, review.results)),
        "The slowest export": max(map(timed, exports)),
        "Load and match a glossary": timed(lambda: review.load_glossary(glossary)),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(_time_api(Workspace(sys.argv[1]), Path(sys.argv[2]), Path(folder))))
