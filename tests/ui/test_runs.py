import psutil
import pytest

from termqa import Settings
from termqa.workspace.runs import Request, Runs

STATISTICAL = Settings("statistical")


@pytest.fixture
def runs(workspace):
    runs = Runs(workspace.folder)
    yield runs
    for run in runs.all():
        run.discard()


def worker_of(run):
    (worker,) = [
        child
        for child in psutil.Process().children()
        if child.status() != psutil.STATUS_ZOMBIE and str(run.folder) in child.cmdline()
    ]
    return worker


@pytest.mark.model
def test_a_run_stores_its_analysis_and_removes_the_upload(runs, workspace, german_sample, wait_until):
    runs.start(Request("Delivery", settings=STATISTICAL), [("memory.csv", german_sample.read_bytes())])
    (run,) = Runs(workspace.folder).all()  # As a restarted server would find it.
    wait_until(lambda: run.status.ended)
    summary = workspace.analyses.summary(run.status.analysis)
    assert (summary.name, summary.segments, summary.files[0]["file"]) == ("Delivery", 437, "memory.csv")
    assert run.status.stages["Reading files"] == 1
    assert not list(workspace.folder.rglob("*.csv"))


def test_a_stored_analysis_is_analysed_again_with_a_tracked_term(runs, workspace, review, wait_until):
    review.add_terms(["slash"])
    run = runs.start(Request("Again", stored_analysis=review.id, settings=STATISTICAL))
    wait_until(lambda: run.status.ended)
    again = workspace.analyses.load(run.status.analysis)
    assert set(again.terms["term"]) - set(review.analysis.terms["term"]) == {"slash"}
    assert again.summary.files == review.analysis.summary.files


def test_bad_input_ends_a_run_with_its_message(runs, wait_until):
    run = runs.start(Request("Broken"), [("cut.tmx", b"<tmx><body><tu>")])
    wait_until(lambda: run.status.ended)
    assert run.status.error.startswith("cut.tmx")


def test_a_killed_worker_is_reported(runs, workspace, german_sample, wait_until):
    run = runs.start(Request("Killed", settings=STATISTICAL), [("memory.csv", german_sample.read_bytes())])
    worker_of(run).kill()
    wait_until(lambda: run.status.ended)
    assert "stopped before it was done" in run.status.error
    assert not list(workspace.folder.rglob("*.csv"))


def test_cancelling_stops_the_worker_and_leaves_nothing(runs, workspace, german_sample):
    run = runs.start(Request("Cancelled", settings=STATISTICAL), [("memory.csv", german_sample.read_bytes())])
    worker = worker_of(run)
    run.discard()
    assert not worker.is_running()
    assert not list((workspace.folder / "runs").iterdir())


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("help.en", "help.en"),
        ("../../out.csv", "out.csv"),
        ("C:\\Users\\out.csv", "out.csv"),
        ("..", "_"),
        ("", "_"),
        ("NUL.csv", "_NUL.csv"),
        ("a:b\x00.csv", "a_b_.csv"),
        ("語" * 300 + ".csv", "語" * 65 + ".csv"),
    ],
)
def test_a_name_cannot_move_its_copy(runs, workspace, given, kept):
    with runs.on_disk([(given, b"first"), (given, b"second")]) as paths:
        assert [(path.name, path.read_bytes()) for path in paths] == [(kept, b"first"), (kept, b"second")]
        assert {path.resolve().parents[2] for path in paths} == {(workspace.folder / "runs").resolve()}
    assert not any(path.exists() for path in paths)
