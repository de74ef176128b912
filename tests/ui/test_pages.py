import subprocess
import sys
from dataclasses import replace

import pytest

from termqa import Settings, Workspace, analyze, read_corpus
from termqa.ui.location import dashboard_folder


def labels(review):
    return [(decision.term, decision.translation, decision.value) for decision in review.decisions]


@pytest.mark.parametrize("page", [path.stem for path in (dashboard_folder() / "pages").glob("*.py")])
def test_an_empty_workspace_says_what_to_do(open_page, text_of, page):
    assert "There is no analysis yet" in text_of(open_page(page))


def test_a_link_never_falls_back_on_another_analysis(open_page, text_of, review):
    assert "no longer in this workspace" in text_of(open_page("terms", analysis="0" * 12))


def test_a_damaged_analysis_is_a_message(open_page, text_of, review, workspace):
    (workspace.folder / "analyses" / review.id / "pairs.parquet").write_text("cut")
    assert "pairs.parquet is damaged" in text_of(open_page("overview"))


def test_an_unknown_term_is_a_message(open_page, text_of, review):
    assert "no term “zebra crossing”" in text_of(open_page("term", term="zebra crossing"))


@pytest.mark.model
def test_every_view_copes_with_no_valid_pair(open_page, text_of, workspace, views, tmp_path):
    (tmp_path / "tiny.csv").write_text("en,de\nThe file name,Der Dateiname\nA file name,Ein Dateiname\n")
    review = workspace.add(analyze(read_corpus([tmp_path / "tiny.csv"]), Settings("statistical")))
    review.label(review.results.pairs[["term", "translation"]].itertuples(index=False), False)
    texts = {
        view or page: text_of(open_page(page, term="file name", phrase="key", view=view, tab=view, part=view))
        for page, view in views
    }
    assert "there is no index" in texts["overview"]
    assert "label it under Pairs" in texts["Products"]
    assert "No pair is waiting" in texts["Queue"]


def test_a_term_shows_the_segments_to_fix_first(open_page, text_of, review):
    review.prefer("recovery key", "回復キー")
    text = text_of(open_page("term", analysis=review.id, term="recovery keys"))
    assert "Main translation: 回復キー" in text
    assert text.index("復旧キー") < text.index("To fix") < text.rindex("Fine")


def test_the_queue_labels_skips_and_undoes(open_page, press, open_rows):
    rows = [("A", "[print job]", f"[{text}]") for text in ("Druckauftrag", "Druckjob", "Auftrag", "Druck")]
    analysis = open_rows(rows).analysis
    # The classifier doubts a pair the more, the less firmly it was aligned.
    doubted = replace(analysis, pairs=analysis.pairs.assign(confidence=[1, 0.8, 0.6, 0.7]))
    review = Workspace().add(doubted)
    app = open_page("annotate", analysis=review.id)
    for button in ("Wrong", "Skip", "Right"):
        press(app, button)
    assert labels(review) == [("print job", "Auftrag", "invalid"), ("print job", "Druckjob", "valid")]
    press(app, "Undo")
    assert labels(review) == [("print job", "Auftrag", "invalid")]


def test_the_papers_classifier_is_selectable_and_reversible(open_page, text_of, press, review):
    review.label([("recovery key", "復旧キー")], True)
    app = open_page("annotate", view="Classifier")
    app.radio[0].set_value("paper")
    assert "Accept all" in text_of(press(app, "Retrain"))
    assert (review.classifier.recipe, review.classifier.labels) == ("paper", 1)
    press(app, "Go back to the previous one")
    assert review.classifier.recipe == "default"


def test_the_dashboard_loads_neither_torch_nor_spacy(review, views):
    review.label([("recovery key", "復旧キー")], True)
    script = f"""
import sys
from streamlit.testing.v1 import AppTest
app = AppTest.from_file({str(dashboard_folder() / "app.py")!r}, default_timeout=300).run()
for page, view in {views}:
    app.switch_page(f"pages/{{page}}.py")
    app.query_params.update(term="recovery keys", phrase="key", view=view, tab=view, part=view)
    app.run()
print(sorted({{"torch", "spacy", "termqa.ui.term_views"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "['termqa.ui.term_views']"
