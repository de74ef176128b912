import pytest

import termqa


@pytest.mark.parametrize("phrase", ["file name", " File  Names", "dateinamen", "Namens der Datei"])
def test_a_term_is_found_from_either_language(review, phrase):
    review.prefer("file name", "Dateiname", "Mail")
    (card,) = termqa.look_up(review.results, phrase).terms
    assert (card.term, card.index, card.preferred) == ("file name", 81.25, {"Mail": "Dateiname"})
    uses = card.translations[["product", "translation", "count"]].to_numpy().tolist()
    assert uses == [["Mail", "Dateiname", 3], ["Mail", "Name der Datei", 1], ["Notes", "Dateiname", 2]]
    assert set(card.examples["translation"]) == {"Dateiname", "Name der Datei"}


def test_any_other_phrase_gets_a_concordance(review):
    found = termqa.look_up(review.results, " IST ", limit=1)
    assert (found.terms, found.matches, found.concordance["segment_id"].tolist()) == ([], 2, ["3"])
    assert termqa.look_up(review.results, ".*").matches == 0


def changes(before, after):
    return termqa.compare(before.results, after.results).findings[["change", "term"]].to_numpy().tolist()


def test_new_fixed_and_still_open(review, open_rows, suite):
    suite[3] = ("Mail", "The [file name] is empty.", "Der [Dateiname] ist leer.")
    later = open_rows([*suite, ("Mail", "Retry", "Erneut"), ("Mail", "Retry", "Nochmal")])
    assert changes(review, later) == [["new", "Retry"], ["still open", "print job"], ["fixed", "file name"]]
    products = termqa.compare(review.results, later.results).products
    assert products.to_numpy().tolist() == [["Notes", 100, 100, 0], ["Mail", 81.25, 100, 18.75]]


def test_a_new_translation_is_new_and_a_missing_product_is_not_fixed(review, open_rows, suite):
    later = open_rows([*suite[:4], ("Mail", "Bad [file name]", "Schlechte [Dateibezeichnung]")])
    assert changes(review, later) == [["new", "file name"], ["not delivered", "print job"]]


def test_language_pairs_are_not_compared(review, open_rows, suite):
    with pytest.raises(termqa.TermqaError, match="different language pairs"):
        changes(review, open_rows(suite, "nl"))


@pytest.mark.parametrize("phrase", ["file name", "file names"])
def test_the_concordance_has_the_term_in_any_form_and_no_other(open_rows, phrase):
    rows = [("A", "[File name]", "[Dateiname]"), ("A", "[File names]", "[Dateinamen]")]
    review = open_rows([*rows, ("A", "[Profile name]", "[Profilname]")])
    assert termqa.look_up(review.results, phrase).concordance["source"].tolist() == ["File name", "File names"]


def test_look_up_knows_forbidden_words_and_explains_rejected_pairs(review, write):
    review.load_glossary(write("g.csv", "en,de,status\nprint job,Ausdruck,forbidden\n"))
    assert [entry.term for entry in termqa.look_up(review.results, "Ausdruck").entries] == ["print job"]
    review.label([("print job", "Druckauftrag"), ("print job", "Druckjob")], False)
    (card,) = termqa.look_up(review.results, "print job").terms
    assert "was rejected" in card.why_none
