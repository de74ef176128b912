import numpy as np
import pytest

from termqa.languages.english import ENGLISH
from termqa.languages.english.keys import term_key
from termqa.languages.words import split_into_words
from termqa.terms import find_terms
from termqa.terms.compound_nouns import left_out

pytestmark = pytest.mark.model


def found(texts, **options):
    words = split_into_words(texts, ENGLISH)
    terms = find_terms(words, np.ones(len(texts), int), **options)
    spelled = words.quote(terms["first"].to_numpy(), terms["length"].to_numpy())
    return {term: [s for t, s in zip(terms["term"], spelled, strict=True) if t == term] for term in terms["term"]}


def test_plural_capitalised_and_nested_occurrences_belong_to_the_term():
    texts = ["Choose a backup folder.", "Backup Folders", "The backup folder name is too long."]
    assert found(texts) == {"backup folder": ["backup folder", "Backup Folders", "backup folder"]}


def test_a_term_is_shown_as_the_corpus_spells_it():
    texts = ["Enter the user ID.", "The user IDs are wrong.", "Send the sensor data.", "The sensor data is old."]
    assert set(found(texts)) == {"user ID", "sensor data"}


@pytest.mark.parametrize(
    "texts",
    [
        ["Edit Tags", "Edit Tags..."],
        ["Delete Invoice", "Delete Invoices"],
        ["Error loading the page", "Error loading %s"],
        ["Copy Selected Items", "Selected Items"],
        ["Open the %s file.", "Close the %s file."],
        ["The {name} folder is full.", "The {name} folder is empty."],
        ["Set the max_size value.", "The max_size value is wrong."],
        ["Choose a backup folder.", "Nothing else recurs."],
        ["Choose the folder. Name it well.", "Open the folder, name it."],
    ],
)
def test_what_is_no_term(texts):
    assert found(texts) == {}


def test_a_command_word_can_open_a_term():
    assert set(found(["Switch to the edit mode.", "Edit Mode", "Refresh Rate", "Refresh rate:"])) == {
        "edit mode",
        "Refresh rate",
    }


def test_the_object_of_a_command_is_a_term():
    assert set(found(["Delete Invoice Template", "Edit Invoice Template"])) == {"Invoice Template"}


def test_a_run_of_six_nouns_is_too_long():
    five = "network adapter driver installation error"
    assert set(found([f"There is a {five}.", f"Ignore the {five}."])) == {five}
    assert found([f"There is a {five} message.", f"Ignore the {five} message."]) == {}


def test_single_nouns_are_a_setting():
    texts = ["Open the folder.", "The folders are empty.", "The network folder is full."]
    assert found(texts) == {}
    assert found(texts, single_nouns=True) == {"folder": ["folder", "folders"]}


def test_tracked_terms_are_found_whatever_they_are():
    tracked = ["sign in", "terms of use", "absent words", ""]
    assert found(["Sign in to accept the terms of use."], tracked=tracked) == {
        "Sign in": ["Sign in"],
        "terms of use": ["terms of use"],
    }


def test_keys_merge_plurals_but_not_verb_forms():
    assert term_key("Mesh Vertices") == term_key("mesh vertex")
    assert term_key("host IPs") == term_key("Host IP")
    assert term_key("font settings") != term_key("font sets")


@pytest.mark.parametrize(
    ("texts", "candidate", "rule"),
    [
        (["Open Invoice", "Use Invoice", "Use Invoices", "Use Invoice..."], "Use Invoice", "command"),
        (["Edit Tags", "Edit Tags..."], "Edit Tags", "likely-command"),
        (["Show Same Items", "Same Items"], "Same Items", "situational"),
        (["Error loading %s", "Error loading page", "Error loading"], "Error loading", "takes-object"),
        (
            ["Draw a pencil stroke.", *(f"The grease pencil stroke is {n}." for n in range(20))],
            "pencil stroke",
            "fragment",
        ),
    ],
)
def test_a_candidate_that_is_left_out_has_a_named_rule(texts, candidate, rule):
    rules = left_out(split_into_words(texts, ENGLISH), np.ones(len(texts), int))
    assert rules[candidate].name == rule
