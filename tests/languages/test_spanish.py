import pytest

TAG = "es"


@pytest.mark.parametrize(
    "forms",
    [
        "nombre de archivo | nombre del archivo | nombres de los archivos",
        "conexión de red | conexiones de la red",
        "estado predeterminado | estados predeterminados",
        "acceso al disco | acceso a los discos",
        "webhook activo | webhooks activos",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("vídeo de fondo | video de fondo", "spelling"),
        ("servidor proxy | servidor de proxy", "construction"),
        ("puerto serie | puerta serie", "wording"),
        ("filtro | filtrado", "wording"),
        ("eje Y | eje", "wording"),
        ("archivo | fichero", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Valor del eje Y y su escala", "Valor (del) eje Y (y) (su) escala"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_odd_input(check):
    check.odd_input()
