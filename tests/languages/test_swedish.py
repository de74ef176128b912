import pytest

TAG = "sv"


@pytest.mark.parametrize(
    "forms",
    [
        "filnamn | filnamnet | filnamnen",
        "delad mapp | delade mappar | delade mappen",
        "nätverksskrivare | nätverksskrivaren | nätverkskrivare",
        "webhook | webhooken | webhookar",
        "server-URL | server-URL:en",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("e-postadress | epostadressen", "spelling"),
        ("filnamn | namn på filen", "construction"),
        ("användare | användning", "wording"),
        ("mapp | katalog", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Fel:ange URL:en för filen", "Fel : ange URL:en (för) filen"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


@pytest.mark.parametrize(
    ("parts", "counts"),
    [
        ("nätverks|skrivare", {"nätverk": 9, "skrivare": 9}),
    ],
)
def test_compounds_are_cut(check, parts, counts):
    check.parts(parts, counts)


def test_odd_input(check):
    check.odd_input()
