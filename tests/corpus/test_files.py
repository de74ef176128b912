import gzip
import io
import zipfile

import pytest

from termqa.corpus import AmbiguousInput, ReadOptions, read_corpus
from termqa.support.errors import InputError

TABLE = "en,de\nMap,Karte\n"


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def column(corpus, name):
    return corpus.segments[name].tolist()


def test_a_folder_is_read_and_what_is_passed_over_is_reported(write, tmp_path):
    write("job/harbor/ui.csv", TABLE)
    write("job/lantern/ui.CSV.gz", gzip.compress(TABLE.encode()))
    write("job/.git/old.csv", TABLE)
    others = {
        "Makefile.am": "a\n",
        "Makefile.in": "a\nb\n",
        "README.txt": "Dear team, hello, and thanks.\n",
        "main.ts": "export {}\n",
        "ui.pot": 'msgid "Map"\nmsgstr ""\n',
    }
    for name, content in others.items():
        write(f"job/{name}", content)

    corpus = read_corpus([tmp_path / "job", tmp_path / "job/harbor/ui.csv"])
    assert column(corpus, "file") == ["harbor/ui.csv", "lantern/ui.CSV.gz"]
    assert column(corpus, "product") == ["harbor/ui", "lantern/ui"]
    assert {report.file for report in corpus.reports if report.notes and not report.segments} == set(others)
    assert column(read_corpus([tmp_path / "job"], ReadOptions(product="folder")), "product") == [
        "harbor",
        "lantern",
    ]


def test_one_broken_file_stops_the_whole_folder(write):
    write("job/a.csv", TABLE)
    with pytest.raises(InputError, match=r"b\.tmx, line 1"):
        read_corpus([write("job/b.tmx", "<tmx><body>").parent])


def test_different_files_get_different_names(write):
    paths = [write("x/po/a.csv", TABLE), write("y/po/a.csv", TABLE), write("y/po/b.csv", TABLE)]
    assert column(read_corpus(paths), "file") == ["x/po/a.csv", "y/po/a.csv", "b.csv"]


def test_names_in_a_zip_are_only_names(read, tmp_path):
    inner = zipped({"c.csv": TABLE})
    members = {"../a.csv": TABLE, "/a.csv": TABLE, "d\\b.csv": TABLE, "__MACOSX/a.csv": "\0", "in.zip": inner}
    corpus = read("job/all.zip", zipped(members))
    assert column(corpus, "file") == ["a.csv", "a.csv (2)", "d/b.csv", "in.zip/c.csv"]
    assert [path.name for path in tmp_path.rglob("*")] == ["job", "all.zip"]


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.zip", lambda: zipped({"a.csv": TABLE})[:-9], "damaged or cut short"),
        ("a.zip", lambda: zipped({"a.pdf": "x"}), "a.zip: no translations were found. a.pdf"),
        ("a.zip", lambda: zipped({"a.csv": "\n" * 17_000_000}), "400 times its size"),
        ("a.zip", lambda: zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({})})})}), "over 3 deep"),
        ("a.csv.gz", lambda: gzip.compress(TABLE.encode())[:-9], "damaged or cut short"),
        ("a.tmx.gz", lambda: gzip.compress(b"<tmx>" + b" " * 17_000_000), "400 times its size"),
        ("a.txt", lambda: b"Hello, world\nGoodbye, all\n", "no line-aligned file beside it"),
        ("a.docx", lambda: b"x", "not one that termqa reads"),
    ],
)
def test_bad_containers_are_refused(read, name, make, message):
    with pytest.raises(InputError, match=message):
        read(name, make())


def test_a_missing_file_is_named_without_its_folder(tmp_path):
    with pytest.raises(InputError, match=r"^a\.tmx: cannot be read"):
        read_corpus([tmp_path / "a.tmx"])


def test_progress_rises_from_nothing_to_all(write):
    calls = []
    read_corpus([write("a.csv", TABLE + "Lamp,Lampe\n" * 25_000)], progress=lambda *call: calls.append(call))
    stages, shares = zip(*calls, strict=True)
    assert set(stages) == {"Reading files"}
    assert list(shares) == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(shares) > 4


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (("help.en", "help.de"), {}),
        (("help.de-en.en", "help.de-en.de"), {}),
        (("help_en.txt", "help_de.txt"), {}),
        (("en.txt", "de.txt"), {}),
        (("help.src", "help.tgt"), {"target_lang": "de"}),
    ],
)
def test_line_aligned_files_in_either_order_or_in_a_folder(write, pairs, names, options):
    source = write(names[0], "Map\n\nTide\u2028table\n\n")
    target = write(names[1], "Karte\r\n\r\nGezeiten".encode("utf-16"))
    for paths in ([source, target], [target, source], [source.parent]):
        corpus = read_corpus(paths, ReadOptions(**options))
        assert pairs(corpus) == [("Map", "Karte"), ("Tide table", "Gezeiten")]
        assert (column(corpus, "segment_id"), corpus.target_lang) == (["1", "3"], "de")


def test_two_text_files_with_any_names_need_a_language(write, pairs):
    paths = [write("ours.txt", "Map\n"), write("theirs.txt", "Karte\n")]
    with pytest.raises(AmbiguousInput, match="--target-lang"):
        read_corpus(paths)
    assert pairs(read_corpus(paths, ReadOptions(target_lang="de"))) == [("Map", "Karte")]


def test_two_tables_saved_as_text_are_not_line_aligned(write, pairs):
    paths = [write("a.txt", "en\tde\nMap\tKarte\n"), write("b.txt", "en\tde\nLamp\tLampe\n")]
    assert pairs(read_corpus(paths)) == [("Map", "Karte"), ("Lamp", "Lampe")]


def test_unequal_lengths_are_refused(write):
    with pytest.raises(InputError, match=r"a\.en has 2 and a\.de has 1"):
        read_corpus([write("a.en", "Map\nLamp\n"), write("a.de", "Karte\n")])
