import pytest

import termqa


@pytest.mark.parametrize(
    ("code", "pair"),
    [
        ("pt", "en>pt"),
        ("pt_BR", "en>pt-BR"),
        ("pt-PT", "en>pt-Latn-PT"),
        ("no", "en>nb"),
        ("nb_NO", "en>nb"),
        ("sr_RS@latin", "en>sr-Latn-RS"),
        ("zh_TW.Big5", termqa.language_pair("en", "zh-Hant")),
    ],
)
def test_the_pair_of_a_code(code, pair):
    assert termqa.language_pair("en", termqa.tag_of(code)) == pair


def test_ijekavian_is_not_plain_serbian():
    assert termqa.language_pair("en", termqa.tag_of("sr@ijekavian")).startswith("en>sr-")


def test_portugal_and_brazil_keep_their_own_decisions(open_rows):
    rows = [("A", "New [print job]", "Novo [trabalho de impressão]")]
    open_rows(rows, "pt").prefer("print job", "tarefa de impressão")
    assert open_rows(rows, "pt-BR").decisions == []


def test_a_glossary_gives_only_the_words_of_one_variant(write):
    path = write("g.csv", "en,zh-CN,zh-TW\nfile,文件,檔案\n")
    assert termqa.read_glossary(path, "zh-TW").entry("file").approved == ("檔案",)
    assert termqa.read_glossary(path, "zh").entry("file").approved == ("文件",)
