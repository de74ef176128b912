from pathlib import Path

import openpyxl
import pytest

from termqa import Glossary, TermqaError, read_glossary, write_glossary
from termqa.glossary.entries import Entry

DATA = Path(__file__).with_name("data")
FILE_NAME = Entry("file name", ("Dateiname", "Name der Datei"), ("Filename",))


def test_tbx_2008_and_2019():
    old = read_glossary(DATA / "tbx2_tig_ntig_synonym_deprecated.tbx", "de")
    assert old.entries == [FILE_NAME, Entry("print job", ("Druckauftrag",))]
    new = read_glossary(DATA / "tbx3_namespace_concept_entry.tbx", "ja-JP")
    assert new.entries == [Entry("sleep timer", ("スリープ タイマー",), ("睡眠タイマー",))]


@pytest.mark.parametrize(
    "text",
    [
        "source\ttarget\tforbidden\nfile name (noun)\tDateiname / Name der Datei (UI)\tFilename\n",
        "Our terms;;;\nTerm;Translation;Synonyms;Do not use\nfile name;Dateiname;Name der Datei;Filename\n",
        "fr,German,en,Status\nx,Dateiname,file name,\nx,Name der Datei,file name,\nx,Filename,file names,banned\n",
        'en,de,forbidden\nfile name,"Dateiname, Name der Datei",false\nfile name,Filename,true\n',
    ],
)
def test_tables(write, text):
    assert read_glossary(write("g.csv", text), "de").entries == [FILE_NAME]


def test_two_columns_need_no_header(write):
    entries = read_glossary(write("g.tsv", "folder\tOrdner\nfile\tDatei\n"), "de").entries
    assert entries == [Entry("folder", ("Ordner",)), Entry("file", ("Datei",))]


def test_a_workbook_with_a_cover_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Glossary"])
    sheet = book.create_sheet()
    sheet.append(["en-US", "de-DE", "Deprecated"])
    sheet.append(["file name", "Dateiname\nName der Datei", "Filename"])
    book.save(tmp_path / "g.xlsx")
    assert read_glossary(tmp_path / "g.xlsx", "de").entries == [FILE_NAME]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.csv", ""),
        ("g.csv", "en,de\n"),
        ("g.csv", "en,fr\nfile,fichier\n"),
        ("g.tbx", "<martif><text>"),
        ("g.tbx", "<tmx/>"),
        ("g.xlsx", "no"),
    ],
)
def test_a_file_with_nothing_usable_is_refused(write, name, text):
    with pytest.raises(TermqaError, match=name):
        read_glossary(write(name, text), "de")


@pytest.mark.parametrize("name", ["g.tbx", "g.csv"])
def test_a_written_glossary_loads_back_the_same(tmp_path, name):
    entries = [Entry("=a (b)", ("<x> & y, z (1)", "1/2"), ("-q; r",), "@note"), FILE_NAME, Entry("only", (), ("nie",))]
    write_glossary(Glossary(entries), "de", tmp_path / name)
    assert read_glossary(tmp_path / name, "de").entries == entries
