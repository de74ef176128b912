from pathlib import Path

import pytest

import termqa
from termqa.commands.main import main

SAMPLE = Path(__file__).parents[2] / "sample_data" / "larkspur.en-de.csv"

# "file name": 3 + 1 in Mail, and 2 in Notes. "print job": Mail and Notes each keep to their own.
SUITE = [
    ("Mail", "[File name]", "[Dateiname]"),
    ("Mail", "Enter a [file name].", "Geben Sie einen [Dateinamen] ein."),
    ("Mail", "The [file name] is too long.", "Der [Dateiname] ist zu lang."),
    ("Mail", "The [file name] is &empty.", "Der [Name der Datei] ist &leer."),
    ("Notes", "Long [file name]", "Langer [Dateiname]"),
    ("Notes", "Short [file name]", "Kurzer [Dateiname]"),
    ("Mail", "New [print job]", "Neuer [Druckauftrag]"),
    ("Mail", "Old [print job]", "Alter [Druckauftrag]"),
    ("Notes", "Last [print job]", "Letzter [Druckjob]"),
]


@pytest.fixture(scope="session")
def sample_analysis():
    return termqa.analyze(termqa.read_corpus([SAMPLE]), termqa.Settings(aligner="statistical"))


@pytest.fixture
def sample():
    return SAMPLE


@pytest.fixture
def suite():
    return list(SUITE)


@pytest.fixture
def review(open_rows):
    return open_rows(SUITE)


@pytest.fixture
def found():
    """The findings of a review as tuples of some columns."""

    def columns(review, names="kind term product status to_fix", **equal):
        findings = review.results.findings
        for name, value in equal.items():
            findings = findings[findings[name] == value]
        return sorted(findings[names.split()].itertuples(index=False, name=None))

    return columns


@pytest.fixture
def ids():
    return lambda review, kind: review.results.worklist.select([kind])["id"].tolist()


@pytest.fixture
def write(tmp_path):
    def file(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return file


@pytest.fixture
def run(workspace, capsys):
    """Runs a command, and returns its status, output and errors."""

    def command(*arguments):
        status = main([*map(str, arguments), "--workspace", str(workspace.folder)])
        return status, *capsys.readouterr()

    return command
