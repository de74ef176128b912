import contextlib
import csv
import io
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import polib
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from termqa.corpus import ReadOptions, read_corpus
from termqa.corpus.cleaning import clean, clean_pair
from termqa.support.errors import InputError

# Each example overwrites the last one's files, so sharing the fixtures is safe.
seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
SAMPLES = sorted(path for path in (Path(__file__).parent / "inputs").glob("*_*"))
awkward_text = st.text("abZ 09,;\"'\\<>&_|#=%ßéя設😀", max_size=20)
segments = st.lists(st.tuples(awkward_text.map("s{}.".format), awkward_text.map("t{}.".format)), min_size=1, max_size=5)


def as_table(rows, delimiter):
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows([("en", "de"), *rows])
    return content.getvalue()


def as_workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [("en", "de"), *rows]:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def as_catalog(rows):
    catalog = polib.POFile(wrapwidth=20)
    catalog.metadata = {"Language": "de", "Content-Type": "text/plain; charset=UTF-8"}
    catalog.extend(polib.POEntry(msgctxt=str(n), msgid=s, msgstr=t) for n, (s, t) in enumerate(rows))
    return catalog


def as_xml(outer, unit):
    return lambda rows: outer.format("".join(unit.format(*map(escape, row)) for row in rows))


WRITERS = {
    "comma": {"a.csv": lambda rows: as_table(rows, ",")},
    "semicolon": {"a.csv": lambda rows: as_table(rows, ";").encode("utf-8-sig")},
    "tab": {"a.txt": lambda rows: as_table(rows, "\t").encode("utf-16")},
    "xlsx": {"a.xlsx": as_workbook},
    "po": {"a.po": lambda rows: str(as_catalog(rows))},
    "mo": {"a.mo": lambda rows: as_catalog(rows).to_binary()},
    "aligned": {
        "a.en": lambda rows: "\n".join(source for source, _ in rows),
        "a.de": lambda rows: "\n".join(target for _, target in rows),
    },
    "tmx": {
        "a.tmx": as_xml(
            "<tmx><body>{}</body></tmx>",
            '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="de"><seg>{}</seg></tuv></tu>',
        )
    },
    "xliff 1.2": {
        "a.xlf": as_xml(
            '<xliff><file source-language="en" target-language="de"><body>{}</body></file></xliff>',
            "<trans-unit><source>{}</source><target>{}</target></trans-unit>",
        )
    },
    "xliff 2.1": {
        "a.xlf": as_xml(
            '<xliff srcLang="en" trgLang="de"><file>{}</file></xliff>',
            "<unit><segment><source>{}</source><target>{}</target></segment></unit>",
        )
    },
    "ts": {
        "a.ts": as_xml(
            '<TS language="de"><context>{}</context></TS>',
            "<message><source>{}</source><translation>{}</translation></message>",
        )
    },
}


@pytest.mark.parametrize("kind", WRITERS)
@seeded
@given(rows=segments)
def test_what_is_written_reads_back(write, pairs, kind, rows):
    corpus = read_corpus([write(name, writer(rows)) for name, writer in WRITERS[kind].items()])
    assert list(zip(corpus.segments["original_source"], corpus.segments["original_target"], strict=True)) == rows
    assert pairs(corpus) == [clean_pair(*row) for row in rows]


@settings(seeded, max_examples=200)
@given(
    st.lists(
        st.tuples(
            st.text("acßя設", min_size=1, max_size=6),
            st.sampled_from(["{}", "<b>{}</b>", '<a href="x_y&z">{}</a>', "[i]{}[/i]", "{}\xad", "<p>{}</p>"]),
            st.sampled_from([" ", "\n  ", "&nbsp;", "<br/>"]),
        )
    )
)
def test_markup_moves_no_word_from_its_offset_in_the_plain_text(words):
    marked_up = "".join(markup.format(word) + gap for word, markup, gap in words)
    assert clean(marked_up) == " ".join(word for word, _, _ in words)


@settings(seeded, max_examples=300)
@given(st.text() | awkward_text)
def test_cleaned_text_has_single_spaces(text):
    assert clean(text) == " ".join(clean(text).split())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
@seeded
@given(place=st.floats(0, 1), removed=st.sampled_from([0, 1, 7, 10_000]), inserted=st.binary(max_size=3))
def test_damage_raises_only_our_error(write, sample, place, removed, inserted):
    content = sample.read_bytes()
    at = int(place * len(content))
    damaged = write(sample.name, content[:at] + inserted + content[at + removed :])
    with contextlib.suppress(InputError):
        assert len(read_corpus([damaged], ReadOptions()).segments) > 0
