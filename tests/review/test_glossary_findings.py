import pytest

DE = "en,de,forbidden\nfolder,Ordner,Verzeichnis\nhost,Rechner,\nhost name,Hostname,\nprint,Druck,\nIT,EDV,\n"
DE += "doctor,Arzt,\nsign in,anmelden,\ntimer,Timer,Schlaf-Timer\n"
GLOSSARIES = {
    "de": DE,
    "ja": "en,ja\nserver,サーバー\ntable,表\nkey,キー\nhost,ホスト\n",
    "zh": "en,zh\nnetwork,网络\ntable,表\n",
    "ru": "en,ru\nnode,узел\nnetwork,сеть\nvolume,том\navailability zone,зона доступности\n",
}
MISSING = "(not found)"


@pytest.mark.parametrize(
    ("lang", "source", "target", "instead"),
    [
        ("de", "Open the folders", "Die Mappen öffnen", MISSING),
        ("de", "Open the [folder]", "Die [Mappe] öffnen", "Mappe"),
        ("de", "In all folders", "In allen Verzeichnissen", "Verzeichnis"),
        ("de", "Name of the folder", "Name des Ordners", None),
        ("de", "A folder or directory", "Ein Ordner oder Verzeichnis", None),
        ("de", "A folder in a folder", "Ein Ordner im Verzeichnis", "Verzeichnis"),
        ("de", "The timer", "Der Schlaf-Timer", "Schlaf-Timer"),
        ("de", "Two doctors", "Zwei Ärzte", None),
        ("de", "Folder for backups", "Sicherungsordner", None),
        ("de", "The print", "Der Drucker", "Drucker"),
        ("de", "We host your files", "Wir speichern Ihre Dateien", None),
        ("de", "You can only host one", "Nur eines ist möglich", None),
        ("de", "Give host:port", "Angabe als Adresse", None),
        ("ja", "Activation key data", "アクティベーションキーデータ", None),
        ("de", "Unable to host", "Bereitstellung unmöglich", None),
        ("de", "The host name", "Der Hostname", None),
        ("de", "The host name", "Der Host-Name", "Host-Name"),
        ("de", "Use --folder, {folder}, `a folder` or folder=x", "Nehmen Sie etwas", None),
        ("de", "Open Folder Magic", "Folder Magic öffnen", None),
        ("de", "Folder", "Folder (neu)", MISSING),
        ("de", "Save it", "Speichern", None),
        ("de", "Sign in", "Einloggen", "Einloggen"),
        ("ja", "The server", "サーバーです", None),
        ("ja", "The server", "サーバです", "サーバ"),
        ("ja", "The table", "一覧を表示", MISSING),
        ("ja", "The key", "キーボード", "キーボード"),
        ("ja", "Compute host", "コンピュートホスト", None),
        ("zh", "The network", "网络连接", None),
        ("zh", "The table", "这表示错误", "表示错误"),
        ("ru", "No nodes", "Нет узлов", None),
        ("ru", "Size of the volume", "Размер тома", None),
        ("ru", "The network card", "Сетевая карта", None),
        ("ru", "In the availability zone", "В зоне доступности", None),
        ("ru", "No nodes", "Нет хостов", "Нет хостов"),
    ],
)
def test_violations(open_rows, write, found, lang, source, target, instead):
    review = open_rows([("A", source, target)], lang)
    review.load_glossary(write("g.csv", GLOSSARIES[lang]))
    assert found(review, "variants") == ([(instead,)] if instead else [])


@pytest.mark.parametrize(
    ("source", "target", "instead"),
    [
        ("Delete folder", "Löschen", None),
        ("Delete [folder]", "[Löschen]", None),
        ("Delete folder", "Mappe löschen", "Mappe"),
    ],
)
def test_a_term_that_is_left_out_is_no_violation(open_rows, write, found, source, target, instead):
    rows = [("Delete file", "Datei löschen"), ("Delete image", "Bild löschen"), (source, target)]
    review = open_rows([("A", *row) for row in rows])
    review.load_glossary(write("g.csv", DE))
    assert found(review, "variants") == ([(instead,)] if instead else [])


def test_a_glossary_applies_at_once_and_reports_a_term_once(review, workspace, write, found):
    step = review.load_glossary(write("g.csv", "en,de\nprint job,Druckjob\n"))
    expected = [("glossary", "Mail", 2, "Druckjob", "Druckauftrag")]
    for each in (review, workspace.open(review.id)):
        assert found(each, "kind product to_fix expected variants", term="print job") == expected
    review.undo(step)
    assert found(review, "kind", term="print job") == [("across-products",)]


def test_loading_adds_or_replaces(review, write):
    review.load_glossary(write("a.csv", "en,de\nfolder,Mappe\nfile,Datei\n"))
    review.load_glossary(write("b.csv", "en,de\nfolders,Ordner\n"))
    assert [entry.approved for entry in review.glossary.entries] == [("Ordner",), ("Datei",)]
    review.load_glossary(write("c.csv", "en,de\nhost,Rechner\n"), replace=True)
    assert [entry.term for entry in review.glossary.entries] == ["host"]


@pytest.mark.parametrize(
    ("action", "arguments", "outcome"),
    [
        ("allow", ("folder", "Mappe"), [("accepted", 0)]),
        ("prefer", ("folder", "Ordner"), [("to-fix", 1)]),
        ("prefer", ("folder", "Mappe"), [("to-fix", 2)]),
        ("reject_terms", (["folder"],), []),
    ],
)
def test_decisions_apply_to_terms_that_were_never_aligned(open_rows, write, found, action, arguments, outcome):
    review = open_rows(
        [("A", "My folder", "Mein Ordner"), ("A", "A folder", "Eine Ablage"), ("A", "No folders", "Keine Mappen")]
    )
    review.load_glossary(write("g.csv", "en,de\nfolder,Ordner | Ablage\n"))
    getattr(review, action)(*arguments)
    assert found(review, "status to_fix") == outcome


def test_a_pair_that_a_merge_renames_is_judged_by_its_new_name(review, open_rows, write):
    review.load_glossary(write("g.csv", "en,de\nprint job,Druckauftrag\n"))
    later = open_rows([("Mail", "New [print job]", "Neuer [Druckjob]"), ("Mail", "A [print job]", "Ein [Druckjob]")])
    assert later.results.terms["to_fix"].tolist() == [2]
    review.merge("print job", "Druckjob", "Druckauftrag")
    assert later.results.terms["to_fix"].tolist() == [0]
