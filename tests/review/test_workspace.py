import json
import sqlite3
from contextlib import closing

import pytest

import termqa
from termqa.support.errors import WorkspaceError


def folder_of(review):
    return review.workspace.folder / "analyses" / review.id


def test_an_analysis_reopens_the_same(workspace, sample_analysis):
    stored = workspace.add(sample_analysis)
    assert workspace.open().results.findings.equals(stored.results.findings)
    assert workspace.open(stored.id).analysis.summary == sample_analysis.summary


def test_newer_formats_are_refused(review, workspace):
    review.add_terms(["folder"])
    path = folder_of(review) / "summary.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 99}))
    with closing(sqlite3.connect(workspace.folder / "decisions.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    for action in (lambda: workspace.open(review.id), workspace.decisions.current):
        with pytest.raises(WorkspaceError, match="newer termqa"):
            action()


@pytest.mark.parametrize("name", ["summary.json", "pairs.parquet"])
def test_a_damaged_analysis_is_named_and_harms_nothing_else(review, open_rows, suite, workspace, name):
    review.add_terms(["folder"])
    other = open_rows(suite)
    (folder_of(review) / name).write_bytes((folder_of(review) / name).read_bytes()[:40])
    with pytest.raises(WorkspaceError, match=f"{name} is damaged"):
        workspace.open(review.id)
    workspace.analyses.delete(review.id)
    assert list(workspace.analyses.summaries()) == [other.id]
    assert len(other.decisions) == 1


def test_a_damaged_scratch_table_is_worked_out_again(review, workspace, write, found):
    review.load_glossary(write("g.csv", "en,de\nprint job,Druckjob\n"))
    expected = found(review)
    assert found(workspace.open(review.id)) == expected
    tables = list(workspace.analyses.scratch(review.id).folder.iterdir())
    assert {table.name.rpartition("-")[0] for table in tables} >= {"glossary", "lexicon", "same-source"}
    for table in tables:
        table.write_text("damaged")
    assert found(workspace.open(review.id)) == expected


def test_an_id_cannot_be_a_path(workspace):
    with pytest.raises(WorkspaceError, match="no analysis"):
        workspace.open("..")


def test_a_label_carries_over_in_another_inflection(review, open_rows):
    review.label([("print job", "Druckauftrag")], False)
    later = open_rows([("Mail", "No [print jobs]", "Keine [Druckaufträge]")])
    assert later.results.pairs[["valid", "label"]].to_numpy().tolist() == [[False, "invalid"]]
    later.label([("print jobs", "Druckaufträge")], None)
    assert review.decisions == []


def test_results_follow_what_another_workspace_object_decides(review, workspace):
    before = review.results
    assert review.results is before
    termqa.Workspace(workspace.folder).open().reject_terms(["file name"])
    assert len(review.results.terms) == len(before.terms) - 1


@pytest.mark.parametrize(("count", "valid"), [(1, False), (5, True)])
def test_retraining_copes_with_one_label_or_one_class_and_goes_back(workspace, sample_analysis, count, valid):
    review = workspace.add(sample_analysis)
    shipped = review.results.classifier
    review.label(review.results.pairs[["term", "translation"]].head(count).itertuples(index=False), valid)
    figures = review.retrain()
    assert set(figures["model"]) == {"Accept all", "Before", "Retrained"}
    assert (review.classifier.labels, review.results.classifier != shipped) == (count, True)
    review.go_back()
    assert review.results.classifier == shipped
