"""Danish stands for the languages that have no file of their own."""

TAG = "da"


def test_forms_merge(check):
    check.same("filnavn | filnavnet | filnavne")


def test_variants_stay_apart(check):
    check.apart("filnavn | fil-navn", "spelling")
    check.apart("filnavn | mappenavn", "wording")


def test_words(check):
    check.words("Navn på filen: %s", "Navn på filen : <%s>")


def test_compounds_are_cut(check):
    check.parts("fil|navn", {"fil": 9, "navn": 9})


def test_odd_input(check):
    check.odd_input()
