"""Words under the reviewer's decisions. The alignment and the model's answers are given, so that counts are exact."""

import re
from dataclasses import replace

import pandas as pd
import pytest

import termqa
from termqa import Status, TermKind
from termqa.analysis.record import RIVAL_COLUMNS

RIVAL, FREE, OTHER = {"rival": 0.9}, {"rival": 0.1, "free_wording": 0.8}, {"other_meaning": 0.9}


@pytest.fixture
def open_words(workspace, tmp_path, open_rows):
    """As `open_rows`, in one product. Braces mark a word, and brackets a compound that may lie around it."""

    def make(rows, relations, lang="de"):
        def marked(marks):
            plain = str.maketrans("{}", "[]", "[]") if marks == "{}" else str.maketrans("", "", "{}")
            return open_rows([("Mail", *(text.translate(plain) for text in row)) for row in rows], lang).analysis

        words, compounds = marked("{}"), marked("[]")
        terms, pairs, occurrences = len(words.terms), len(words.pairs), len(words.occurrences)
        shifts = {"term": terms, "pair": pairs, "occurrence": occurrences}

        def joined(name):
            theirs = getattr(compounds, name)
            theirs = theirs.assign(**{each: theirs[each] + by for each, by in shifts.items() if each in theirs})
            return pd.concat([getattr(words, name), theirs], ignore_index=True)

        number = {(term, text): pair for pair, (term, text) in enumerate(words.pairs[["term", "translation"]].values)}
        rivals = [
            dict.fromkeys(RIVAL_COLUMNS, 0) | {"pair": pair, "other": number[term, commoner]} | answers
            for (rarer, commoner), answers in relations.items()
            for (term, text), pair in number.items()
            if text == rarer and (term, commoner) in number
        ]
        analysis = replace(
            words,
            summary=replace(words.summary, created=pd.Timestamp.now("UTC").isoformat()),
            terms=pd.concat([words.terms.assign(kind=TermKind.NOUN.value), compounds.terms], ignore_index=True),
            rivals=pd.DataFrame(rivals, columns=["pair", "other", *RIVAL_COLUMNS])
            .astype({"pair": int, "other": int})
            .astype(RIVAL_COLUMNS),
            **{name: joined(name) for name in ("occurrences", "pairs", "forms", "sightings")},
        )
        return workspace.add(analysis)

    return make


def uses(word, **counts):
    texts = [text for text, count in counts.items() for _ in range(count)]
    return [(f"{{{word}}} {number}", f"{{{text}}} {number}") for number, text in enumerate(texts)]


def listed(review, status=Status.OPEN):
    worklist = review.results.worklist
    return worklist.describe(worklist.select(statuses=[status]))


def corrections(review):
    return sorted(map(tuple, review.results.worklist.corrections()[["variant", "expected"]].values))


KEY = uses("key", Taste=4, Schlüssel=3, Knopf=1)
KEY_RELATIONS = {("Schlüssel", "Taste"): OTHER, ("Knopf", "Taste"): RIVAL}


def test_translations_are_compared_within_a_meaning(open_words):
    review = open_words(KEY, KEY_RELATIONS)
    assert listed(review)[["evidence", "to_fix", "chance"]].values.tolist() == [["Taste (4), Knopf (1)", 1, 0.9]]
    assert review.results.meanings(0)["meaning"].tolist() == ["Taste", "Taste", "Schlüssel"]
    # Five uses at 80² + 20², and three at 100².
    assert review.results.word_index == pytest.approx((5 * 68 + 3 * 100) / 8)
    assert pd.isna(review.results.index)


def test_single_nouns_count_in_the_headline_index_only_on_request(open_words):
    analysis = open_words(KEY, KEY_RELATIONS).analysis
    summary = replace(analysis.summary, settings=termqa.Settings("statistical", single_nouns=True))
    assert termqa.Results(replace(analysis, summary=summary)).index == pytest.approx(80)


def test_two_meanings_and_the_same_hold_for_a_later_release_with_other_counts(open_words):
    review = open_words(KEY, KEY_RELATIONS)
    review.two_meanings("key", "Knopf")
    assert listed(review).empty
    review.same_meaning("key", "Schlüssel", "Taste")
    assert listed(review)["evidence"].tolist() == ["Taste (4), Schlüssel (3)"]

    later = open_words(uses("key", Knopf=5, Schlüssel=3, Taste=2), {("Taste", "Knopf"): RIVAL})
    assert listed(later)["evidence"].tolist() == ["Schlüssel (3), Taste (2)"]
    review.same_meaning("key", "Taste", "Knopf")
    assert [each.kind for each in review.decisions] == ["same-meaning"] * 2


def test_a_preference_leaves_another_meaning_alone_and_asks_about_it(open_words):
    review = open_words(KEY, KEY_RELATIONS)
    review.prefer("key", "Taste")
    assert corrections(review) == [("Knopf", "Taste")]
    assert listed(review, Status.DOUBTFUL)["reason"].tolist() == [
        "“Schlüssel” may be for another meaning than “Taste”."
    ]
    assert termqa.proposed_glossary(review.results).entry("key").forbidden == ("Knopf",)
    review.two_meanings("key", "Schlüssel", "Taste")
    assert listed(review, Status.DOUBTFUL).empty


def test_each_meaning_has_its_own_preference(open_words):
    review = open_words(
        uses("key", Taste=4, Schlüssel=3, Knopf=1, Code=1), KEY_RELATIONS | {("Code", "Schlüssel"): RIVAL}
    )
    (finding,) = listed(review)["id"]
    review.prefer_expected(finding)
    assert corrections(review) == [("Code", "Schlüssel"), ("Knopf", "Taste")]
    review.prefer_in(finding, "Code")
    assert corrections(review) == [("Knopf", "Taste"), *[("Schlüssel", "Code")] * 3]


def test_a_doubtful_finding_is_not_open_and_fails_no_check_until_it_is_taken_up(open_words):
    review = open_words(uses("way", Weg=3, Art=1), {("Art", "Weg"): FREE})
    assert (listed(review).empty, termqa.check(review.results).passed) == (True, True)
    assert (review.results.word_index, review.results.terms["to_fix"].sum()) == (100, 0)
    assert review.results.worklist.corrections(include_open=True).empty
    review.prefer_expected(listed(review, Status.DOUBTFUL)["id"])
    assert (corrections(review), termqa.check(review.results).passed) == ([("Art", "Weg")], False)


def test_a_doubtful_variant_is_not_to_fix_and_reopens_nothing(open_words):
    relations = {("Mappe", "Ordner"): RIVAL, ("Ort", "Ordner"): FREE}
    review = open_words(uses("folder", Ordner=3, Mappe=1), relations)
    review.dismiss(listed(review)["id"])
    later = open_words(uses("folder", Ordner=3, Mappe=1, Ort=2), relations)
    assert listed(later, Status.DISMISSED)[["evidence", "to_fix"]].values.tolist() == [["Ordner (3), Mappe (1)", 1]]


def test_the_likeliest_come_first_and_say_why(open_words):
    rows = uses("folder", Ordner=9, Mappe=5) + uses("sender", Absender=1, Abesnder=1) + uses("tab", Reiter=2, Tab=1)
    relations = {
        ("Mappe", "Ordner"): {"rival": 0.5},
        ("Abesnder", "Absender"): {"rival": 0.95, "typo": True},
        ("Tab", "Reiter"): {"rival": 0.7, "english": True},
    }
    assert listed(open_words(rows, relations))[["chance", "reason"]].values.tolist() == [
        [0.95, "“Abesnder” looks like a misspelling of “Absender”."],
        [0.7, "“Tab” is left in English, and is “Reiter” elsewhere."],
        [0.5, "“Mappe” and “Ordner” seem to stand for the same thing."],
    ]


FOLDER = [
    *uses("folder", Ordner=2),
    ("[{Folder} name]", "[{Ordner}name]"),
    ("[{Folder} name]:", "[{Verzeichnis}name]:"),
    ("Long [{folder} name]", "Langer [{Ordner}name]"),
]
FOLDER_RELATIONS = {("Verzeichnis", "Ordner"): RIVAL}


def test_compounds_and_segments_go_under_their_word_and_are_settled_with_it(open_words):
    review = open_words(FOLDER, FOLDER_RELATIONS)
    found = listed(review)
    assert found["term"].tolist() == ["folder"]
    assert sorted(review.results.worklist.under(found)["kind"]) == ["same-source", "within-product"]
    assert len(termqa.check(review.results).new_findings) == 1
    assert review.results.worklist.select(search="folder name").shape[0] == 2

    step = review.dismiss(found["id"])
    assert (listed(review).empty, termqa.check(review.results).passed) == (True, True)
    review.undo(step)
    review.prefer("folder", "Ordner")
    assert (listed(review).empty, corrections(review)) == (True, [("Verzeichnis", "Ordner")])


def test_a_compound_that_differs_for_another_cause_stays(open_words):
    review = open_words([*FOLDER, ("No [{folder} name]", "Kein [Name des {Ordners}]")], FOLDER_RELATIONS)
    assert sorted(listed(review)["term"]) == ["folder", "folder name"]


def test_a_compound_that_was_dismissed_does_not_return_as_its_word(open_rows, open_words):
    before = open_rows([("Mail", *(re.sub("[{}]", "", text) for text in row)) for row in FOLDER])
    before.dismiss(before.results.worklist.select(["within-product"])["id"])
    assert listed(open_words(FOLDER, FOLDER_RELATIONS)).empty


def test_a_spelling_in_many_words_is_one_finding(open_words):
    rows = uses("server", サーバー=3, サーバ=1) + uses("user", ユーザ=2, ユーザー=1)
    review = open_words(rows, {("サーバ", "サーバー"): RIVAL, ("ユーザー", "ユーザ"): {"rival": 0.8}}, "ja")
    found = listed(review)
    assert found[["term", "to_fix"]].values.tolist() == [["server", 2]]
    assert set(review.results.worklist.evidence(found)["term"]) == {"server", "user"}

    step = review.prefer_expected(found["id"])
    assert corrections(review) == [("サーバ", "サーバー"), ("ユーザ", "ユーザー"), ("ユーザ", "ユーザー")]
    review.undo(step)
    review.dismiss(found["id"])
    assert set(review.results.findings["status"]) == {"dismissed"}


def test_a_verb_and_its_noun_are_one_finding(open_words):
    rows = uses("connect", verbinden=3, koppeln=1) + uses("connection", Verbindung=2, Koppelung=1)
    review = open_words(rows, {("koppeln", "verbinden"): RIVAL, ("Koppelung", "Verbindung"): {"rival": 0.8}})
    (finding,) = listed(review)["id"]
    review.prefer_in(finding, "verbinden")
    assert corrections(review) == [("Koppelung", "Verbindung"), ("koppeln", "verbinden")]


@pytest.mark.parametrize(("entry", "to_fix"), [("key,Taste,", 1), ("key,Taste,Schlüssel", 4)])
def test_a_glossary_binds_its_own_meaning_but_forbids_in_all(open_words, write, entry, to_fix):
    review = open_words(KEY, KEY_RELATIONS)
    review.load_glossary(write("g.csv", f"term,translation,forbidden\n{entry}\n"))
    assert listed(review)[["kind", "to_fix"]].values.tolist() == [["glossary", to_fix]]


def test_dismissals_teach_the_ranking_and_going_back_forgets(open_words):
    words = ["folder", "tab", "key", "way", "page", "line", "note", "item", "list", "view"]
    rows = [row for word in words for row in uses(word, Eins=3, Zwei=1)]
    review = open_words(rows, {("Zwei", "Eins"): {"rival": 0.45, "free_wording": 0.5}})
    review.dismiss(listed(review)["id"].head(8))
    assert len(listed(review)) == 2
    review.retrain()
    assert (len(listed(review)), len(listed(review, Status.DOUBTFUL))) == (0, 2)
    review.go_back()
    assert len(listed(review)) == 2


def test_the_commands_decide_meanings(open_words, run):
    review = open_words(KEY, KEY_RELATIONS)
    assert "Split into meanings" in run("lookup", "keys")[1]
    assert "seem to stand for the same thing" in run("findings")[1]
    assert run("decide", "two-meanings", "key", "Knopf")[0] == 0
    assert listed(review).empty
    assert run("decide", "same-meaning", "key", "Hebel")[0] == 2


def test_a_preference_keeps_to_its_meaning_in_a_delivery_that_has_only_the_other(open_words):
    review = open_words(
        uses("key", Taste=4, Schlüssel=3, Knopf=1, Code=1), KEY_RELATIONS | {("Code", "Schlüssel"): RIVAL}
    )
    review.prefer_expected(listed(review)["id"])
    for translation, expected in (("Knopf", [("Knopf", "Taste")] * 2), ("Schlüssel", [])):
        assert corrections(open_words(uses("key", **{translation: 2}), {})) == expected

    review.withdraw(review.decisions)
    review.prefer("key", "Taste")
    review.two_meanings("key", "Schlüssel", "Taste")
    assert corrections(open_words(uses("key", Schlüssel=2), {})) == []


def test_a_finding_that_became_doubtful_or_went_under_another_is_not_called_fixed(open_words):
    rows = [*uses("way", Weg=3, Art=1), *FOLDER]
    before = open_words(rows, {("Art", "Weg"): RIVAL}).results
    after = open_words(rows, {("Art", "Weg"): FREE, **FOLDER_RELATIONS}).results
    changes = termqa.compare(before, after).changes
    assert changes[["term", "change"]].values.tolist() == [["folder", "new"], ["way", "still open"]]
