import numpy as np
import pytest

from termqa import TermKind
from termqa.languages.english import ENGLISH
from termqa.languages.english.keys import term_key
from termqa.languages.words import split_into_words
from termqa.models.tagger import tag
from termqa.support.cache import NO_CACHE
from termqa.support.progress import silent
from termqa.terms import find_terms
from termqa.terms.compound_nouns import left_out

pytestmark = pytest.mark.model


def tagged(texts):
    words = split_into_words(texts, ENGLISH)
    return words, tag(words, NO_CACHE, silent), np.ones(len(texts), int)


def found(texts, kinds=(TermKind.COMPOUND,), tracked=()):
    words, tags, copies = tagged(texts)
    terms = find_terms(words, tags, copies, tracked)
    terms = terms[terms["kind"].isin(kinds)]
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


@pytest.mark.parametrize(
    ("kind", "texts", "terms"),
    [
        (
            TermKind.NOUN,
            ["Open the folder.", "The folders are empty.", "The network folder is full."],
            {"folder": ["folder", "folders", "folder"]},
        ),
        (
            TermKind.VERB,
            ["Delete it", "It was deleted.", "Deleting…", "Nothing was found.", "We cannot find it."],
            {"delete": ["Delete", "deleted", "Deleting"], "find": ["found", "find"]},
        ),
        (TermKind.ADJECTIVE, ["It is invalid.", "An invalid value"], {"invalid": ["invalid", "invalid"]}),
        (
            TermKind.PHRASAL_VERB,
            ["Log in", "You are logged in.", "It is saved in a file.", "It is saved in the cloud."],
            {"log in": ["Log in", "logged in"]},
        ),
        (
            TermKind.ADJECTIVE_NOUN,
            [
                "Start a virtual machine.",
                "No virtual machines",
                "The virtual machine is off.",
                "A new file",
                "New file",
            ],
            {"virtual machine": ["virtual machine", "virtual machines", "virtual machine"]},
        ),
    ],
)
def test_words_of_each_kind_are_terms(kind, texts, terms):
    assert found(texts, [kind]) == terms


def test_a_noun_in_ing_is_not_its_verb():
    texts = ["Set the clock.", "Set it now.", "This setting is old.", "Open the settings."]
    assert found(texts, list(TermKind)) == {"set": ["Set", "Set"], "setting": ["setting", "settings"]}


def test_values_and_code_are_no_uses_of_a_word():
    texts = ["A folder", "Two folders", 'Write "folder" there.', "Give folder=x", "Usage: FOLDER"]
    assert found(texts, list(TermKind)) == {"folder": ["folder", "folders"]}


def test_tracked_terms_are_found_whatever_they_are():
    texts, tracked = ["Sign in to accept the terms of use."], ["sign in", "accept", "terms of use", "absent words", ""]
    assert found(texts, tracked=tracked) == {"terms of use": ["terms of use"]}
    assert found(texts, [TermKind.VERB, TermKind.PHRASAL_VERB], tracked) == {
        "sign in": ["Sign in"],
        "accept": ["accept"],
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
    rules = left_out(*tagged(texts))
    assert rules[candidate].name == rule
