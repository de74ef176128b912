import polib
import pytest

from termqa.corpus import read_corpus
from termqa.support.errors import InputError

PO = """msgid ""
msgstr ""
"Project-Id-Version: Harbor 2.1-beta\\n"
"Language: pl\\n"
"Content-Type: text/plain; charset=ISO-8859-2\\n"

msgctxt "dock"
msgid "One boat"
msgid_plural "Boats"
msgstr[0] "Łódź"
msgstr[1] "Łodzie"
msgstr[2] "Łodzi"
"""
SEGMENTS = [("One boat", "Łódź"), ("Boats", "Łodzie"), ("Boats", "Łodzi")]


@pytest.fixture
def compiled(write):
    return polib.pofile(str(write("source/a.po", PO.encode("iso8859-2")))).to_binary()


@pytest.mark.parametrize("encoding", ["iso8859-2", "utf-8", "utf-16"])
def test_the_declared_charset_holds_unless_the_file_was_converted(read, pairs, encoding):
    corpus = read("a.po", PO.encode(encoding))
    assert pairs(corpus) == SEGMENTS
    assert set(corpus.segments["product"]) == {"Harbor"}


def test_mo_reads_like_its_po(read, pairs, compiled):
    corpus = read("a.mo", compiled)
    assert (pairs(corpus), corpus.target_lang) == (SEGMENTS, "pl")


def test_mo_beside_its_po_is_not_counted_twice(write, pairs, compiled):
    corpus = read_corpus([write("source/a.mo", compiled).parent])
    assert pairs(corpus) == SEGMENTS
    assert corpus.reports[1].notes == ["Not read: it is compiled from the PO file beside it."]


@pytest.mark.parametrize("name", ["pl.po", "harbor.pl.po", "pl/LC_MESSAGES/harbor.po"])
def test_the_path_names_a_language_that_the_header_lacks(read, name):
    assert read(name, 'msgid "Map"\nmsgstr "Mapa"\n').target_lang == "pl"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PO[:-4], "line 12: .* quote is missing"),
        (PO + '\nmsgid "Map"\n', "line 14: the last entry has no msgstr"),
        (PO + '\nmsgid_plural "Maps"\nmsgstr[0] "Mapy"\n', "line 14: this line is out of place"),
        (PO + "<<<<<<< HEAD\n", "line 13: this is not a PO line"),
        ('msgid "Map"\nmsgstr ""\n', "no translated segments"),
    ],
)
def test_bad_po_is_refused(read, content, message):
    with pytest.raises(InputError, match=message):
        read("a.po", content)


def test_a_cut_mo_is_refused(read, compiled):
    with pytest.raises(InputError, match="cut short"):
        read("a.mo", compiled[:-3])
