"""Real processes that write at once, are killed, or run out of disk."""

import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

import termqa

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and file size limits")

OPENING = """
import itertools, os, resource, signal, sys, termqa
workspace = termqa.Workspace(sys.argv[1])
def decide(name, size=1):
    workspace.decisions.record([termqa.Decision("en>de", "add-term", f"{name} {n}", value="yes") for n in range(size)])
    print(name, flush=True)
def limit_files(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
"""


@pytest.fixture
def start(workspace):
    with ExitStack() as stack:

        def process(code):
            command = [sys.executable, "-c", OPENING + code, workspace.folder]
            child = stack.enter_context(
                subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
            )
            stack.callback(child.kill)
            return child

        yield process


def batches(workspace):
    names = [each.term.split()[0] for each in workspace.decisions.current()]
    return {name: names.count(name) for name in set(names)}


def test_three_writers_at_once_lose_nothing(start, workspace):
    writers = [start(f"for n in range(40): decide(f'{name}{{n}}')") for name in "abc"]
    assert [(writer.communicate()[1], writer.returncode) for writer in writers] == [("", 0)] * 3
    assert len(batches(workspace)) == workspace.decisions.last_step() == 120


def test_a_kill_keeps_every_confirmed_step_and_no_part_of_another(start, workspace):
    confirmed = set()
    for name, steps in (("a", 1), ("b", 4), ("c", 9)):
        writer = start(f"for n in itertools.count(): decide(f'{name}{{n}}', 200)")
        confirmed |= {writer.stdout.readline().strip() for _ in range(steps)}
        writer.kill()
        confirmed |= set(writer.stdout.read().split())
    assert confirmed <= set(batches(workspace))
    assert set(batches(workspace).values()) == {200}


def test_a_kill_inside_a_transaction_changes_nothing(start, workspace):
    writer = start("""
decide("kept")
with workspace.database.transaction(write=True) as connection:
    connection.execute("INSERT INTO steps DEFAULT VALUES")
    # More than the page cache holds, so that the file itself is changed.
    connection.execute("UPDATE decisions SET term = ?", ("x" * 8_000_000,))
    os.kill(os.getpid(), signal.SIGKILL)
""")
    assert writer.wait() == -signal.SIGKILL
    assert (batches(workspace), workspace.decisions.last_step()) == ({"kept": 1}, 1)


@pytest.mark.parametrize("files_written", [1, 7])
def test_a_kill_leaves_no_half_analysis(start, review, workspace, files_written):
    writer = start(f"""
calls = itertools.count(1)
os.fsync = lambda _: next(calls) == {files_written} and os.kill(os.getpid(), signal.SIGKILL)
workspace.add(workspace.open().analysis)
""")
    assert writer.wait() == -signal.SIGKILL
    assert (list(workspace.analyses.summaries()), workspace.analyses.problems()) == ([review.id], {})


def test_a_full_disk_refuses_a_decision_and_keeps_the_others(start, workspace):
    output, errors = start("limit_files(100_000)\nfor n in itertools.count(): decide(f'a{n}', 300)").communicate()
    assert "Nothing was changed" in errors
    assert batches(workspace) == dict.fromkeys(output.split(), 300) != {}


def test_a_full_disk_leaves_no_half_analysis(start, review, workspace):
    _, errors = start("analysis = workspace.open().analysis\nlimit_files(1000)\nworkspace.add(analysis)").communicate()
    assert "could not be stored" in errors
    assert [path.name for path in (workspace.folder / "analyses").iterdir()] == [review.id]


@pytest.mark.parametrize(("writer", "name"), [("corrections", "c.xlsx"), ("report", "r.html"), ("tables", "")])
def test_a_full_disk_leaves_the_earlier_export(start, review, tmp_path, writer, name):
    (folder := tmp_path / "out").mkdir()
    getattr(termqa, f"write_{writer}")(review.results, folder / name)
    earlier = {path: path.read_bytes() for path in folder.iterdir()}
    code = (
        f"results = workspace.open().results\nlimit_files(900)\ntermqa.write_{writer}(results, {str(folder / name)!r})"
    )
    assert "File too large" in start(code).communicate()[1]
    assert {path: path.read_bytes() for path in folder.iterdir()} == earlier
