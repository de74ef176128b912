from concurrent.futures import ThreadPoolExecutor

import pytest

from termqa.languages import get_language

TAG = "ja"


@pytest.mark.parametrize(
    "forms",
    [
        "ユーザー名 | ユーザー 名 | ユーザー・名 | ﾕｰｻﾞｰ名",
        "IP アドレス | ＩＰアドレス | ipアドレス",
        "「下書き」フォルダー | 下書きフォルダー",
        "Web Hook | Web Hooks",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("サーバ | サーバー", "spelling"),
        ("Default IP | デフォルト IP", "spelling"),
        ("インターフェース名 | インタフェイス名", "spelling"),
        ("ウィンドウ幅 | ウインドウ幅", "spelling"),
        ("問い合わせ先 | 問合せ先", "spelling"),
        ("全ての行 | すべての行", "spelling"),
        ("値の型 | 値型", "construction"),
        ("サーバーの設定 | サーバ設定", "construction"),
        ("合計時間 | 時間の合計", "construction"),
        ("設定ファイル | 構成ファイル", "wording"),
        ("変換 | 返還", "wording"),
        ("ファイル名 | ファイルの名前", "wording"),
        ("HTTP 接続 | HTTPS 接続", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("%sの接続設定を保存する", "<%s> (の) 接続 設定 (を) 保存 (する)"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


@pytest.mark.parametrize(
    ("parts", "counts"),
    [
        ("ウェブフック|キー", {"ウェブフック": 9, "キー": 9}),
    ],
)
def test_compounds_are_cut(check, parts, counts):
    check.parts(parts, counts)


def test_forms_pool_under_one_stem(check):
    check.one_stem("サーバ", "サーバー")


def test_odd_input(check):
    check.odd_input()


def test_threads_can_split_words_side_by_side():
    text, words = "ネットワーク接続を確認してください" * 100, get_language("ja").words
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: list(words(text)), range(40))) == [list(words(text))] * 40
