import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termqa.alignment.bitext import Bitext
from termqa.corpus.cleaning import clean
from termqa.languages import get_language
from termqa.languages.words import split_into_words

PIECES = [
    "Datei",
    "name",
    "Hostnamen",
    "ファイル",
    "の",
    "网络",
    "узел",
    "😀",
    "e\u0301",
    "İ",
    "%s",
    "{x}",
    "<b>",
    "</b>",
]
PIECES += ["&amp;", "&", "_", "-", ". ", " ", "\n", "'"]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=4)


@pytest.mark.parametrize("code", ["en", "de", "ja", "zh", "ru", "fr"])
@settings(derandomize=True, deadline=None, max_examples=40)
@given(TEXTS)
def test_offsets_are_true_in_the_cleaned_text(code, raw):
    texts = [clean(text) for text in raw]
    words = split_into_words(texts, get_language(code))
    every = np.arange(len(words.stem))
    assert words.quote(every, np.ones_like(every)) == words.spelled(0, len(every))
    for number, text in enumerate(texts):
        joined = "".join(words.spelled(*words.bounds[number : number + 2]))
        assert joined.replace("-", "") == text.replace(" ", "").replace("-", "")


def test_a_phrase_is_not_found_across_two_texts():
    words = split_into_words(["file names", "my file", "name it", "a File Name"], get_language("en"))
    found = words.find(words.phrase_keys(np.array([0]), np.array([2])), longest=2)
    assert words.quote(found["first"].to_numpy(), found["length"].to_numpy()) == ["file names", "File Name"]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(*[st.lists(st.sampled_from(["word " * 40, "Word. ", "Word word word. "]), max_size=25).map("".join)] * 2)
@example("credits", "word " * 500)
@example("word " * 500, "")
def test_passages_are_short_and_cover_a_segment_in_order(source, target):
    sides = [split_into_words([text], get_language("en")) for text in (source, target)]
    passages = Bitext.of(*sides).passages
    for side, ranges in zip(sides, (passages[:, :2], passages[:, 2:]), strict=True):
        assert [word for first, stop in ranges for word in range(first, stop)] == list(range(len(side.stem)))
        assert (ranges[:, 1] - ranges[:, 0]).max() <= 160
