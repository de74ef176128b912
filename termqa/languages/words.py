"""The words of many texts in flat arrays, and searches for phrases in them."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa.languages.base import Language, WordKind
from termqa.languages.compounds import CompoundSplitter
from termqa.support.arrays import Bools, Ints, Keys, positions_within

_HASH_BASE = np.uint64(0x9E3779B97F4A7C15)


class Joint(IntEnum):
    """How a word hangs on the content word before it."""

    FREE = 0
    ATTACHED = 1
    """By a hyphen, or in a script without spaces."""
    SOLID = 2


@dataclass
class Words:
    language: Language
    texts: Sequence[str]
    bounds: Ints
    """Text `t` has the words from `bounds[t]` up to `bounds[t + 1]`."""
    start: Ints
    end: Ints
    kind: Ints
    joint: Ints
    spelling: Ints
    """Position in `spellings`."""
    stem: Ints
    """Position in `stems`."""
    spellings: list[str]
    stems: list[str]

    @cached_property
    def text(self) -> Ints:
        """The text that each word belongs to."""
        return np.repeat(np.arange(len(self.texts), dtype=np.int32), np.diff(self.bounds))

    def where(self, test: Callable[[str], bool]) -> Bools:
        """Which words pass a test of their spelling."""
        return np.array([test(spelling) for spelling in self.spellings], bool)[self.spelling]

    def among(self, vocabulary: frozenset[str]) -> Bools:
        """Which words are in a vocabulary of small letters."""
        return self.where(lambda word: word.lower() in vocabulary)

    def opens(self) -> Bools:
        """Which words are the first of their text."""
        return np.isin(np.arange(len(self.stem)), self.bounds)

    def follows(self, marked: Bools) -> Bools:
        """Which words come right after a marked word of their text."""
        after: Bools = np.roll(marked, 1) & (np.diff(self.text, prepend=-1) == 0)
        return after

    def precedes(self, marked: Bools) -> Bools:
        before: Bools = np.roll(marked, -1) & (np.diff(self.text, append=-1) == 0)
        return before

    def spelled(self, first: int, stop: int) -> list[str]:
        return [self.spellings[spelling] for spelling in self.spelling[first:stop].tolist()]

    def quote(self, first: Ints, length: Ints) -> list[str]:
        """Runs of words as they stand in their texts."""
        places = (
            self.text[first].tolist(),
            self.start[first].tolist(),
            self.end[first + length - 1].tolist(),
        )
        return [self.texts[text][start:end] for text, start, end in zip(*places, strict=True)]

    def phrase_keys(self, first: Ints, length: Ints) -> Keys:
        """A number for each run of words, the same for runs of the same stems."""
        keys = np.zeros(len(first), np.uint64)
        for offset in range(int(length.max(initial=0))):
            going = np.flatnonzero(length > offset)
            keys[going] = _extend(keys[going], self.stem[first[going] + offset])
        return keys

    def find(self, keys: Keys, longest: int) -> pd.DataFrame:
        """Every run of words that has one of the keys: its `first` word, `length` and `key`."""
        wanted = pd.Index(np.unique(keys))
        running = np.zeros(len(self.stem), np.uint64)
        found = []
        for length in range(1, max(longest, 1) + 1):
            stems = self.stem[length - 1 :]
            running = _extend(running[: len(stems)], stems)
            first = np.flatnonzero(wanted.get_indexer(pd.Index(running)) >= 0)
            first = first[self.text[first] == self.text[first + length - 1]]
            found.append(pd.DataFrame({"first": first, "length": length, "key": running[first]}))
        return pd.concat(found, ignore_index=True)

    def find_phrases(self, phrases: Sequence[str]) -> pd.DataFrame:
        """As `find`, with the position of each run's `phrase`. Of phrases with the same stems, the first is named."""
        wanted = split_into_words(phrases, self.language)
        # A stem that these texts lack gets a number that matches nothing.
        own_stem = pd.Index(self.stems).get_indexer(pd.Index(wanted.stems)) % (len(self.stems) + 1)
        lengths = np.diff(wanted.bounds)
        keys = replace(wanted, stem=own_stem[wanted.stem]).phrase_keys(wanted.bounds[:-1], lengths)
        named = pd.DataFrame({"key": keys, "phrase": np.arange(len(phrases))}).drop_duplicates("key")
        return self.find(keys, int(lengths.max(initial=0))).merge(named, on="key")


class _WholeWords(NamedTuple):
    """As in `Words`, before solid compounds are cut."""

    bounds: Ints
    start: Ints
    end: Ints
    kind: Ints
    spelling: Ints
    spellings: list[str]


class _Parts(NamedTuple):
    """The parts of each distinct spelling, laid end to end. Most words are their own only part."""

    counts: Ints
    """Of each spelling."""
    texts: list[str]
    offset: Ints
    """Where each part begins in its word."""
    length: Ints


def split_into_words(texts: Sequence[str], language: Language) -> Words:
    """Each part of a solid compound is a word. Cutting and stemming are done once for each spelling."""
    whole = _scan(texts, language)
    parts = _cut_compounds(whole, language)
    spelling_of_part, spellings = pd.factorize(np.array(parts.texts, object))
    stem_of_spelling, stems = pd.factorize(np.array([language.stem(word) for word in spellings], object))

    # Each word of the result is the `nth` part of the whole word `owner`.
    parts_per_word = parts.counts[whole.spelling]
    owner = np.repeat(np.arange(len(whole.spelling)), parts_per_word)
    nth = positions_within(parts_per_word)
    first_part = np.cumsum(parts.counts) - parts.counts
    part = first_part[whole.spelling[owner]] + nth
    start = whole.start[owner] + parts.offset[part]
    return Words(
        language=language,
        texts=texts,
        bounds=np.concatenate([[0], np.cumsum(parts_per_word)])[whole.bounds],
        start=start,
        end=start + parts.length[part],
        kind=whole.kind[owner].astype(np.int8),
        joint=np.where(nth > 0, Joint.SOLID, _joints(texts, whole)[owner]).astype(np.int8),
        spelling=spelling_of_part[part].astype(np.int32),
        stem=stem_of_spelling[spelling_of_part[part]].astype(np.int32),
        spellings=spellings.tolist(),
        stems=stems.tolist(),
    )


def _scan(texts: Sequence[str], language: Language) -> _WholeWords:
    flat, sizes, spelling = array("i"), array("i"), array("i")
    known: dict[str, int] = {}
    for text in texts:
        words = list(language.words(text))
        sizes.append(len(words))
        flat.extend(chain.from_iterable(words))
        spelling.extend([known.setdefault(text[start:end], len(known)) for start, end, _ in words])
    start, end, kind = np.array(flat, np.int32).reshape(-1, 3).T
    bounds = np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
    return _WholeWords(bounds, start, end, kind, np.array(spelling, np.int32), list(known))


def _cut_compounds(whole: _WholeWords, language: Language) -> _Parts:
    frequencies: Counter[str] = Counter()
    for word, frequency in zip(whole.spellings, np.bincount(whole.spelling).tolist(), strict=True):
        frequencies[word.lower()] += frequency
    splitter = CompoundSplitter(language, frequencies)
    counts, texts, offsets = [], [], []
    for word in whole.spellings:
        cuts = [0, *accumulate(splitter.part_lengths(word))]
        counts.append(len(cuts) - 1)
        texts += [word[start:end] for start, end in pairwise(cuts)]
        offsets += cuts[:-1]
    lengths = np.array([len(text) for text in texts], np.int32)
    return _Parts(np.array(counts, np.int64), texts, np.array(offsets, np.int32), lengths)


def _joints(texts: Sequence[str], whole: _WholeWords) -> Ints:
    """A content word is attached where no space parts it from the content word before it."""
    text = np.repeat(np.arange(len(texts)), np.diff(whole.bounds))
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), np.uint32)
    text_start = np.cumsum([0, *map(len, texts)])
    touches = characters[text_start[text[1:]] + whole.start[1:] - 1] != ord(" ")
    is_content = whole.kind == WordKind.CONTENT
    joints = np.full(len(text), Joint.FREE, np.int8)
    joints[1:][touches & (text[1:] == text[:-1]) & is_content[1:] & is_content[:-1]] = Joint.ATTACHED
    return joints


def _extend(keys: Keys, stems: Ints) -> Keys:
    mixed = (keys + stems.astype(np.uint64) + np.uint64(1)) * _HASH_BASE
    extended: Keys = mixed ^ (mixed >> np.uint64(29))
    return extended
