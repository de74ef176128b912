"""One harness for every language. A test module names its language in `TAG`."""

from itertools import pairwise, permutations

import pytest

from termqa.languages import WordKind, get_language
from termqa.languages.compounds import CompoundSplitter

SHOWN = {WordKind.CONTENT: "{}", WordKind.FUNCTION: "({})", WordKind.PUNCTUATION: "{}", WordKind.PLACEHOLDER: "<{}>"}
ODD_TEXTS = ["", " ", "'", "-", "%s", "a" * 300, "語" * 20_000, "가" * 300, "İ😀\x00ｶﾞ㍿"]


class Check:
    def __init__(self, tag):
        self.language = get_language(tag)

    def same(self, forms):
        pairs = permutations(forms.split(" | "), 2)
        assert [pair for pair in pairs if not self.language.same_translation(*pair)] == []

    def apart(self, pair, difference):
        for one, other in permutations(pair.split(" | ")):
            assert not self.language.same_translation(one, other)
            assert self.language.difference(one, other) == difference

    def words(self, text, expected):
        """Function words are expected in round brackets, placeholders in angle brackets."""
        words = self.language.words(text)
        assert " ".join(SHOWN[kind].format(text[start:end]) for start, end, kind in words) == expected

    def parts(self, parts, counts):
        lengths = CompoundSplitter(self.language, counts).part_lengths(parts.replace("|", ""))
        assert lengths == tuple(map(len, parts.split("|")))

    def one_stem(self, one, other):
        assert self.language.stem(one) == self.language.stem(other)

    def odd_input(self):
        for text in ODD_TEXTS:
            spans = [(start, end) for start, end, _ in self.language.words(text)]
            assert all(start < end <= len(text) for start, end in spans)
            assert all(before[1] <= after[0] for before, after in pairwise(spans))
            assert all(isinstance(self.language.stem(text[start:end]), str) for start, end in spans)
            assert self.language.same_translation(text, text)
            assert not self.language.same_translation(text, "other words")
            assert self.language.difference(text, "other words") == "wording"


@pytest.fixture
def check(request):
    return Check(request.module.TAG)
