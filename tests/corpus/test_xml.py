import pytest

from termqa.corpus import AmbiguousInput, limits
from termqa.corpus.files import CHUNK_BYTES
from termqa.support.errors import InputError


def xliff(units, attributes='source-language="en" target-language="de"'):
    return f'<xliff version="1.2"><file {attributes}><body>{units}</body></file></xliff>'


@pytest.mark.parametrize(
    ("declared", "actual", "language", "target"),
    [
        ("UTF-16", "utf-16-be", "ja", "灯台"),
        ("UTF-32", "utf-32", "ja", "灯台"),
        ("Shift_JIS", "cp932", "ja", "①灯台"),
        ("EUC-JP", "euc-jp", "ja", "灯台"),
        ("ISO-2022-JP", "iso2022-jp", "ja", "灯台"),
        ("ISO-8859-2", "iso8859-2", "pl", "Latarnią"),
        ("ISO-8859-1", "cp1252", "de", "„Türme“"),
        ("KOI8-R", "koi8-r", "ru", "Маяк"),
        ("IBM037", "cp037", "de", "Türme"),
        ("UTF-16", "utf-8", "de", "Türme"),
    ],
)
def test_encodings(read, tmx, pairs, declared, actual, language, target):
    content = tmx({"en": "Lighthouse", language: target}, encoding=declared).encode(actual)
    assert pairs(read("a.tmx", content)) == [("Lighthouse", target)]


@pytest.mark.parametrize(
    ("segment", "text"),
    [
        ("One<ph>&lt;br/&gt;</ph>two", "One two"),
        ('One<x ctype="lb"/>two', "One two"),
        ("One.<ph/>Two", "One. Two"),
        ("Light<ph/>house", "Lighthouse"),
        ("<hi>One</hi> <hi>two</hi>", "One two"),
        ("On<!-- note -->e <?tool x?><![CDATA[<b>two</b>]]>", "One two"),
        ("One &#xD83D;&#xDE00;&#xFFFF;&#0;", "One 😀"),
        ("One &#38;#38; two", "One & two"),
    ],
)
def test_inline_content(read, tmx, pairs, segment, text):
    assert pairs(read("a.tmx", tmx({"en": segment, "de": "Eins"}))) == [(text, "Eins")]


@pytest.mark.parametrize("shift", range(0, 28, 3))
def test_references_across_a_chunk_boundary(read, tmx, shift):
    padding = "a" * (CHUNK_BYTES - tmx({"en": "@"}).index("@") - shift)
    corpus = read("a.tmx", tmx({"en": padding + "&#xD83D;&#xDE00;&#x1F;b", "de": "Eins"}))
    assert corpus.segments["source"].tolist() == [padding + "😀b"]


def test_units_keep_their_order_over_many_chunks_and_batches(read, tmx):
    units = [{"en": f"a{n}", "de": f"b{n}"} if n % 2 else {"de": f"b{n}", "en": f"a{n}"} for n in range(1, 20_051)]
    segments = read("a.tmx", tmx(*units)).segments
    assert segments[["segment_id", "source", "target"]].to_numpy().tolist() == [
        [str(n), f"a{n}", f"b{n}"] for n in range(1, 20_051)
    ]
    assert segments.index[-1] == 20_049


def test_old_tmx_with_a_namespace_and_two_translations(read, pairs):
    content = """
        <?xml version="1.1"?><tmx xmlns="urn:example"><header srclang="EN-US"/><body><tu tuid="t">
        <prop type="Att::Project">Harbor</prop><prop type="Txt::Client">Port</prop>
        <tuv lang="EN-US"><seg>Map</seg></tuv><tuv lang="DE"><seg>Karte</seg></tuv>
        <tuv lang="DE"><seg>Plan</seg></tuv></tu></body></tmx>"""
    corpus = read("a.tmx", content)
    assert pairs(corpus) == [("Map", "Karte"), ("Map", "Plan")]
    assert set(corpus.segments["product"]) == {"Harbor"}
    assert set(read("a.tmx", content, product="client").segments["product"]) == {"Port"}
    with pytest.raises(AmbiguousInput) as asked:
        read("a.tmx", content, product="team")
    assert asked.value.choices == ["Att::Project", "Txt::Client", "file", "folder"]


def test_an_entity_of_the_file_itself_is_expanded(read, tmx, pairs):
    content = tmx({"en": "&app; map", "de": "Karte"}, doctype='<!DOCTYPE tmx [<!ENTITY app "Harbor">]>')
    assert pairs(read("a.tmx", content)) == [("Harbor map", "Karte")]


@pytest.mark.parametrize(
    ("other_file", "doctype"),
    [
        ("Private", '<!DOCTYPE tmx [<!ENTITY e SYSTEM "{}">]>'),
        ('<!ENTITY e "Private">', '<!DOCTYPE tmx SYSTEM "{}">'),
        ('<!ENTITY e "Private">', '<!DOCTYPE tmx [<!ENTITY % p SYSTEM "{}"> %p;]>'),
    ],
)
def test_xml_cannot_read_another_file(read, write, tmx, other_file, doctype):
    doctype = doctype.format(write("other.txt", other_file).as_uri())
    with pytest.raises(InputError, match=r"a\.tmx, line \d"):
        read("a.tmx", tmx({"en": "Map &e;", "de": "Karte"}, doctype=doctype))


def test_entities_cannot_expand_without_bound(read, tmx):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(7))
    content = tmx({"en": "&e7;", "de": "x"}, doctype=f'<!DOCTYPE tmx [<!ENTITY e0 "lamp">{entities}]>')
    with pytest.raises(InputError, match="amplification"):
        read("a.tmx", content)


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        ({"en": "Salt & pepper", "de": "x"}, "line 4: the XML is broken"),
        ({"en": "Salt&nbsp;mill", "de": "x"}, "line 4: the XML is broken.*nbsp"),
        ({"en": "a" * 100_001, "de": "x"}, "line 4: a segment has over 100,000 characters"),
        ({"en": "a" * (limits.XML_UNIT_BYTES + 3 * CHUNK_BYTES)}, "line 4: a unit is over 8 MB"),
        ({"en": "<hi>" * 101 + "</hi>" * 101, "de": "x"}, "line 4: inline tags are nested over 100 deep"),
        ("<tu><tuv><seg>Map</seg></tuv></tu>", "line 4: a <tuv> names no language"),
        ('<tuv xml:lang="en"><seg>Map</seg></tuv>', "line 4: a <tuv> is outside any <tu>"),
    ],
)
def test_bad_tmx_is_refused_whole(read, tmx, unit, message):
    with pytest.raises(InputError, match=message):
        read("a.tmx", tmx({"en": "Map", "de": "Karte"}, unit))


def test_cut_and_foreign_xml_is_refused(read, tmx):
    with pytest.raises(InputError, match="line 4: the XML is broken or cut short"):
        read("a.tmx", tmx({"en": "Map", "de": "Karte"})[:-8])
    with pytest.raises(InputError, match="it is not TMX: its root element is <html>"):
        read("a.tmx", "<html><body>Sign in</body></html>")


def test_xliff_states_groups_and_tracked_changes(read, pairs):
    units = """
        <group translate="no">
          <trans-unit id="1"><source>Harbor</source><target>Hafen</target></trans-unit>
          <trans-unit id="2" translate="yes"><source>Map</source><target>Karte</target></trans-unit>
        </group>
        <trans-unit id="3"><source>Tide</source><target state="needs-translation">Tide</target></trans-unit>
        <trans-unit id="4" xmlns:mq="MQXliff"><source>Lamp</source>
          <target><mrk mtype="x-mq-tc" mq:tctype="del">Licht</mrk>Lampe</target></trans-unit>
        <trans-unit id="5"><source>Go. Stop.</source><target>Los. Halt.</target>
          <seg-source><mrk mtype="seg" mid="1">Go.</mrk> <mrk mtype="seg" mid="2">Stop.</mrk></seg-source>
        </trans-unit>"""
    corpus = read("a.mqxliff", xliff(units))
    assert pairs(corpus) == [("Map", "Karte"), ("Lamp", "Lampe"), ("Go. Stop.", "Los. Halt.")]
    assert corpus.reports[0].skipped == {"marked as not to be translated": 1, "no translation": 1}


def test_phrase_tags_are_not_text(read, pairs):
    source = "<source>{1&gt;Harbor&lt;1} {b&gt;map&lt;b}{2}</source>"
    unit = f"<trans-unit>{source}<target>Karte{{2}}</target></trans-unit>"
    assert pairs(read("a.mxliff", xliff(unit))) == [("Harbor map{2}", "Karte{2}")]


def test_xliff_without_a_target_language_asks_for_it(read):
    content = xliff("<trans-unit><source>Map</source><target>Karte</target></trans-unit>", 'source-language="en"')
    with pytest.raises(AmbiguousInput, match="--target-lang"):
        read("a.xlf", content)
    assert read("a.xlf", content, target_lang="de").target_lang == "de"


def test_qt_plurals_variants_and_states(read, pairs):
    content = """<!DOCTYPE TS><TS version="2.1"><context><name>Dock</name>
        <message numerus="yes"><source>%n boat(s)</source>
          <translation><numerusform>%n Boot</numerusform><numerusform>%n Boote</numerusform></translation>
        </message>
        <message id="map"><source>&amp;Tide<byte value="x9"/>map</source><comment>menu</comment>
          <translation variants="yes"><lengthvariant>Gezeitenkarte</lengthvariant>
          <lengthvariant>Karte</lengthvariant></translation></message>
        <message><source>Buoy</source><translation type="unfinished">Boje</translation></message>
        <message><source>Mast</source><translation type="unfinished"/></message>
        <message><source>Sail</source><translation type="vanished">Segel</translation></message>
        </context></TS>"""
    corpus = read("harbor_de_CH.ts", content, product="context")
    assert pairs(corpus) == [
        ("%n boat(s)", "%n Boot"),
        ("%n boat(s)", "%n Boote"),
        ("Tide map", "Gezeitenkarte"),
    ]
    assert corpus.segments["segment_id"].tolist() == ["1", "2", "map"]
    assert (corpus.target_lang, set(corpus.segments["product"])) == ("de-CH", {"Dock"})
    assert corpus.reports[0].skipped == {"unfinished": 1, "no translation": 1, "obsolete": 1}
