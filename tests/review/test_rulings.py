"""Decisions, glossaries and majorities that pull in different directions."""

import pytest

import termqa
from termqa import Decision
from termqa.decisions.reconciling import reconcile


def corrections(review, include_open=False):
    rows = review.results.worklist.corrections(include_open)
    return rows[["segment", "variant", "expected"]].to_numpy().tolist()


@pytest.fixture
def forbid(review, write):
    return lambda term, text: review.load_glossary(write("g.csv", f"en,de,status\n{term},{text},forbidden\n"))


def test_a_forbidden_majority_is_never_recommended(review, forbid):
    forbid("file name", "Dateiname")
    entry = termqa.proposed_glossary(review.results).entry("file name")
    assert "Dateiname" in entry.forbidden
    assert "Dateiname" not in entry.approved
    assert "Dateiname" not in set(review.results.findings["expected"])
    assert [row[0] for row in corrections(review, include_open=True) if row[2] == "Name der Datei"] == [0, 1, 2]


def test_a_preference_that_the_glossary_forbids_is_a_conflict(review, forbid):
    review.prefer("file name", "Name der Datei")
    forbid("file name", "Name der Datei")
    (conflict,) = review.results.conflicts
    assert "the glossary forbids “Name der Datei”" in str(conflict)
    assert "Name der Datei" not in [row[2] for row in corrections(review, include_open=True)]
    with pytest.raises(termqa.InputError, match="forbids"):
        review.allow("file name", "Namens der Datei")


@pytest.mark.parametrize(
    "theirs",
    [
        Decision("en>de", "prefer", "file names", "", "Mail", "Name der Datei"),
        Decision("en>de", "dismiss:within-product", "file name", "", "Mail", "Dateiname"),
        Decision("en>de", "not-a-term", "File name", value="yes"),
        Decision("en>de", "prefer", "long file name", value="langer Dateititel"),
    ],
    ids=lambda each: each.kind,
)
def test_an_import_that_would_change_my_corrections_is_in_conflict(review, theirs):
    review.prefer("file name", "Dateiname")
    assert reconcile(review.decisions, [theirs]).conflicts == [(review.decisions[0], theirs)]


def test_a_preference_overrules_an_earlier_dismissal(review, ids):
    review.dismiss(ids(review, "within-product"))
    review.prefer("file name", "Dateiname")
    assert corrections(review) == [[3, "Name der Datei", "Dateiname"]]
    review.dismiss(ids(review, "within-product"))
    assert corrections(review) == []


def test_a_preference_for_a_segment_decides_no_term(open_rows, ids, found):
    review = open_rows(
        [
            ("A", "[Login Settings]", "[Anmeldeoptionen]"),
            ("A", "[Login Settings]", "[Zugangsdaten]"),
            ("A", "Open the [login settings]", "Öffne die [Zugangsdaten]"),
        ]
    )
    review.prefer_in(*ids(review, "same-source"), "Anmeldeoptionen")
    assert corrections(review) == [[1, "Zugangsdaten", "Anmeldeoptionen"]]
    assert review.results.decisions_about("login settings", "within-product") == []


def test_a_second_preference_in_a_finding_replaces_the_first(review, ids):
    (finding,) = ids(review, "within-product")
    review.prefer_expected([finding])
    review.prefer_in(finding, "Name der Datei", product="")
    assert [(each.product, each.value) for each in review.decisions] == [("", "Name der Datei")]


def test_a_tie_expects_nothing(open_rows, found, ids):
    review = open_rows([("A", "New [print job]", "Neuer [Drukauftrag]"), ("A", "Old [print job]", "Alter [Druckjob]")])
    assert found(review, "expected to_fix") == [("", 1)]
    assert corrections(review, include_open=True) == []
    with pytest.raises(termqa.InputError, match="tie"):
        review.prefer_expected(ids(review, "within-product"))


def test_a_preference_for_a_longer_term_settles_the_one_inside(open_rows, workspace):
    analysis = open_rows(
        [
            ("A", "[entry preview panel]", "[Eintrag Vorschaufeld]"),
            ("A", "Hide [preview panel]", "[Vorschauleiste] aus"),
            ("A", "entry [preview panel]", "Eintrag [Vorschaufeld]"),
        ]
    ).analysis
    analysis.occurrences.loc[2, "segment"] = 0
    review = workspace.add(analysis)
    review.prefer("preview panel", "Vorschauleiste")
    assert corrections(review) == [[0, "Vorschaufeld", "Vorschauleiste"]]
    review.prefer("entry preview panel", "Eintrag Vorschaufeld")
    assert corrections(review) == []


def test_no_correction_asks_for_what_the_segment_says(open_rows):
    review = open_rows(
        [
            ("A", "Load [custom settings]", "Benutzer [definierte Einstellungen] laden"),
            ("A", "Save [custom settings]", "[Eigene Optionen] sichern"),
        ]
    )
    review.prefer("custom settings", "Benutzer definierte Einstellungen")
    assert [row[0] for row in corrections(review)] == [1]


def test_an_unchanged_delivery_fixes_nothing(review, open_rows, suite):
    review.prefer("file name", "Dateiname")
    review.prefer("print job", "Druckauftrag")
    mail_again = open_rows([row for row in suite if row[0] == "Mail"])
    changes = termqa.compare(review.results, mail_again.results).findings
    assert dict(zip(changes["term"], changes["change"], strict=True)) == {
        "file name": "still open",
        "print job": "not delivered",
    }


def test_copies_that_agree_on_another_target_are_still_to_fix(open_rows, ids):
    before = open_rows([("A", "Reply to all", target) for target in ("Allen antworten", "An alle")])
    before.prefer_in(*ids(before, "same-source"), "Allen antworten")
    after = open_rows([("A", "Reply to all", "An alle")] * 2)
    assert [row[0] for row in corrections(after)] == [0, 1]
    assert termqa.compare(before.results, after.results).findings["change"].tolist() == ["still open"]


def test_a_step_that_changes_nothing_is_not_saved(review, ids):
    steps = [lambda: review.prefer("print job", "Druckjob"), lambda: review.dismiss(ids(review, "within-product"))]
    for step in [*steps, lambda: review.label([("file name", "Dateiname")], True)]:
        assert step() is not None
        assert step() is None
