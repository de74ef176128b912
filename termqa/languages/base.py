"""What termqa needs to know of a language, and the defaults for one written with spaces."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import ClassVar

import regex
import simplemma
import Stemmer


class Kind(IntEnum):
    CONTENT = 0
    FUNCTION = 1
    PUNCTUATION = 2
    PLACEHOLDER = 3


Word = tuple[int, int, Kind]
"""Start and end in its text, and kind."""

LETTER = r"[\p{L}\p{M}\p{N}]"
# A slash holds abbreviations together (TCP/IP), but words beside it are words of their own.
INNER_MARK = r"(?:\.|(?<!\p{Ll}{2})/(?!\p{L}\p{Ll}{2}))"
# Braces that hold three words in a row hold a sentence.
_PLACEHOLDER = r"""
    %(?:\d+\$|\(\w+\))?[-+\#0']*[\d*]*(?:\.[\d*]+)?(?:hh|ll|[hlLzjt])?[a-zA-Z@] | %L?\d+ | %[A-Z_]+%
  | [%$\#]?\{\{?(?![^{}]{0,60}?\p{L}\x20\p{L}+\x20\p{L})[^{}]{0,60}\}\}?
  | \$\(\w+\) | \$[A-Za-z0-9_]+ | %?</?[\w:.=-]{1,40}>[sd]?
  | [a-z]{2,10}://[!-~]+ | (?<![\w-])--[a-z][a-z0-9-]* | (?<![A-Za-z0-9])[A-Za-z0-9]+(?:_+[A-Za-z0-9]+)+
"""
_QUOTES = regex.compile(r"[\"«»„“”‚‘「」『』]|(?<!\w)['’]|['’](?!\w)")


@dataclass(eq=False)
class Language:
    code: str
    stemmer: str | None = None
    """The name of a Snowball algorithm."""
    dictionary: str | None = None
    """The code of a simplemma dictionary."""
    function_words: frozenset[str] = frozenset()
    """Words that cannot begin or end a translation."""
    articles: frozenset[str] = frozenset()
    """Function words that make no difference inside a translation."""
    contractions: Mapping[str, str] = field(default_factory=dict)
    """Prepositions fused with an article, and their plain form."""
    linking_letters: tuple[str, ...] = ()
    """What may stand between the parts of a solid compound. Empty where there are no such compounds."""

    word_pattern: ClassVar[str] = rf"{LETTER}+(?:{INNER_MARK}{LETTER}+)*"
    shortest_part: ClassVar[int] = 3
    """The fewest letters in a part of a solid compound."""

    def __post_init__(self) -> None:
        self.function_words = self.function_words | self.articles | set(self.contractions)
        self.lemmas = lru_cache(maxsize=1 << 17)(self._lemmas)

    def words(self, text: str) -> Iterator[Word]:
        """The words and marks of a text. A hyphen or slash between two words is neither."""
        for match in self._scanner.finditer(text):
            if match.lastgroup == "word":
                yield from self._segment(match.group(), match.start())
            elif match.lastgroup != "hyphen":
                yield *match.span(), Kind.PLACEHOLDER if match.lastgroup else Kind.PUNCTUATION

    def stem(self, word: str) -> str:
        """A rough key under which the forms of a word pool their counts."""
        folded = self.fold(word)
        return str(self._snowball.stemWord(folded)) if self._snowball else folded

    def fold(self, text: str) -> str:
        return unicodedata.normalize("NFKC", text).lower()

    def is_known(self, word: str) -> bool:
        return bool(self.dictionary and word and simplemma.is_known(word, self.dictionary))

    def may_be_compound(self, word: str) -> bool:
        return bool(self.linking_letters) and word.isalpha()

    def same_translation(self, one: str, other: str) -> bool:
        """Whether two phrases differ only by inflection, linking letters, case, quotes or articles."""
        ours, theirs = self._comparable(one), self._comparable(other)
        return len(ours) == len(theirs) and all(map(self._same_word, ours, theirs))

    def _segment(self, run: str, start: int) -> Iterator[Word]:
        """The words in one match of `word_pattern`."""
        # Capitals mark an acronym (DES, AM), whatever it would mean in small letters.
        is_function = run.lower() in self.function_words and not (len(run) > 1 and run.isupper())
        yield start, start + len(run), Kind.FUNCTION if is_function else Kind.CONTENT

    def _comparable(self, phrase: str) -> list[str]:
        pieces = regex.findall(rf"{self.word_pattern}|\S", _QUOTES.sub("", self.fold(phrase)))
        return [self.contractions.get(piece, piece) for piece in pieces if piece not in self.articles]

    def _same_word(self, one: str, other: str) -> bool:
        if one == other:
            return True
        ours, theirs = self.lemmas(one), self.lemmas(other)
        if ours & theirs:
            return True
        # Stems also merge derivations (Drucker, Druck), so they only stand in for a missing lemma.
        if not (ours and theirs) and self.stem(one) == self.stem(other):
            return True
        return self._differ_by_linking(one, other) or self._differ_by_linking(other, one)

    def _differ_by_linking(self, linked: str, plain: str) -> bool:
        for cut in range(3, min(len(linked), len(plain) + 1)):
            if linked[:cut] != plain[:cut]:
                break
            for letters in filter(None, self.linking_letters):
                if linked.startswith(letters, cut) and not plain.startswith(letters, cut):
                    rest, plain_rest = linked[cut + len(letters) :], plain[cut:]
                    if rest == plain_rest or (len(rest) > 2 and self._same_word(rest, plain_rest)):
                        return True
        return False

    def _lemmas(self, word: str) -> frozenset[str]:
        """The dictionary forms that a folded word may have; none where the dictionary lacks it."""
        if not self.dictionary or not self.is_known(word):
            return frozenset()
        spellings = (word, word.capitalize())
        return frozenset(
            {word, *(self.fold(simplemma.lemmatize(form, self.dictionary)) for form in spellings)}
        )

    @cached_property
    def _snowball(self) -> Stemmer.Stemmer | None:
        return Stemmer.Stemmer(self.stemmer) if self.stemmer else None

    @cached_property
    def _scanner(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"(?P<placeholder>{_PLACEHOLDER}) | (?P<word>{self.word_pattern})"
            rf" | (?P<hyphen>(?<={LETTER})[-‐‑/](?={LETTER})) | \S",
            regex.VERBOSE | regex.VERSION1,
        )


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
