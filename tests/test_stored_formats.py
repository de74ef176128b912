"""What a release has stored opens whole in every later one. Never regenerate the folders in stored/."""

import shutil
from pathlib import Path

import pytest

from termqa import Workspace


@pytest.mark.parametrize("stored", sorted((Path(__file__).parent / "stored").iterdir()), ids=lambda path: path.name)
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
