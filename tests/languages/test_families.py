import pytest

from termqa.languages import get_language


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "löschen", "gelöscht"),
        ("de", "löschen", "Löschung"),
        ("de", "ausblenden", "Ausgeblendete"),
        ("ru", "показать", "показывать"),
        ("ru", "обновление", "обновить"),
        ("ru", "копировать", "скопировать"),
        ("ru", "выбор", "выбрать"),
        ("pl", "tworzyć", "utworzyć"),
        ("es", "eliminar", "eliminación"),
        ("fr", "enregistrer", "enregistrement"),
        ("ja", "読み込む", "読み込み中"),
        ("zh", "禁用", "已禁用"),
    ],
)
def test_forms_of_a_word_are_one_family(language, one, other):
    assert get_language(language).same_family(one, other)


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "Kennwort", "Passwort"),
        ("de", "eingeben", "angeben"),
        ("de", "schließen", "schliessen"),
        ("ru", "переместить", "перенести"),
        ("pl", "zatrzymać", "wstrzymać"),
        ("es", "máquina", "maquina"),
        ("es", "ejecutar", "ejeutar"),
        ("ja", "サーバー", "サーバ"),
        ("ja", "使う", "使用"),
        ("zh", "删除", "移除"),
    ],
)
def test_other_words_and_spellings_are_not(language, one, other):
    assert not get_language(language).same_family(one, other)


@pytest.mark.parametrize(
    ("language", "word", "role", "listed"),
    [
        ("de", "Gelöscht", "verb", "löschen"),
        ("de", "Ordnern", "noun", "Ordner"),
        ("de", "Falsche", "modifier", "falsch"),
        ("de", "Breite", "noun", "Breite"),
        ("es", "Eliminados", "verb", "eliminar"),
        ("fr", "touche", "noun", "touche"),
        ("ru", "Папками", "noun", "папка"),
        ("ja", "失わ", "verb", "失う"),
        ("nl", "toegevoegd", "verb", "toevoegen"),
        ("fr", "URLs", "noun", "URL"),
    ],
)
def test_a_word_is_shown_as_a_glossary_lists_it(language, word, role, listed):
    assert get_language(language).citation_form(word, role) == listed


@pytest.mark.parametrize(
    ("word", "rest", "whole"),
    [
        ("Fügen", " Sie eine Regel hinzu.", "hinzufügen"),
        ("Gibt", " den Namen an und endet", "angeben"),
        ("Zeigt", " auf eine Datei.", "Zeigt"),
    ],
)
def test_a_separable_prefix_rejoins_its_verb(word, rest, whole):
    assert get_language("de").with_particle(word, rest) == whole
