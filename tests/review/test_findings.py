import json
from pathlib import Path

import pytest

import termqa


def test_the_worklist_names_what_departs_and_how(review, found):
    assert found(review, "kind term product status to_fix expected difference evidence") == [
        ("across-products", "print job", "", "open", 1, "Druckauftrag", "wording", "Druckauftrag (2), Druckjob (1)"),
        (
            "within-product",
            "file name",
            "Mail",
            "open",
            1,
            "Dateiname",
            "construction",
            "Dateiname (3), Name der Datei (1)",
        ),
    ]


def test_the_sample_shows_its_planted_terms(sample_analysis):
    planted = json.loads((Path(__file__).parents[1] / "planted_terms.json").read_text("utf-8"))["de"]
    findings = termqa.Results(sample_analysis).worklist.select(
        ["within-product", "across-products"], with_those_under=True
    )
    flagged = set(findings["term"].str.lower())
    assert len(flagged & set(planted["inconsistent"])) >= 11
    assert len(flagged & set(planted["consistent"])) <= 3


def test_ids_outlive_order_spelling_and_counts(open_rows, suite, review, found):
    later = open_rows([("Mail", "[File Names]", "[Dateinamen]"), *suite[::-1]])
    assert found(later, "kind id") == found(review, "kind id")
    # Baselines hold ids, so the recipe must not drift.
    assert found(review, "id", kind="within-product") == [("f1274d52d6df3",)]


def test_most_segments_to_fix_come_first(open_rows, suite):
    more = [("Notes", f"[print job] {n}", f"[Druckjob] {n}") for n in range(4)]
    assert open_rows(suite + more).results.findings["to_fix"].tolist() == [2, 1]


def test_filters(review):
    select = review.results.worklist.select
    assert select(products=["Notes"])["term"].tolist() == ["print job"]
    assert select(search="name DER")["term"].tolist() == ["file name"]
    assert select(kinds=["within-product"], statuses=["dismissed"]).empty
    with pytest.raises(termqa.TermqaError, match="not a kind"):
        select(kinds=["within"])


def test_evidence_has_the_segment_and_its_spans(review, ids):
    worklist = review.results.worklist
    (row,) = worklist.evidence(worklist.by_id(ids(review, "within-product")), departing_only=True).itertuples()
    assert (row.file, row.segment_id, row.target[row.target_start : row.target_end]) == (
        "rows.csv",
        "4",
        "Name der Datei",
    )


@pytest.mark.parametrize(
    ("one", "other", "is_finding"),
    [
        ("access right", "access permission", True),
        ("host name", "hostname", False),
        ("colour profile", "color profiles", False),
        ("config file", "configuration file", False),
        ("storage media", "storage medium", False),
        ("access type", "access kind", False),
        ("cfg file", "configuration file", False),
        ("input file", "output file", True),
        ("mail server", "mail server name", False),
    ],
)
def test_one_translation_for_several_terms(open_rows, found, one, other, is_finding):
    review = open_rows([("A", f"[{one}] 1", "[Zugriffsrecht] 1"), ("A", f"[{other}] 2", "[Zugriffsrecht] 2")])
    assert found(review, "kind term") == [("shared-translation", "Zugriffsrecht")] * is_finding


@pytest.mark.parametrize(
    ("one", "other", "kind"),
    [
        (("Try again", "Erneut versuchen"), ("Try again.", "Wiederholen"), "same-source"),
        (("&Open...", "Ö&ffnen …"), ("Open:", "Öffnen:"), None),
        (("Open", "Öffnen", "verb"), ("Open", "Offen", "state"), None),
        (("Open", "Öffnen", "verb"), ("Open", "Aufmachen", "verb"), "same-source"),
        (("Menu|Open", "Öffnen"), ("State|Open", "Offen"), None),
        (("%d file", "%d Datei"), ("%d file", "%d Dateien"), None),
        (("Export failed", "Import fehlgeschlagen"), ("Import failed", "Import fehlgeschlagen"), "same-target"),
        (("Delete the folder", "Ordner löschen"), ("Delete Folders…", "Ordner löschen"), None),
    ],
)
def test_whole_segments(open_rows, found, one, other, kind):
    assert found(open_rows([("A", *one), ("A", *other)]), "kind") == ([(kind,)] if kind else [])


@pytest.mark.parametrize(
    ("fitting", "other", "target", "is_finding"),
    [
        ("Wait 5 minutes", "Wait 10 minutes", "5 Minuten warten", True),
        ("Delete", "Delete %s", "Löschen", True),
        ("Not connected", "Connected", "Nicht verbunden", True),
        ("Mount the disk", "Unmount the disk", "Platte einhängen", True),
        ("Copy the printer to a remote site", "Copy the scanner to a remote site", "Drucker dorthin kopieren", True),
        ("Copy the printer to a remote site", "Copy the plotter to a remote site", "Drucker dorthin kopieren", False),
        ("Delete user", "Remove user", "Benutzer löschen", False),
        ("Could not load", "Loading failed", "Laden misslungen", False),
        ("Volume name", "The name of the volume", "Name des Datenträgers", False),
        ("5 min", "5 minutes", "5 Minuten", False),
    ],
)
def test_one_target_must_fit_only_one_source(open_rows, found, fitting, other, target, is_finding):
    words = {"printer": "Drucker", "scanner": "Scanner", "plotter": "Drucker"}
    rows = [(f"{word} {n}", f"{ours} {word[0]}{n}") for word, ours in words.items() for n in range(3)]
    review = open_rows([("A", *row) for row in [*rows, (fitting, target), (other, target)]])
    assert found(review, "expected to_fix", kind="same-target") == [(fitting, 1)] * is_finding


def test_a_shared_translation_joins_its_inflections(open_rows, found):
    review = open_rows([("A", "[access right]", "[Zugriffsrecht]"), ("A", "[user roles]", "[Zugriffsrechte]")])
    assert found(review, "kind term") == [("shared-translation", "Zugriffsrecht")]
