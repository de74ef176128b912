import pytest

import termqa

MAIL = (9 + 1) / 16 * 100
INDEX = ((MAIL + 100) / 2 + 100) / 2


def test_a_preference_changes_what_to_fix_and_not_the_index(review, found):
    step = review.prefer("File Names", "Name der Datei")
    assert found(review, term="file name") == [
        ("not-preferred", "file name", "Notes", "to-fix", 2),
        ("within-product", "file name", "Mail", "to-fix", 3),
    ]
    assert review.results.index == INDEX
    assert review.results.worklist.counts().loc["to-fix"].tolist() == [2, 5]
    review.undo(step)
    assert found(review, "status", term="file name") == [("open",)]


def test_a_product_may_have_its_own_preference(review, found):
    review.prefer("print job", "Druckjob", product="Notes")
    review.prefer("print job", "Druckauftrag")
    assert found(review, "status to_fix", term="print job") == [("accepted", 0)]


def test_a_preference_in_another_inflection_replaces_the_first(review):
    review.prefer("print job", "Druckjob")
    review.prefer("Print Jobs", "Druckauftrag")
    assert [each.value for each in review.decisions] == ["Druckauftrag"]


def test_a_synonym_holds_only_in_its_product(review, found):
    review.allow("file name", "Namen der Datei", product="Notes")
    assert found(review, "status", term="file name") == [("open",)]
    review.allow("file name", "Namen der Datei")
    assert found(review, "status", term="file name") == [("accepted",)]
    assert review.results.index == INDEX


@pytest.mark.parametrize(
    ("action", "status"), [("prefer_expected", "to-fix"), ("allow_variants", "accepted"), ("dismiss", "dismissed")]
)
def test_a_bulk_decision_is_one_step(review, found, action, status):
    step = getattr(review, action)(review.results.findings["id"])
    assert found(review, "status") == [(status,)] * 2
    review.undo(step)
    assert found(review, "status") == [("open",)] * 2
    assert review.history()[["step", "undone"]].to_numpy().tolist() == [[step, True]] * 2


def test_a_dismissal_carries_over_until_a_new_translation(review, open_rows, suite, found, ids):
    review.dismiss(ids(review, "within-product"), "Both are fine")
    inflected = open_rows([*suite, ("Mail", "With a [file name]", "Mit dem [Namen der Datei]")])
    assert found(inflected, "status note", term="file name") == [("dismissed", "Both are fine")]
    novel = open_rows([*suite, ("Mail", "Bad [file name]", "Schlechte [Dateibezeichnung]")])
    assert found(novel, "status", term="file name") == [("open",)]
    review.reopen(ids(review, "within-product"))
    assert found(inflected, "status", term="file name") == [("open",)]


def test_a_merge_changes_the_tables_and_a_split_takes_it_back(review, found):
    review.merge("file name", "Name der Datei", into="Dateiname")
    pairs = review.results.pairs.query("term == 'file name'")
    assert pairs[["translation", "count", "mle1"]].to_numpy().tolist() == [["Dateiname", 6, 1]]
    assert (review.results.index, found(review, term="file name")) == (100, [])
    review.split("file name", "Name der Datei")
    assert (review.results.index, review.decisions) == (INDEX, [])


def test_a_merge_overrules_the_rejection_of_what_was_merged(review):
    review.label([("file name", "Name der Datei")], False)
    review.merge("file name", "Name der Datei", into="Dateiname")
    assert review.results.terms.set_index("term").loc["file name", "occurrences"] == 6


def test_a_merge_holds_where_only_the_merged_translation_is_left(review, open_rows, suite):
    review.merge("print job", "Druckjob", into="Druckauftrag")
    assert open_rows(suite[-1:]).results.pairs["translation"].tolist() == ["Druckauftrag"]


@pytest.mark.parametrize("form", ["Dateinamen", "Dateiname"])
def test_a_split_counts_a_form_on_its_own(review, found, form):
    review.split("file name", form)
    assert found(review, "evidence", term="file name") == [("Dateiname (2), Dateinamen (1), Name der Datei (1)",)]


def test_not_a_term_leaves_every_table(review, found):
    review.reject_terms(["file names"])
    results = review.results
    assert set(results.terms["term"]) == set(results.pairs["term"]) == set(results.occurrences["term"]) == {"print job"}
    assert (results.index, found(review, "term")) == (100, [("print job",)])


def test_decisions_stay_in_their_language_pair(review, open_rows, suite):
    review.reject_terms(["file name"])
    assert len(open_rows(suite, "nl").results.terms) == 2


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("merge", ("file name", "Dateiname", "Dateinamen")),
        ("merge", ("file name", "Dateiname", "Ordner")),
        ("split", ("print job", "Druckjob")),
        ("prefer", ("file name", " ")),
        ("add_terms", ([" "],)),
        ("dismiss", (["f0"],)),
        ("dismiss", ([],)),
        ("undo", (7,)),
    ],
)
def test_a_senseless_decision_is_refused(review, action, arguments):
    with pytest.raises(termqa.TermqaError):
        getattr(review, action)(*arguments)
    assert review.history().empty


def test_added_and_glossary_terms_are_tracked_by_the_next_analysis(workspace, sample_analysis, write):
    review = workspace.add(sample_analysis)
    review.add_terms(["reply to all"])
    review.load_glossary(write("g.csv", "en,de\nslash,Schrägstrich\n"))
    before, after = (set(each.results.terms["term"].str.lower()) for each in (review, review.analyze_again()))
    assert {"reply to all", "slash"} <= after - before


def test_one_text_is_not_taken_for_its_letters(review, ids, sample):
    review.add_terms("folder")
    review.reject_terms("print job")
    assert [each.term for each in review.decisions] == ["folder", "print job"]
    review.dismiss(ids(review, "within-product")[0])
    assert len(review.results.worklist.select("within-product", "Mail", "dismissed")) == 1
    assert len(termqa.read_corpus(sample).segments) == len(termqa.read_corpus([sample]).segments)
