import lxml.html
import openpyxl
import pandas as pd
import pytest

import termqa
from termqa.glossary.entries import Entry


def sheet_rows(path, **options):
    header, *rows = openpyxl.load_workbook(path, **options).active.iter_rows()
    return [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows]


def test_corrections_mark_the_term_and_show_the_original(review, tmp_path):
    path = tmp_path / "c.xlsx"
    assert termqa.write_corrections(review.results, path) == 0
    assert termqa.write_corrections(review.results, path, include_open=True) == 2
    review.prefer("file name", "Dateiname", note="Style guide")
    termqa.write_corrections(review.results, path)
    (row,) = sheet_rows(path, rich_text=True)
    shown = [row[name].value for name in ("File", "Segment id", "Product", "Found", "Preferred", "Note")]
    assert shown == ["rows.csv", "4", "Mail", "Name der Datei", "Dateiname", "Style guide"]
    marked = [
        piece.text
        for side in ("Source", "Target")
        for piece in row[side].value
        if getattr(piece, "font", None) and piece.font.b
    ]
    assert marked == ["file name", "Name der Datei"]
    assert row["Target in the file"].value == "Der Name der Datei ist &leer."


def test_a_label_that_is_just_a_term_is_corrected_once(open_rows, tmp_path):
    review = open_rows([("A", "[Print job]", "[Druckjob]"), ("A", "[Print job]", "[Druckauftrag]")])
    review.prefer("print job", "Druckauftrag")
    assert len(review.results.findings) == 2
    assert termqa.write_corrections(review.results, tmp_path / "c.xlsx") == 1


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "https://example.invalid/", "<r><t>x</t></r>", "<script>x</script>"])
def test_text_stays_text(open_rows, suite, tmp_path, text):
    review = open_rows([(text, *row[1:]) for row in suite])
    review.prefer("file name", text, note=text)
    termqa.write_corrections(review.results, tmp_path / "c.xlsx")
    row = sheet_rows(tmp_path / "c.xlsx")[0]
    assert {(row[n].value, row[n].data_type, row[n].hyperlink) for n in ("Product", "Preferred", "Note")} == {
        (text, "s", None)
    }
    termqa.write_report(review.results, tmp_path / "r.html")
    page = lxml.html.parse(tmp_path / "r.html").getroot()
    assert text in page.text_content()
    assert not page.xpath("//script | //r | //*[@href or @src]")


def test_the_report_gives_the_index_and_the_findings(review, tmp_path):
    termqa.write_report(review.results, tmp_path / "r.html")
    page = lxml.html.parse(tmp_path / "r.html").getroot()
    assert page.xpath("//div[@class='tiles']//b/text()") == ["90.6", "63.9", "–", "2", "2"]
    assert page.xpath("//mark/text()") == ["file name", "Name der Datei", "print job", "Druckjob"]


def test_an_analysis_with_nothing_in_it_exports(open_rows, tmp_path):
    results = open_rows([("A", "Yes", "Ja")]).results
    termqa.write_report(results, tmp_path / "r.html")
    assert "Nothing inconsistent" in (tmp_path / "r.html").read_text("utf-8")
    assert termqa.write_training_data(results, tmp_path) == (1, 0)
    assert not termqa.proposed_glossary(results)


def test_the_glossary_has_what_dominates_and_what_was_decided(review, ids):
    def entries():
        return [entry[:3] for entry in termqa.proposed_glossary(review.results).entries]

    assert entries() == [("file name", ("Dateiname",), ("Name der Datei",))]
    review.prefer("print job", "Druckjob")
    review.dismiss(ids(review, "within-product"))
    assert entries() == [("file name", ("Dateiname",), ()), ("print job", ("Druckjob",), ("Druckauftrag",))]
    review.allow("print job", "Druckauftrag")
    assert entries()[1] == ("print job", ("Druckjob", "Druckauftrag"), ())


def test_a_preference_overrules_a_loaded_glossary(review, write):
    review.load_glossary(write("g.csv", "en,de\nfolder,Ordner\n"))
    review.prefer("folder", "Mappe")
    assert termqa.proposed_glossary(review.results).entry("folder") == Entry("folder", ("Mappe",), ("Ordner",))


def test_training_data_leaves_out_clear_departures_and_keeps_the_original_text(review, tmp_path):
    def left_out():
        return pd.read_csv(tmp_path / "left-out.csv")["segment_id"].tolist()

    assert termqa.write_training_data(review.results, tmp_path) == (8, 1)
    assert left_out() == [4]
    review.allow("file name", "Name der Datei")
    review.prefer("print job", "Druckjob")
    termqa.write_training_data(review.results, tmp_path)
    assert left_out() == [7, 8]
    columns = ["segment_id", "product", "original_source", "original_target"]
    kept = review.analysis.segments.drop(index=[6, 7])[columns].to_numpy().tolist()
    assert termqa.read_corpus([tmp_path / "clean.tmx"]).segments[columns].to_numpy().tolist() == kept


def test_parallel_text_has_one_line_for_a_segment(open_rows, tmp_path):
    results = open_rows([("A", "One\nline", "Eine\u2028Zeile"), ("A", "&Two", "&Zwei")]).results
    termqa.write_training_data(results, tmp_path, "text")
    texts = [(tmp_path / name).read_text("utf-8") for name in ("clean.en", "clean.de")]
    assert texts == ["One line\n&Two\n", "Eine Zeile\n&Zwei\n"]


@pytest.mark.filterwarnings("error")
def test_corrections_of_segments_and_terms_together_raise_no_warning(open_rows, suite, tmp_path):
    review = open_rows(
        suite + [("Mail", "Send it", "Senden"), ("Mail", "Send it", "Abschicken")] * 3 + [("Mail", "Send it", "Senden")]
    )
    review.prefer("file name", "Dateiname")
    assert termqa.write_corrections(review.results, tmp_path / "c.xlsx", include_open=True) == 5
