"""What termqa needs to know of a language, and how it finds the words of a text."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import ClassVar, Literal

import regex
import simplemma
import Stemmer


class WordKind(IntEnum):
    CONTENT = 0
    FUNCTION = 1
    PUNCTUATION = 2
    PLACEHOLDER = 3


Word = tuple[int, int, WordKind]
"""Start and end in its text, and kind."""
Role = Literal["noun", "verb", "modifier"]
Difference = Literal["spelling", "construction", "wording"]

LETTER = r"[\p{L}\p{M}\p{N}]"
QUOTES = "\"'`«»‹›„“”‚‘’「」『』"
# A slash holds abbreviations together (TCP/IP), but words beside it are words of their own.
INNER_MARK = r"(?:\.|(?<!\p{Ll}{2})/(?!\p{L}\p{Ll}{2}))"
# Braces that hold three words in a row hold a sentence.
_PLACEHOLDER = r"""
    %(?:\d+\$|\(\w+\))?[-+\#0']*[\d*]*(?:\.[\d*]+)?(?:hh|ll|[hlLzjt])?[a-zA-Z@] | %L?\d+ | %[A-Z_]+%
  | [%$\#]?\{\{?(?![^{}]{0,60}?\p{L}\x20\p{L}+\x20\p{L})[^{}]{0,60}\}\}?
  | \$\(\w+\) | \$[A-Za-z0-9_]+ | %?</?[\w:.=-]{1,40}>[sd]?
  | [a-z]{2,10}://[!-~]+ | (?<![\w-])--[a-z][a-z0-9-]* | (?<![A-Za-z0-9])[A-Za-z0-9]+(?:_+[A-Za-z0-9]+)+
"""
_PLAIN_MARKS = str.maketrans("’ʼ‐", "''-")


@dataclass(eq=False)
class Language:
    code: str
    stemmer: str | None = None
    """The name of a Snowball algorithm."""
    dictionary: str | None = None
    """The code of a simplemma dictionary."""
    function_words: frozenset[str] = frozenset()
    """Words that cannot begin or end a translation."""
    linking_letters: tuple[str, ...] = ()
    """What may stand between the parts of a solid compound. Empty where there are no such compounds."""

    word_pattern: ClassVar[str] = rf"{LETTER}+(?:{INNER_MARK}{LETTER}+)*"
    joining_marks: ClassVar[str] = "-‐‑/"
    """Between two words, these leave them neighbours."""
    shortest_part: ClassVar[int] = 3
    """The fewest letters in a part of a solid compound."""

    @property
    def styles(self) -> list[tuple[str, str]]:
        """Letters that a house style writes otherwise or leaves out, in all the words that have them."""
        return [("-", "")]

    def words(self, text: str) -> Iterator[Word]:
        """The words and marks of a text. A hyphen or slash between two words is neither."""
        for match in self._scanner.finditer(text):
            if match.lastgroup == "word":
                yield from self._segment(text, *match.span())
            elif match.lastgroup != "hyphen":
                yield *match.span(), WordKind.PLACEHOLDER if match.lastgroup else WordKind.PUNCTUATION

    def stem(self, word: str) -> str:
        """A rough key under which the forms of a word pool their counts."""
        folded = self.fold(word)
        return str(self._snowball.stemWord(folded)) if self._snowball else folded

    def fold(self, text: str) -> str:
        return unicodedata.normalize("NFKC", text).lower().translate(_PLAIN_MARKS)

    def is_known(self, word: str) -> bool:
        return bool(self.dictionary and word and simplemma.is_known(word, self.dictionary))

    def is_verbal(self, word: str) -> bool:
        """Whether a word suggests that its phrase is a command, and not a name for something."""
        return False

    def stands_alone(self, part: str) -> bool:
        """Whether a part of a solid compound can be a name for something on its own."""
        return True

    def may_be_compound(self, word: str) -> bool:
        return bool(self.linking_letters) and word.isalpha()

    def same_translation(self, one: str, other: str) -> bool:
        """Whether two phrases differ only by inflection, linking letters, case, quotes or articles."""
        return self._known_form(one) == self._known_form(other)

    def same_family(self, one: str, other: str) -> bool:
        """As `same_translation`, for words: a verb, its aspects and its noun are one as well, in any construction."""
        if self.same_translation(one, other):
            return True
        ours, theirs = self._known_content(one), self._known_content(other)
        return len(ours) == len(theirs) > 0 and all(
            any(self._related(word, each) for each in others)
            for words, others in ((ours, theirs), (theirs, ours))
            for word in words
        )

    def citation_form(self, word: str, role: Role) -> str:
        """A word as a glossary would list it. `role` is that of the English word."""
        return word

    def ending(self, rest: str) -> str:
        """What belongs to a word at the start of the `rest` of its sentence, though it is cut off as a word."""
        return ""

    def with_particle(self, word: str, rest: str) -> str:
        """A verb whose prefix stands later in the `rest` of its sentence, made whole. Any other word as it is."""
        return word

    def difference(self, one: str, other: str) -> Difference:
        """How two translations that are not the same differ."""
        if self._differ_by_spelling(one, other):
            return "spelling"
        return "construction" if self._differ_by_construction(one, other) else "wording"

    def _normal_form(self, phrase: str) -> str:
        words = (phrase[start:end] for start, end, _ in self.words(phrase))
        return " ".join(self.stem(word) for word in words if word not in QUOTES)

    def _related(self, one: str, other: str) -> bool:
        return self.same_translation(one, other)

    def _differ_by_spelling(self, one: str, other: str) -> bool:
        ours, theirs = (regex.sub(r"[\s\p{Pd}]", "", self._normal_form(phrase)) for phrase in (one, other))
        return ours == theirs

    def _differ_by_construction(self, one: str, other: str) -> bool:
        ours, theirs = (sorted(map(self.stem, self._content_words(phrase))) for phrase in (one, other))
        return ours == theirs

    def _content_words(self, phrase: str) -> list[str]:
        return [phrase[start:end] for start, end, kind in self.words(phrase) if kind == WordKind.CONTENT]

    def _segment(self, text: str, start: int, end: int) -> Iterator[Word]:
        """The words in one match of `word_pattern`."""
        run = text[start:end]
        # Capitals mark an acronym (DES, AM), whatever it would mean in small letters.
        is_function = run.lower() in self.function_words and not (len(run) > 1 and run.isupper())
        yield start, end, WordKind.FUNCTION if is_function else WordKind.CONTENT

    def _full_word_pattern(self) -> str:
        return self.word_pattern

    @cached_property
    def _known_form(self) -> Callable[[str], str]:
        return lru_cache(1 << 16)(self._normal_form)

    @cached_property
    def _known_content(self) -> Callable[[str], list[str]]:
        return lru_cache(1 << 16)(self._content_words)

    @cached_property
    def _snowball(self) -> Stemmer.Stemmer | None:
        return Stemmer.Stemmer(self.stemmer) if self.stemmer else None

    @cached_property
    def _scanner(self) -> regex.Pattern[str]:
        return regex.compile(
            # No word begins with a mark, such as the selector that follows an emoji.
            rf"(?P<placeholder>{_PLACEHOLDER}) | (?!\p{{M}})(?P<word>{self._full_word_pattern()})"
            rf" | (?P<hyphen>(?<={LETTER})[{self.joining_marks}](?={LETTER})) | \S",
            regex.VERBOSE | regex.VERSION1,
        )


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
