import io
import zipfile
from functools import partial

import pytest

from termqa import Settings, Workspace, read_corpus, write_decisions, write_tables
from termqa.support.errors import InputError
from termqa.ui.downloads import built
from termqa.ui.findings.settling import settle
from termqa.ui.term_list import TermFilter, select_terms
from termqa.workspace.runs import Runs

TERM, MAIN, RARE = "recovery key", "回復キー", "復旧キー"


def to_fix(review, product=None):
    return select_terms(review.results, TermFilter(TERM, product))["to_fix"].sum()


def as_upload(decisions):
    text = io.StringIO()
    write_decisions(decisions, text)
    return "decisions.csv", text.getvalue().encode(), "text/csv"


def test_to_fix_follows_preferences_and_synonyms(review):
    uses = review.results.breakdown(review.results.matcher.term(TERM))
    product = uses.loc[uses["translation"] == RARE, "product"].iloc[0]
    counts = uses.groupby("translation")["count"].sum()
    assert to_fix(review) == counts[RARE] < counts[MAIN]
    step = review.prefer(TERM, RARE, product)
    assert to_fix(review, product) == uses.query("product == @product and translation == @MAIN")["count"].sum()
    review.undo(step)
    review.prefer(TERM, RARE)
    assert to_fix(review) == counts[MAIN]
    review.allow(TERM, MAIN)
    assert to_fix(review) == 0


def test_to_fix_follows_the_glossary(review, tmp_path):
    counts = review.results.breakdown(review.results.matcher.term(TERM)).groupby("translation")["count"].sum()
    (tmp_path / "terms.csv").write_text(f"en,ja\n{TERM},{RARE}\n", encoding="utf-8")
    review.load_glossary(tmp_path / "terms.csv")
    assert to_fix(review) == counts[MAIN]
    review.prefer(TERM, MAIN)
    assert to_fix(review) == counts[RARE]


def test_every_view_survives_every_kind_of_decision(open_page, text_of, review, views, tmp_path):
    terms, ids = review.results.terms["term"].tolist(), review.results.findings["id"].tolist()
    other = next(term for term in terms if term != TERM)
    review.prefer_expected(ids[:3], "note")
    review.allow_variants(ids[3:5])
    review.dismiss(ids[5:7])
    review.merge(TERM, RARE, MAIN)
    review.split(TERM, RARE)
    review.merge(TERM, MAIN, RARE)
    review.reject_terms([other])
    review.add_terms(["folder"])
    review.label([(TERM, RARE)], True)
    (tmp_path / "terms.csv").write_text("en,ja\nmail server,郵便機\n", encoding="utf-8")
    review.load_glossary(tmp_path / "terms.csv")
    review.workspace.add(review.analysis)
    for page, view in views:
        query = dict.fromkeys(["view", "tab", "part", "change"], view)
        assert "Open analysis" in text_of(open_page(page, term=TERM, phrase=TERM, **query))
    assert f"no term “{other}”" in text_of(open_page("term", term=other))
    for finding in review.results.findings.drop_duplicates(["kind", "status"]).itertuples():
        assert finding.term[:40] in text_of(open_page("finding", id=finding.id))


@pytest.mark.model
def test_a_bulk_decision_touches_only_the_findings_that_it_suits(workspace, tmp_path):
    rows = [f"The file name,Der {name}" for name in ["Dateiname", "Dateititel"] * 3]
    (tmp_path / "two.csv").write_text("\n".join(["en,de", *rows]))
    review = workspace.analyze(read_corpus([tmp_path / "two.csv"]), Settings("statistical"))
    review.label(review.results.pairs[["term", "translation"]].itertuples(index=False), True)
    labels = len(review.decisions)
    findings = review.results.findings.drop_duplicates("kind").set_index("kind")
    term, segment = findings.loc["within-product"], findings.loc["same-source"]
    with pytest.raises(InputError, match="applies to none"):
        settle(review, "reject", [segment["id"]])
    settle(review, "reject", [term["id"], segment["id"]])
    assert [(each.kind, each.term) for each in review.decisions[labels:]] == [("not-a-term", term["term"])]


@pytest.mark.parametrize(("answer", "winner"), [("Import, keeping mine", MAIN), ("Import, taking the file's", RARE)])
def test_an_import_shows_its_conflicts_first(open_page, text_of, press, review, tmp_path, answer, winner):
    theirs = Workspace(tmp_path / "other").add(review.analysis)
    theirs.prefer(TERM, RARE)
    theirs.add_terms(["folder"])
    review.prefer(TERM, MAIN)
    app = open_page("decisions", part="Export and import")
    text = text_of(app.file_uploader[0].set_value(as_upload(theirs.decisions)).run())
    assert "1 new, 0 known already, 1 in conflict" in text
    assert f"Prefer {MAIN}Prefer {RARE}" in text
    assert len(review.decisions) == 1
    press(app, answer)
    assert {each.term: each.value for each in review.decisions} == {TERM: winner, "folder": "yes"}


def test_the_import_of_labels_takes_nothing_else(open_page, text_of, press, review, tmp_path):
    theirs = Workspace(tmp_path / "other").add(review.analysis)
    theirs.prefer(TERM, RARE)
    app = open_page("annotate", view="Labels")
    assert "no labels for" in text_of(app.file_uploader[0].set_value(as_upload(theirs.decisions)).run())
    theirs.label([(TERM, RARE)], False)
    press(app.file_uploader[0].set_value(as_upload(theirs.decisions)).run(), "Import")
    assert [(each.kind, each.value) for each in review.decisions] == [("label", "invalid")]


def test_a_glossary_is_loaded_shown_and_cleared(open_page, text_of, press, review):
    app = open_page("glossary")
    assert "empty.csv" in text_of(app.file_uploader[0].set_value(("empty.csv", b"en,ja\n", "")).run())
    assert RARE in text_of(app.file_uploader[0].set_value(("ours.tsv", f"{TERM}\t{RARE}\n".encode(), "")).run())
    assert "No glossary is loaded" in text_of(press(app, "Clear the glossary"))
    press(app, "Undo")
    assert review.glossary.entry(TERM).approved == (RARE,)


def test_an_added_term_is_tracked_by_analysing_again(open_page, press, review, workspace, wait_until):
    app = open_page("decisions", part="Add a term")
    app.text_input(key="new_term").set_value("slash")
    press(press(app, "Add"), "Analyse again")
    (run,) = Runs(workspace.folder).all()
    wait_until(lambda: run.status.ended)
    assert review.results.matcher.term("slash") is None
    assert workspace.open(run.status.analysis).results.matcher.term("slash") is not None


def test_a_zip_holds_the_files_and_leaves_nothing_behind(review, tmp_path):
    (tmp_path / "private").mkdir()
    content = built(tmp_path / "private", "tables.zip", partial(write_tables, review.results))
    assert "findings.csv" in zipfile.ZipFile(io.BytesIO(content)).namelist()
    assert not list((tmp_path / "private").iterdir())


def test_a_longer_spelling_of_the_approved_translation_is_to_fix(review, tmp_path):
    glossary = tmp_path / "glossary.csv"
    glossary.write_text("en,ja\nmail server,メールサーバ\n", encoding="utf-8")
    review.load_glossary(glossary)
    departing = review.results.describe(review.results.counts.occurrences[review.results.departs])
    assert set(departing.loc[departing["term"] == "mail server", "translation"]) == {"メールサーバー"}


def test_compare_runs_forwards_from_the_oldest_analysis(open_page, open_rows):
    oldest = open_rows([("A", "Reply to all", target) for target in ("Allen antworten", "An alle")])
    open_rows([("A", "Reply to all", "Allen antworten")] * 2)
    figures = {metric.label: metric.value for metric in open_page("compare", analysis=oldest.id).metric}
    assert (figures["Fixed"], figures["New"]) == ("1", "0")
