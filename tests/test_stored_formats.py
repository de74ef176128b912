"""What a release has stored opens whole in every later one. Never regenerate the folders in stored/."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from termqa import Workspace

STORED = Path(__file__).parent / "stored"


@pytest.mark.parametrize("stored", [STORED / "format-1", STORED / "format-2"], ids=lambda path: path.name)
def test_a_stored_workspace_opens_whole(stored, tmp_path):
    review = Workspace(shutil.copytree(stored, tmp_path / "workspace")).open()
    results = review.results

    assert (review.analysis.summary.name, len(review.analysis.segments)) == ("Larkspur", 46)
    assert len(results.occurrences) == 46
    assert results.index == pytest.approx(81.742, abs=0.001)
    assert results.pairs.query("label == 'invalid'")["translation"].tolist() == ["Audit-Protokoll"]
    assert results.terms.set_index("term").loc["host name", "translations"] == 1
    assert [decision.note for decision in review.decisions if decision.note] == ["Style guide", "Both are fine"]
    assert [entry.approved for entry in review.glossary.entries] == [("Sicherungsordner",)]
    assert review.classifier.labels == 1
    assert results.findings.set_index("id")["status"].to_dict() == {
        "f3c673a62544c": "open",
        "fad9348b33a74": "dismissed",
        "f00d03f6cc2a7": "open",
        "ff660205f2a9e": "to-fix",
    }


def test_format_2_keeps_what_was_given_and_a_segments_context(tmp_path):
    review = Workspace(shutil.copytree(STORED / "format-2", tmp_path / "workspace")).open()
    assert [entry.term for entry in review.given.glossary.entries] == ["backup folder"]
    assert [each.context for each in review.decisions if each.kind == "prefer-segment"] == ["menu"]


def test_format_3_keeps_words_their_meanings_and_the_ranking(tmp_path):
    review = Workspace(shutil.copytree(STORED / "format-3", tmp_path / "workspace")).open()
    results = review.results
    assert results.findings[["id", "term", "status"]].values.tolist() == [["f709c7f19ac4c", "sender", "to-fix"]]
    assert results.word_index == pytest.approx(93.878, abs=0.001)
    assert [results.meanings(results.matcher.term(word))["meaning"].nunique() for word in ("light", "delete")] == [2, 2]
    assert review.classifier.classifier.ranking.weights["verb"] == -0.2519


@pytest.mark.parametrize(("then", "now"), [("pt", "pt"), ("pt", "pt-BR"), ("no", "nb")])
def test_what_format_1_kept_under_another_pair_still_applies(tmp_path, then, now):
    folder = shutil.copytree(STORED / "format-1", tmp_path / "workspace")
    with closing(sqlite3.connect(folder / "decisions.sqlite")) as connection, connection:
        for table in ("decisions", "glossaries", "classifiers"):
            connection.execute(f"UPDATE {table} SET language_pair = ?", (f"en>{then}",))
    ours, theirs = Workspace(folder), Workspace(shutil.copytree(STORED / "format-1", tmp_path / "german"))
    values = [each.value for each in theirs.decisions.current("en>de")]
    assert [each.value for each in ours.decisions.current(f"en>{now}")] == values != []
    assert ours.glossaries.current(f"en>{now}").entries == theirs.glossaries.current("en>de").entries
