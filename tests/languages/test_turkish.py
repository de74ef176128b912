import pytest

TAG = "tr"


@pytest.mark.parametrize(
    "forms",
    [
        "dosya adı | dosya adını | dosya adları | dosya adlarından | DOSYA ADI",
        "İleti kutusu | ileti kutusuna",
        "Işık kaynağı | ışık kaynakları",
        "IP adresi | ip adresinin",
        "sunucu URL'si | sunucu URL’sini | sunucu URL'leri",
        "webhook | webhooklar | webhooku",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("e-posta adresi | eposta adresini", "spelling"),
        ("kâğıt boyutu | kağıt boyutu", "spelling"),
        ("ağ için ayarlar | ağ ayarları", "construction"),
        ("kullanıcı | kullanım", "wording"),
        ("yazıcı | yazı", "wording"),
        ("dizin | dizi", "wording"),
        ("sınır | sinir", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("İle URL'si için bir ad", "(İle) URL'si (için) (bir) ad"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


def test_forms_pool_under_one_stem(check):
    check.one_stem("kaynak", "kaynağı")


def test_acronyms_pool_with_their_suffixes(check):
    check.one_stem("URL", "URL'sini")


def test_odd_input(check):
    check.odd_input()
