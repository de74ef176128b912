import pytest

TAG = "de"


@pytest.mark.parametrize(
    "forms",
    [
        "Dateiname | Dateinamen | Dateinamens | DATEINAME",
        "Gästebuch | Gästebücher | Gästebüchern",
        "Konfiguration | Konfigurations",
        "Einkommensteuer | Einkommenssteuer",
        "Gruppenleiter | Gruppeleiter",
        "Bildrahmen | Bilderrahmen",
        "Nachbarschaftsliste | Nachbarschaftenlisten",
        "gesperrter Ordner | gesperrten Ordners | Gesperrte Ordner",
        "Name der Datei | Namen einer Datei",
        "Ordner „Entwürfe“ | Ordners Entwürfe",
        "Cloud-Bucket | Cloud-Buckets",
        "Retry-Policy | Retry-Policies",
        "Webhookordner | Webhookordnern",
        "Test-VM | Test-VMs",
    ],
)
def test_forms_merge(check, forms):
    check.same(forms)


@pytest.mark.parametrize(
    ("pair", "difference"),
    [
        ("Hostname | Host-Name", "spelling"),
        ("Host-Name | Host Name", "spelling"),
        ("virtueller Hostname | virtuellen Host-Namen", "spelling"),
        ("Dateigröße | Dateigrösse", "spelling"),
        ("Größe | Groesse", "spelling"),
        ("Grafikkarte | Graphikkarte", "spelling"),
        ("Dateiname | Name der Datei", "construction"),
        ("Benutzerliste | Liste von Benutzern", "construction"),
        ("Zugriff auf Daten | Datenzugriff", "construction"),
        ("Drucker | Druck", "wording"),
        ("Netzwerkdrucker | Netzwerkdruck", "wording"),
        ("Druckereinstellung | Druckeinstellung", "wording"),
        ("Zeiger | Zeigen", "wording"),
        ("Tracker | Track", "wording"),
        ("Zeilenbreite | Zellenbreite", "wording"),
        ("Kennwort | Passwort", "wording"),
        ("HTTP-Proxy | HTTPS-Proxy", "wording"),
        ("IMAP-Konto | IMAPS-Konto", "wording"),
        ("DES-Schlüssel | Schlüssel", "wording"),
    ],
)
def test_variants_stay_apart(check, pair, difference):
    check.apart(pair, difference)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Der Name des Hosts: %s", "(Der) Name (des) Hosts : <%s>"),
        ("Ein-Klick-Kauf mit DES", "Ein Klick Kauf (mit) DES"),
        ("Anfang/Ende über TCP/IP", "Anfang Ende (über) TCP/IP"),
        ("{name} {Bitte hier klicken}", "<{name}> { Bitte hier klicken }"),
    ],
)
def test_words(check, text, expected):
    check.words(text, expected)


@pytest.mark.parametrize(
    ("parts", "counts"),
    [
        ("Konfigurations|übersicht", {"konfiguration": 9, "übersicht": 9}),
        ("Host|namen|auflösung", {"host": 9, "namen": 9, "auflösung": 9}),
        ("Speicher|verwaltung", {"speicher": 20, "verwaltung": 20, "speicherverwaltung": 100}),
        ("Einstellungen", {"ein": 99, "stellungen": 9, "einstellungen": 9}),
    ],
)
def test_compounds_are_cut(check, parts, counts):
    check.parts(parts, counts)


def test_forms_pool_under_one_stem(check):
    check.one_stem("Konfigurations", "Konfigurationen")


def test_odd_input(check):
    check.odd_input()
