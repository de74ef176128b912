import csv
import io

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from termqa import Decision, TermqaError, read_decisions, write_decisions
from termqa.decisions.records import as_cell, from_cell
from termqa.support.csv_file import write_csv

HEADER = "language_pair,kind,term,translation,product,value,note\n"
TEXT = st.text("aü名 =+-@'\",;|\\\n1./eTRU", min_size=1, max_size=8).map(str.strip).filter(bool)


def prefer(term, translation, note=""):
    return Decision("en>de", "prefer", term, value=translation, note=note)


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.builds(prefer, TEXT, TEXT, TEXT), unique_by=lambda each: each.term, max_size=4))
def test_any_text_reads_back(tmp_path, decisions):
    write_decisions(decisions, tmp_path / "d.csv")
    assert set(read_decisions(tmp_path / "d.csv")) == set(decisions)


@settings(derandomize=True)
@given(st.lists(TEXT))
def test_a_list_in_a_cell_reads_back(texts):
    assert from_cell(as_cell(texts)) == texts


def test_the_file_is_sorted_and_guards_what_excel_would_change():
    write_decisions([prefer("b", "1/2", "=1+1"), prefer("A", "TRUE")], text := io.StringIO())
    assert text.getvalue() == HEADER + "en>de,prefer,A,,,'TRUE,\nen>de,prefer,b,,,'1/2,'=1+1\n"


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")])
def test_the_file_may_come_back_from_excel(write, delimiter, encoding):
    decisions = [prefer("file size", "Dateigröße", "Für Menüs, Übersichten; sonst nichts")]
    write_decisions(decisions, ours := io.StringIO())
    csv.writer(theirs := io.StringIO(), delimiter=delimiter).writerows(csv.reader(io.StringIO(ours.getvalue())))
    assert read_decisions(write("d.csv", theirs.getvalue(), encoding)) == decisions


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("en,de\na,b\n", "not a file of decisions"),
        (HEADER + "en>de,perfer,a,,,b,\n", "line 2: “perfer” is not a kind"),
        (HEADER + "de,prefer,a,,,b,\n", "not a language pair"),
        (HEADER + "en>de,label,a,b,,maybe,\n", "valid or invalid"),
        (HEADER + "en>de,prefer,a,b,,,\n", "translation column"),
        (HEADER + "en>de,prefer,a,,,b,\nen>de,prefer,a,,,c,\n", "line 3: an earlier row"),
        (HEADER + "<<<<<<< HEAD\n", "line 2"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(write, text, message):
    with pytest.raises(TermqaError, match=message):
        read_decisions(write("d.csv", text))


def test_import_shows_conflicts_across_inflections(workspace):
    log = workspace.decisions
    ours = [prefer("file name", "Dateiname"), Decision("en>de", "label", "print job", "Druckjob", value="valid")]
    theirs = [prefer("File names", "Name"), Decision("en>de", "label", "print job", "Druckjobs", value="invalid")]
    new = prefer("host name", "Hostname")
    log.record(ours)
    table = log.preview([*theirs, new]).conflict_table()
    assert table[["ours", "theirs"]].to_numpy().tolist() == [["Dateiname", "Name"], ["valid", "invalid"]]
    log.take([*theirs, new])
    assert set(log.current()) == {*ours, new}
    log.take([*theirs, new], overwrite=True)
    assert set(log.current()) == {*theirs, new}
    assert log.take([*theirs, new]) is None


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "＝1", "\u3000=1", "'=1"])
def test_no_cell_is_a_formula(cell):
    write_csv(pd.DataFrame({"text": [cell], "number": [-1]}), text := io.StringIO())
    assert list(csv.reader(io.StringIO(text.getvalue())))[1] == ["'" + cell, "-1"]
