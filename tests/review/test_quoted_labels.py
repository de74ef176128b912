import pytest

LABEL = ("Mail", "Save &As…", "Speichern &unter …")


@pytest.mark.parametrize(
    ("source", "target", "variant"),
    [
        ("Press Save As to keep it.", "Drücken Sie „Sichern als“, um es zu behalten.", "Sichern als"),
        ('Choose "Save As..." now.', "Wählen Sie jetzt »Sichern als …«.", "Sichern als"),
        ("Use the Save As button.", "Nutzen Sie den Knopf Sichern als.", "(not found)"),
        ("Go to File > Save As.", "Gehen Sie zu Datei > Sichern als.", "(not found)"),
    ],
)
def test_a_message_that_misquotes_a_label(open_rows, found, source, target, variant):
    review = open_rows([LABEL, ("Mail", source, target)])
    assert found(review, "kind term expected to_fix") == [("quoted-label", "Save As", "Speichern unter", 1)]
    assert variant in review.results.findings["variants"].iloc[0]


@pytest.mark.parametrize(
    "rows",
    [
        [LABEL, ("Mail", "Press Save As to keep it.", "Drücken Sie „Speichern unter“, um es zu behalten.")],
        [LABEL, ("Notes", "Press Save As to keep it.", "Drücken Sie „Sichern als“, um es zu behalten.")],
        [LABEL, ("Mail", "You can save as a copy.", "Sie können es als Kopie sichern.")],
        [("Mail", "Delete", "Löschen"), ("Mail", "Press Delete to go on.", "Drücken Sie Entf, um fortzufahren.")],
        [("Mail", "Disabled", "Aus"), ("Mail", 'Write "DISABLED" there.', "Schreiben Sie dort „DISABLED“.")],
    ],
)
def test_what_is_no_misquotation(open_rows, found, rows):
    assert found(open_rows(rows)) == []


@pytest.mark.parametrize(("chosen", "to_fix"), [("Speichern unter", "Sichern als"), ("Sichern als", "Speichern unter")])
def test_the_reviewer_says_which_of_the_two_is_to_change(open_rows, ids, chosen, to_fix):
    review = open_rows([LABEL, ("Mail", "Click “Save As”.", "Klicken Sie auf „Sichern als“.")])
    review.prefer_in(ids(review, "quoted-label")[0], chosen)
    assert review.results.worklist.corrections()[["variant", "expected"]].values.tolist() == [[to_fix, chosen]]
