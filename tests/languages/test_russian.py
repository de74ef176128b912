import pytest

TAG = "ru"


@pytest.mark.parametrize(
    "forms",
    [
        "имя узла | имени узла | имена узлов",
        "учётная запись | учетной записи | учётных записей",
        "выбранный файл | выбранных файлов",
        "связь с сервером | связи со серверами",
        "папка «Черновики» | папки Черновики",
        "адрес вебхука | адреса вебхуков",
        "IP-адрес | IP-адресами",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("веб-сервер | вебсервера", "spelling"),
        ("кэш диска | кеша диска", "spelling"),
        ("учёт трафика | учёт траффика", "spelling"),
        ("DNS-сервер | сервера DNS", "construction"),
        ("путь к файлу | путь файла", "construction"),
        ("пользователь | использование", "wording"),
        ("сетевой диск | диск сети", "wording"),
        ("открытый файл | открывший файл", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ошибка. В имени узла", "Ошибка . (В) имени узла"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_forms_pool_under_one_stem(check):
    check.one_stem("узел", "узлы")


def test_odd_input(check):
    check.odd_input()
