"""The process behind a run: `python -m termqa.workspace.worker WORKSPACE RUN_FOLDER`."""

import sys
import time
import traceback
from pathlib import Path

from termqa.corpus import read_corpus
from termqa.corpus.sides import english_first
from termqa.glossary.entries import NO_GLOSSARY
from termqa.glossary.reading import read_glossary
from termqa.support.errors import TermqaError
from termqa.support.process import collect_garbage_less_often
from termqa.support.progress import Progress
from termqa.workspace.folder import Workspace
from termqa.workspace.review import Review
from termqa.workspace.runs import Run, RunStatus

_REPORT_EVERY_SECONDS = 0.2


def work(workspace: Workspace, run: Run) -> None:
    stages: dict[str, float] = {}
    reported = 0.0

    def progress(stage: str, done: float) -> None:
        nonlocal reported
        is_new = stage not in stages
        stages[stage] = float(done)
        if is_new or done >= 1 or time.monotonic() - reported > _REPORT_EVERY_SECONDS:
            reported = time.monotonic()
            run.report(RunStatus(stages))

    try:
        review = _analyse(workspace, run, progress)
        progress("Listing findings", 0)
        review.results.worklist.counts()  # Its slow parts are kept, so the dashboard opens without a wait.
        outcome = RunStatus(stages, analysis=review.id)
    except (TermqaError, OSError) as error:
        outcome = RunStatus(stages, error=str(error))
    except Exception as error:  # noqa: BLE001 - nobody watches this process, so every failure must be reported.
        traceback.print_exc()
        outcome = RunStatus(
            stages, error=f"The analysis failed unexpectedly ({error!r}). The details are in {run.log}."
        )
    run.remove_copies()
    run.report(outcome)


def _analyse(workspace: Workspace, run: Run, progress: Progress) -> Review:
    request = run.request
    if request.stored_analysis:
        return workspace.open(request.stored_analysis).analyze_again(request.settings, progress)
    corpus = english_first(read_corpus(request.files, request.options, progress), request.swap)
    glossary = read_glossary(request.glossary, corpus.target_lang, corpus.as_is) if request.glossary else NO_GLOSSARY
    run.remove_copies()
    return workspace.analyze(corpus, request.settings, progress, request.name, glossary=glossary)


if __name__ == "__main__":
    collect_garbage_less_often()
    work(Workspace(sys.argv[1]), Run(Path(sys.argv[2])))
