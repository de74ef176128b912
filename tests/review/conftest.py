import csv
import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import termqa
from termqa.analysis import Analysis
from termqa.cli import main
from termqa.languages import get_language
from termqa.languages.english import term_key

SAMPLE = Path(__file__).parents[2] / "sample_data" / "larkspur.en-de.csv"
SPANS = ["source_start", "source_end", "target_start", "target_end"]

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
def workspace(tmp_path):
    return termqa.Workspace(tmp_path / "workspace")


@pytest.fixture
def review(open_rows):
    return open_rows(SUITE)


@pytest.fixture
def open_rows(sample_analysis, workspace, tmp_path):
    """Stores an analysis of (product, source, target) rows. Brackets give the alignment, so that counts are exact."""

    def make(rows, lang="de"):
        path = tmp_path / "rows.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            plain = [[re.sub(r"[][]", "", cell) for cell in (*row, "")[:4]] for row in rows]
            csv.writer(file).writerows([["product", "en", lang, "context"], *plain])
        segments = termqa.read_corpus([path]).segments
        terms, pairs, forms, occurrences = _aligned(rows, get_language(lang))
        evidence = sample_analysis.pairs.nlargest(1, "confidence").iloc[[0] * len(pairs)].reset_index(drop=True)
        counts = occurrences["pair"].value_counts().sort_index()
        summary = replace(
            sample_analysis.summary,
            created=pd.Timestamp.now("UTC").isoformat(),
            target_lang=lang,
            language_pair=f"en>{lang}",
            segments=len(segments),
            products=segments["product"].nunique(),
        )
        sightings = occurrences[["pair", *SPANS[2:]]].rename_axis("occurrence").reset_index()
        pairs = evidence.assign(**pairs, count=counts, phrase_count=counts)
        return workspace.add(Analysis(summary, segments, terms, occurrences, pairs, forms, sightings))

    return make


def _aligned(rows, language):
    terms, pairs, forms, occurrences = {}, [], {}, []
    for segment, (_, source, target, *_) in enumerate(rows):
        if "[" in source:
            term, form = (re.search(r"\[(.*)\]", text) for text in (source, target))
            number, _ = terms.setdefault(term_key(term[1]), (len(terms), term[1].lower()))
            same = [
                n for n, (its, text) in enumerate(pairs) if its == number and language.same_translation(text, form[1])
            ]
            if not same:
                pairs.append((number, form[1]))
            pair = same[0] if same else len(pairs) - 1
            forms[pair, form[1]] = None
            occurrences.append((segment, number, pair, term.start(), term.end() - 2, form.start(), form.end() - 2))
    return (
        pd.DataFrame({"term": [name for _, name in terms.values()]}, dtype="str"),
        pd.DataFrame(pairs, columns=["term", "translation"]).astype({"term": int, "translation": "str"}),
        pd.DataFrame(list(forms), columns=["pair", "form"]).astype({"pair": int, "form": "str"}),
        pd.DataFrame(occurrences, columns=["segment", "term", "pair", *SPANS], dtype=int),
    )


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
