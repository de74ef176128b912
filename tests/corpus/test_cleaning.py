import re
import sys

import pytest

from termqa.corpus.cleaning import MAY_NEED_CLEANING, clean, clean_pair


@pytest.mark.parametrize(
    ("text", "cleaned"),
    [
        ("&Archive", "Archive"),
        ("Pack&age list", "Package list"),
        ("S&MTP relay", "SMTP relay"),
        ("Cut && &Paste", "Cut & Paste"),
        ("Open _recent", "Open recent"),
        ("Har_bor map", "Harbor map"),
        ("Ка_талог", "Каталог"),
        ("Page ~Break", "Page Break"),
        ("保管庫 (&A)...", "保管庫..."),
        ("保管庫(&amp;A)", "保管庫"),
        ("<b>Disk</b> qu<i>o</i>ta", "Disk quota"),
        ("<p>First</p><p>Second<br>third<BR />fourth</p>", "First Second third fourth"),
        ('<span weight="bold">Lamp</span> <a href=x>help</a>', "Lamp help"),
        ("<guibutton>Send</guibutton> or <0>wait</0>", "Send or wait"),
        ("<style>p { color: red }</style><!-- note -->Lamp", "Lamp"),
        ("[b]Lamp[/b] [url=x]help[/url][br][code]a[/code]", "Lamp help a"),
        ("Tide&nbsp;table &amp; map&#8230; &lt;b&gt;", "Tide table & map… <b>"),
        ("\x1b[1;32mLamp\x1b[0m", "Lamp"),
        ("  Cafe\u0301\tme\xadnu\r\n\u3000list\u200b ", "Café menu list"),
    ],
)
def test_marks_and_markup_are_removed(text, cleaned):
    assert clean(text) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "snake_case_names",
        "Set the max_size option",
        "MAX_SIZE",
        "Run __init__ or _private_",
        "Edit Read_me.txt",
        "R&D and Q&A",
        "AT&T",
        "Plug&Play",
        "Salt & pepper",
        "ドラッグ&ドロップ",
        "Open https://example.org/?a=1&b=2",
        "Welcome to &product;",
        "Copy <filename> to <label> or <a name>",
        "1 < 2 > 0",
        "%(User_name)s, {Item_count}, %s and $Home_dir",
        "items[i] and address[/size]",
        "~/Documents",
        "About ~5 minutes",
        "~a seconds (~a)",
        "می\u200cخواهم",
    ],
)
def test_placeholders_and_identifiers_stay(text):
    assert clean(text) == text


@pytest.mark.parametrize(
    ("pair", "cleaned"),
    [
        (("Show g_rid", "グリッドを表示(_R)"), ("Show grid", "グリッドを表示")),
        (("Show g_rid", "_Raster zeigen"), ("Show grid", "Raster zeigen")),
        (("Load mod_lamp", "mod_lampを読み込む"), ("Load mod_lamp", "mod_lampを読み込む")),
        (("Use file_name", "datei_name nutzen"), ("Use file_name", "datei_name nutzen")),
        (("Harbor|Berth number", "Liegeplatz"), ("Berth number", "Liegeplatz")),
        (("Harbor|Berth", "Harbor|Liegeplatz"), ("Berth", "Liegeplatz")),
        (("TideTable|Height", "Gezeiten | Höhe"), ("Height", "Höhe")),
        (("Yes|No", "Ja|Nein"), ("Yes|No", "Ja|Nein")),
        (("TCP|UDP", "TCP oder UDP"), ("TCP|UDP", "TCP oder UDP")),
    ],
)
def test_the_other_side_settles_doubtful_marks(pair, cleaned):
    assert clean_pair(*pair) == cleaned


def test_every_character_that_skips_cleaning_is_clean():
    characters = re.sub(MAY_NEED_CLEANING, "", "".join(map(chr, range(sys.maxunicode + 1))))
    assert {"a", "\\", "ü", "я", "設", "ー", "한"} <= set(characters)
    text = "a".join(characters) + "a"
    assert clean_pair(f"a{text}", characters.strip()) == (f"a{text}", characters.strip())
