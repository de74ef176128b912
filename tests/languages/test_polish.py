import pytest

TAG = "pl"


@pytest.mark.parametrize(
    "forms",
    [
        "nazwa pliku | nazwy plików | nazwę pliku | nazwie pliku",
        "hasło sieciowe | haseł sieciowych | hasłem sieciowym",
        "połączenie z serwerem | połączenia ze serwerami",
        "adres webhooka | adresy webhooków",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("adres e-mail | adresu email", "spelling"),
        ("dostęp do sieci | dostęp sieci", "construction"),
        ("serwer DNS | DNS serwer", "construction"),
        ("drukarka | druk", "wording"),
        ("plik tekstowy | plik tekstu", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Błąd w nazwie osi Z", "Błąd (w) nazwie osi Z"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_forms_pool_under_one_stem(check):
    check.one_stem("hasło", "haseł")


def test_odd_input(check):
    check.odd_input()
