"""Slips, damage and other accounts."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

import termqa
from termqa import Decision
from termqa.support.cache import Cache

MEMORY = "en,de\nOpen,Öffnen\n"
only_posix = pytest.mark.skipif(os.name != "posix", reason="other systems have other permissions")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("decisions export", "memory.csv"),
        ("glossary export", "memory.csv"),
        ("glossary export", "memory.tbx"),
        ("export corrections", "memory.xlsx"),
        ("export report", "memory.html"),
    ],
)
def test_an_export_replaces_its_own_kind_of_file_and_no_other(review, run, write, command, name):
    review.prefer("file name", "Dateiname")
    review.load_glossary(write("g.csv", "en,de\nprint job,Druckauftrag\n"))
    path = write(name, MEMORY)
    status, _, errors = run(*command.split(), path)
    assert (status, "is kept" in errors, path.read_text("utf-8")) == (2, True, MEMORY)
    path.unlink()
    assert [run(*command.split(), path)[0] for _ in range(2)] == [0, 0]


def test_tables_replace_no_file_of_the_user(review, write, tmp_path):
    path = write("terms.csv", MEMORY)
    with pytest.raises(termqa.TermqaError, match="is kept"):
        termqa.write_tables(review.results, tmp_path)
    assert (path.read_text("utf-8"), (tmp_path / "findings.csv").exists()) == (MEMORY, False)


@pytest.mark.parametrize(("change", "cause"), [({"format": 99}, "newer termqa"), ({"settings": 1}, "damaged")])
def test_an_older_analysis_never_passes_for_the_newest(review, open_rows, suite, run, workspace, change, cause):
    path = workspace.folder / "analyses" / open_rows(suite).id / "summary.json"
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | change), "utf-8")
    status, _, errors = run("findings")
    assert (status, cause in errors) == (2, True)


def test_a_flipped_bit_is_noticed_anywhere(review, workspace):
    path = workspace.folder / "analyses" / review.id / "pairs.parquet"
    whole = path.read_bytes()
    for at in range(0, len(whole), len(whole) // 20):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        with pytest.raises(termqa.TermqaError, match="damaged"):
            workspace.analyses.load(review.id)


def test_a_damaged_cache_is_rebuilt(tmp_path):
    cache, path = Cache(tmp_path / "cache"), tmp_path / "cache"
    cache.put({b"key": b"the value"})
    path.write_bytes(path.read_bytes().replace(b"the value", b"the vAlue"))
    assert cache.get([b"key"]) == {}
    path.write_bytes(b"no database" * 100)
    assert cache.get([b"key"]) == {}
    cache.put({b"key": b"again"})
    assert cache.get([b"key"]) == {b"key": b"again"}


def test_of_two_conflicting_imports_at_once_one_is_told(workspace):
    both_have_looked = Barrier(2)

    def take(translation):
        log, incoming = termqa.Workspace().decisions, [Decision("en>de", "prefer", "print job", value=translation)]
        seen = log.preview(incoming)
        both_have_looked.wait()
        log.take(incoming, seen=seen)
        return translation

    with ThreadPoolExecutor(2) as pool:
        told, taken = sorted((pool.submit(take, each) for each in ("A", "B")), key=lambda job: not job.exception())
    assert isinstance(told.exception(), termqa.StaleError)
    assert [each.value for each in workspace.decisions.current()] == [taken.result()]


def test_deleting_every_analysis_leaves_no_text_even_after_a_kill(review, run, workspace):
    killed = "import os, pathlib, termqa; pathlib.Path.replace = lambda *_: os._exit(9); "
    killed += "workspace = termqa.Workspace(); workspace.add(workspace.open().analysis)"
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert len(list(workspace.folder.rglob("segments.parquet"))) == 2
    assert run("delete", "--all")[0] == 0
    assert not list(workspace.folder.rglob("*.parquet"))


@only_posix
def test_what_is_stored_is_private_and_what_is_exported_is_not(workspace, open_rows, suite, tmp_path):
    workspace.folder.mkdir(exist_ok=True)
    workspace.folder.chmod(0o755)
    review = open_rows(suite)
    review.prefer("file name", "Dateiname")
    termqa.write_report(review.results, tmp_path / "report.html")
    workspace.keys.token()
    assert [path for path in workspace.folder.rglob("*") if path.stat().st_mode & 0o077] == []
    assert (tmp_path / "report.html").stat().st_mode == (tmp_path / "rows.csv").stat().st_mode


def test_a_workspace_that_cannot_be_written_fails_before_the_work(run, workspace, sample):
    workspace.folder.mkdir(exist_ok=True)
    (workspace.folder / "analyses").write_text("in the way")
    status, _, errors = run("analyze", sample)
    assert (status, "cannot be written to" in errors) == (2, True)


@pytest.mark.model
def test_a_check_stores_no_copy(run, workspace, sample):
    assert run("check", sample, "--aligner", "statistical")[0] == 1
    assert workspace.analyses.summaries() == {}


def test_compiled_code_runs_with_nowhere_to_keep_it():
    from termqa.support.jit import compiled

    assert compiled(eval("lambda number: number + 1"))(1) == 2  # With no file, it has no folder for a cache.


def test_redirected_output_keeps_japanese_under_any_code_page(write):
    command = [sys.executable, "-m", "termqa", "read", write("a.csv", "en,ja\nOpen,開く\n")]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "開く" in done.stdout.decode()
