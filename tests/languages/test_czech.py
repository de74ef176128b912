import pytest

TAG = "cs"


@pytest.mark.parametrize(
    "forms",
    [
        "název souboru | názvy souborů | názvem souboru",
        "síťové heslo | síťových hesel | síťového hesla",
        "adresa webhooku | adresy webhooků",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("e-mailová adresa | emailové adresy", "spelling"),
        ("server DNS | DNS serveru", "construction"),
        ("tiskárna | tisk", "wording"),
        ("textový soubor | soubor textu", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Chyba ve jménu souboru", "Chyba (ve) jménu souboru"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_odd_input(check):
    check.odd_input()
