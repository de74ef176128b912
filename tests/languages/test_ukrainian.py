import pytest

TAG = "uk"


@pytest.mark.parametrize(
    "forms",
    [
        "ім'я вузла | імені вузла | ім’я вузлів | імʼя вузла",
        "мережеве з'єднання | мережевого з’єднання | мережевих з'єднань",
        "обліковий запис | облікового запису | облікові записи",
        "адреса вебхука | адреси вебхуків",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("веб-сайт | вебсайту", "spelling"),
        ("тека проєкту | тека проекту", "spelling"),
        ("DNS-сервер | сервер DNS", "construction"),
        ("користувач | користування", "wording"),
        ("тека | каталог", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ім'я для з’єднання", "Ім'я (для) з’єднання"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_forms_pool_under_one_stem(check):
    check.one_stem("вузол", "вузла")


def test_odd_input(check):
    check.odd_input()
