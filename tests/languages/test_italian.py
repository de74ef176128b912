import pytest

TAG = "it"


@pytest.mark.parametrize(
    "forms",
    [
        "nome dell'utente | nome di un utente | nomi degli utenti",
        "chiave pubblica | chiavi pubbliche",
        "cartella predefinita | cartelle predefinite",
        "accesso all’archivio | accessi agli archivi",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("nome file | nomefile", "spelling"),
        ("nome utente | nome dell'utente", "construction"),
        ("stampante | stampa", "wording"),
        ("cartella | directory", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nome dell'utente e e-mail", "Nome (dell') utente (e) e mail"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_odd_input(check):
    check.odd_input()
