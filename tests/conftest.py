import csv
import re

import pandas as pd
import pytest

import termqa
from termqa import Analysis
from termqa.languages import get_language
from termqa.languages.english.keys import term_key

SPANS = ["source_start", "source_end", "target_start", "target_end"]
# What these fixtures give needs a model or a browser, so the tests that take them are marked.
_MARKS = {"sample_analysis": "model", "analysis": "model", "encoder": "model", "driver": "browser"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in _MARKS.keys() & item.fixturenames:
            item.add_marker(_MARKS[fixture])


@pytest.fixture(autouse=True)
def no_model_without_the_mark(request, monkeypatch, tmp_path_factory):
    if not (request.node.get_closest_marker("model") or request.node.get_closest_marker("browser")):
        monkeypatch.setenv("TERMQA_TAGGER", str(tmp_path_factory.getbasetemp() / "mark this test as model"))


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.setenv("TERMQA_WORKSPACE", str(tmp_path / "workspace"))
    return termqa.Workspace()


@pytest.fixture
def open_rows(workspace, tmp_path):
    """Stores an analysis of (product, source, target) rows. Brackets give the alignment, so that counts are exact."""

    def make(rows, lang="de"):
        path = tmp_path / "rows.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            plain = [[re.sub(r"[][]", "", cell) for cell in (*row, "")[:4]] for row in rows]
            csv.writer(file).writerows([["product", "en", lang, "context"], *plain])
        segments = termqa.read_corpus([path]).segments
        terms, pairs, forms, occurrences = _aligned(rows, get_language(lang))
        counts = occurrences["pair"].value_counts().sort_index()
        summary = termqa.Summary(
            name="rows.csv",
            created=pd.Timestamp.now("UTC").isoformat(),
            source_lang="en",
            target_lang=lang,
            language_pair=termqa.language_pair("en", lang),
            segments=len(segments),
            products=segments["product"].nunique(),
            settings=termqa.Settings("statistical"),
            profile="statistical",
            versions={},
        )
        sightings = occurrences[["pair", *SPANS[2:]]].rename_axis("occurrence").reset_index()
        pairs = pairs.assign(count=counts, confidence=1.0, phrase_count=counts)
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
