import io
import re

import openpyxl
import pytest

from termqa.corpus import AmbiguousInput
from termqa.support.errors import InputError

GERMAN = [("Change the size", "Größe ändern"), ("None", "Keine")]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "en,de\nChange the size,Größe ändern\nNone,Keine",
        "en;de\rChange the size;Größe ändern\rNone;Keine\r",
        "en\tde\r\nChange the size\tGröße ändern\r\nNone\tKeine\r\n",
        "en,de\nChange the\0 size,Größe ändern\nNone,Keine\n",
        "en|de\nChange the size|Größe ändern\nNone|Keine\n",
        'en, de\n"Change the size", "Größe ändern"\nNone, Keine\n',
        '\ufeffsep=;\nDeutsch;English\nGröße ändern;"Change\nthe size"\nKeine;None\n',
        "Export, May\n\n,,\nen,de,\nChange the size,Größe ändern,\n,,\nen,de,\nNone,Keine,\n",
        "Target (de),No.,Source text\nGröße ändern,,Change the size\nKeine,,None\n",
        "text_en,text_de,English notes\nChange the size,Größe ändern,x\nNone,Keine,y\n",
        "Source,en,de\nweb,Change the size,Größe ändern\napp,None,Keine\n",
        "Source,German\nChange the size,Größe ändern\nNone,Keine\n",
        "source,target,target_lang\nChange the size,Größe ändern,de\nNone,Keine,de\n",
    ],
)
def test_tables_as_people_save_them(read, pairs, content):
    corpus = read("a.csv", content)
    assert pairs(corpus) == GERMAN
    assert (corpus.source_lang, corpus.target_lang) == ("en", "de")
    assert corpus.segments["segment_id"].tolist() == ["1", "2"]


@pytest.mark.parametrize(
    ("encoding", "language", "target"),
    [
        ("cp1252", "it", "Città più vicina"),
        ("cp1251", "ru", "Ближайший город"),
        ("cp932", "ja", "①最寄りの都市"),
        ("iso2022-jp", "ja", "最寄りの都市"),
        ("utf-16", "ja", "最寄りの都市"),
        ("mac-roman", "de", "Nächste größere Stadt öffnen"),
    ],
)
def test_encodings(read, pairs, encoding, language, target):
    content = f"en;{language}\nNearest city;{target}\n".encode(encoding)
    assert pairs(read("a.csv", content)) == [("Nearest city", target)]


def test_the_encoding_is_found_after_a_long_run_of_ascii(read):
    content = "en,de\n" + "Lamp,Lampe\n" * 30_000 + "Change the size,Größe ändern\n"
    assert read("a.csv", content.encode("cp1252")).segments["target"].iloc[-1] == "Größe ändern"


def test_encoding_and_delimiter_can_be_named(read, pairs):
    corpus = read("a.csv", "en^pl\nError^Błąd\n".encode("iso8859-2"), encoding="latin2", delimiter="^")
    assert pairs(corpus) == [("Error", "Błąd")]


def test_quotes_in_an_unquoted_tsv_file_are_text(read, pairs):
    corpus = read("a.tsv", 'en\tde\n"Lamp" menu\tMenü "Lampe"\n')
    assert pairs(corpus) == [('"Lamp" menu', 'Menü "Lampe"')]


def test_cells_are_text_and_the_report_names_the_columns(read):
    corpus = read("a.csv", "Title\nid,en,de,Product,file\n007,null,N/A,NaN,x\n8,Lamp,,NaN,x\n9,-a,#NAME?,,\n")
    assert corpus.segments.iloc[0].tolist() == ["007", "a.csv", "NaN", "null", "N/A", "null", "N/A", "", "", ""]
    report = corpus.reports[0]
    assert report.columns == ["id", "en", "de", "Product", "file"]
    assert (report.source_column, report.target_column, report.product_from) == ("en", "de", "Product")
    assert report.product_choices == ["id", "Product", "column:file", "file", "folder"]
    assert report.skipped == {
        "title row above the header": 1,
        "spreadsheet error in place of the text": 1,
        "no translation": 1,
    }


@pytest.mark.parametrize(
    ("content", "answers"),
    [
        ("Change the size,Größe ändern\nNone,Keine\n", {"target_lang": "de"}),
        ("1,Change the size,Größe ändern\n2,None,Keine\n", {"target_lang": "de"}),
        ("source,target\nChange the size,Größe ändern\nNone,Keine\n", {"target_lang": "de"}),
        ("en,de,de\nChange the size,x,Größe ändern\nNone,y,Keine\n", {"target_column": "3"}),
        ("en,de,fr\nChange the size,Größe ändern,x\nNone,Keine,y\n", {"target_lang": "de"}),
        (
            "en,Draft\nChange the size,Größe ändern\nNone,Keine\n",
            {"target_column": "Draft", "target_lang": "de"},
        ),
        (
            "a.b,Größe ändern,Change the size\nc.d,Keine,None\n",
            {"source_column": "3", "target_column": "2", "target_lang": "de"},
        ),
        (
            "Where,Theirs,Ours\nmenu,Größe ändern,Change the size\nlist,Keine,None\n",
            {"source_column": "Ours", "target_column": "Theirs", "target_lang": "de"},
        ),
    ],
)
def test_each_question_has_an_option_that_settles_it(read, pairs, content, answers):
    given = {}
    for option, answer in answers.items():
        with pytest.raises(AmbiguousInput) as asked:
            read("a.csv", content, **given)
        assert asked.value.option == option
        assert answer in asked.value.choices + re.findall("“(.+?)”", asked.value.question) or "_lang" in option
        given[option] = answer
    assert pairs(read("a.csv", content, **given)) == GERMAN


def test_segments_that_look_like_headings_are_segments(read, pairs):
    rows = [("Source", "Quelle"), ("To", "An"), ("English", "Englisch"), ("No", "Nein")]
    assert pairs(read("a.csv", "\n".join(map(",".join, rows)), target_lang="de")) == rows


def test_a_first_column_in_another_script_is_not_taken_for_english(read):
    with pytest.raises(AmbiguousInput, match="--source-column"):
        read("a.csv", "港の地図,Harbor map\n灯台,Lighthouse\n", target_lang="ja")


@pytest.mark.parametrize(
    ("content", "target"),
    [
        ("en,id\nDesk lamp,Lampu meja\n", "id"),
        ("id,en,no\n1,Lamp,Lampe\n", "no"),
        ("No,en,de\n1,Lamp,Lampe\n", "de"),
    ],
)
def test_id_and_no_are_languages_above_words(read, content, target):
    assert read("a.csv", content).target_lang == target


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "a.csv: the file is empty"),
        (b"en,de\n", "a.csv: it has no segments"),
        (b"en,ja\nHarbor map,?????\n", "the translations are question marks"),
        (
            "en,ja\nChange the size,Größe ändern\n".encode("cp1252"),
            "cp1252, which cannot write ja.*--encoding",
        ),
        (b"id,en\n1,Lamp\n", "no target column"),
        (b"menu.lamp,Lamp\nmenu.map,Map\n", "no target column"),
        (b"en,de\nLamp,Lampe\nRed, green,Rot\n", "line 3: the row has 3 cells"),
        (b'en,de\nLamp,"Lampe\nMap,Karte\n', "line 2: a quote opens here"),
        (b'en,de\n"Lamp" menu,Lampe\n', "line 2: text follows the closing quote"),
        (b"en,de,product\nLamp,Lampe,A\nMap,Kar", "line 3: the file ends in the middle of a row"),
        ("en,de\nSize,Größe ändern\n".encode() + b"Map,\xff\n", "line 3: the text is not valid utf-8"),
        (b"en,de\nLamp," + b"a" * 100_001, "line 2: a segment has over 100,000 characters"),
        (b"en,de\nLamp," + b"a" * 3_000_000, "line 2: the line has over"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(32)) * 9, "binary data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_tables_are_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.csv", content)


def test_every_sheet_is_read_and_can_name_the_product(read, pairs):
    content = workbook(
        Cover=[["Prepared for", "Harbor"], ["Due", "May"]],
        Lantern=[["Strings"], [], ["English", "German"], GERMAN[0]],
        Harbor=[[None, "de", "en"], [None, "Keine", "None"], [None, "WAHR", True]],
    )
    corpus = read("a.xlsx", content, product="sheet")
    assert pairs(corpus) == [*GERMAN, ("TRUE", "WAHR")]
    assert corpus.segments["product"].tolist() == ["Lantern", "Harbor", "Harbor"]
    assert corpus.reports[0].skipped["row of sheet “Cover”: no header names its source and target columns"] == 2


def test_a_cut_workbook_is_refused(read):
    with pytest.raises(InputError, match=r"a\.xlsx: .* damaged"):
        read("a.xlsx", workbook(A=[["en", "de"], GERMAN[0]])[:-200])
