"""Small files with their right results, which are in cases/expected.json."""

import csv
import io
import json
from pathlib import Path

import pytest

from termqa.commands.main import main

FOLDER = Path(__file__).parent / "cases"
CASES = [
    pytest.param(case, id=name, marks=[pytest.mark.model] if case["command"][0] == "check" else [])
    for name, case in json.loads((FOLDER / "expected.json").read_text("utf-8")).items()
]


@pytest.mark.parametrize("case", CASES)
def test_a_case(case, workspace, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(FOLDER)
    verb, verdict = case["command"][0], tmp_path / "verdict.json"
    status = main([*case["command"], *(["--json", str(verdict)] if verb == "check" else [])])
    output, errors = capsys.readouterr()
    assert status in ([case["exit"]] if "exit" in case else [0, 1] if verb == "check" else [0]), errors
    assert "Traceback" not in errors

    if "segments" in case and verb == "read":
        rows = csv.DictReader(io.StringIO(output))
        assert sorted([row["source"], row["target"]] for row in rows) == sorted(case["segments"])
    elif "segments" in case:
        entries = workspace.glossaries.current(f"en>{case['command'][-1]}").entries
        stored = [[entry.term, text] for entry in entries for text in entry.approved + entry.forbidden]
        assert sorted(stored) == sorted(case["segments"])
        output += " ".join(entry.note for entry in entries)
    assert case.get("prints", "") in output + errors
    if verdict.exists():
        found = {each["term"].casefold() for each in json.loads(verdict.read_text("utf-8"))["new_findings"]}
        assert found >= {term.casefold() for term in case.get("must_find", [])}
        assert not found & {term.casefold() for term in case.get("must_not_find", [])}
