import pytest

TAG = "pt"


@pytest.mark.parametrize(
    "forms",
    [
        "nome de arquivo | nome do arquivo | nomes dos arquivos",
        "conexão virtual | conexões virtuais",
        "acesso ao disco | acesso a disco | acessos aos discos",
        "imagem do webhook | imagens de webhooks",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("endereço de e-mail | endereço de email", "spelling"),
        ("directório | diretório", "spelling"),
        ("acesso à rede | acesso de rede", "construction"),
        ("usuário | utilizador", "wording"),
        ("impressora | impressão", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("O nome do arquivo", "(O) nome (do) arquivo"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_forms_pool_under_one_stem(check):
    check.one_stem("conexão", "conexões")


def test_odd_input(check):
    check.odd_input()
