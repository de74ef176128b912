import pytest

TAG = "fr"


@pytest.mark.parametrize(
    "forms",
    [
        "nom de fichier | nom du fichier | noms des fichiers | NOM DU FICHIER",
        "nom d'utilisateur | nom de l’utilisateur | noms des utilisateurs",
        "accès au réseau | accès aux réseaux | accès à un réseau",
        "journal principal | journaux principaux",
        "clé partagée | clés partagées",
        "webhook sortant | webhooks sortants",
        "dossier « Brouillons » | dossier Brouillons",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("mot-clé | mot clé", "spelling"),
        ("boîte de dialogue | boite de dialogue", "spelling"),
        ("plate-forme | plateformes", "spelling"),
        ("nom utilisateur | nom d'utilisateur", "construction"),
        ("clé de session | clé pour la session", "construction"),
        ("utilisateur | utilisation", "wording"),
        ("filtre actif | filtrage actif", "wording"),
        ("partage | partager", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("L'adresse d’URL jusqu'au port", "(L') adresse (d’) URL (jusqu') (au) port"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


@pytest.mark.parametrize(
    ("parts", "counts"),
    [
        ("portefeuille", {"porte": 9, "feuille": 9}),
    ],
)
def test_compounds_are_cut(check, parts, counts):
    check.parts(parts, counts)


def test_forms_pool_under_one_stem(check):
    check.one_stem("webhook", "webhooks")


def test_odd_input(check):
    check.odd_input()
