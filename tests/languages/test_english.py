import pytest

from termqa.languages.english.meaning import differing_words


@pytest.mark.parametrize("pair", ["page package", "port report", "format form", "state station"])
def test_words_that_only_look_alike_differ(pair):
    assert all(differing_words(*(f"{word} list" for word in pair.split())))


@pytest.mark.parametrize("pair", ["config configuration", "printing printed", "directories directory", "dir directory"])
def test_forms_and_clippings_are_one_word(pair):
    assert not any(differing_words(*(f"{word} option" for word in pair.split())))
