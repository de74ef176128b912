import pytest

TAG = "nl"


@pytest.mark.parametrize(
    "forms",
    [
        "bestandsnaam | bestandsnamen | bestandnaam",
        "gedeelde map | gedeelde mappen",
        "naam van de printer | namen van printers",
        "webhookpagina | webhookpagina's",
        "server-URL | server-URL’s",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("e-mailadres | emailadres", "spelling"),
        ("netwerk printer | netwerkprinters", "spelling"),
        ("bestandsnaam | naam van het bestand", "construction"),
        ("printer | print", "wording"),
        ("gebruikersnaam | gebruiksnaam", "wording"),
        ("netwerkprinter | netwerkprint", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("De pagina's van het boek", "(De) pagina's (van) (het) boek"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


@pytest.mark.parametrize(
    ("parts", "counts"),
    [
        ("bestands|naam", {"bestand": 9, "naam": 9}),
    ],
)
def test_compounds_are_cut(check, parts, counts):
    check.parts(parts, counts)


def test_odd_input(check):
    check.odd_input()
