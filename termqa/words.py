"""The words of many texts in flat arrays, and searches for phrases in them."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import chain

import numpy as np
import pandas as pd

from termqa.arrays import Bools, Ints, Keys, positions_within
from termqa.languages import Kind, Language
from termqa.languages.compounds import CompoundSplitter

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


def split_into_words(texts: Sequence[str], language: Language) -> Words:
    flat, sizes, spelling = array("i"), array("i"), array("i")
    known: dict[str, int] = {}
    for text in texts:
        words = list(language.words(text))
        sizes.append(len(words))
        flat.extend(chain.from_iterable(words))
        spelling.extend([known.setdefault(text[start:end], len(known)) for start, end, _ in words])
    start, end, kind = np.array(flat, np.int32).reshape(-1, 3).T
    whole = np.array(spelling, np.int32)
    bounds = np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
    joint = _joints(texts, bounds, start, end, kind)

    parts = _compound_parts(list(known), np.bincount(whole), language)
    part_counts = np.array([len(word) for word in parts], np.int64)
    lengths = np.array([len(part) for word in parts for part in word], np.int32)
    part_spelling, spellings = pd.factorize(np.array(list(chain.from_iterable(parts)), object))
    part_stem, stems = pd.factorize(np.array([language.stem(word) for word in spellings], object))

    first_part, lengths_before = np.cumsum(part_counts) - part_counts, np.cumsum(lengths) - lengths
    repeats = part_counts[whole]
    word, nth = np.repeat(np.arange(len(whole)), repeats), positions_within(repeats)
    part = first_part[whole[word]] + nth
    part_start = start[word] + lengths_before[part] - lengths_before[part - nth]
    return Words(
        language=language,
        texts=texts,
        bounds=np.concatenate([[0], np.cumsum(repeats)])[bounds],
        start=part_start.astype(np.int32),
        end=(part_start + lengths[part]).astype(np.int32),
        kind=kind[word].astype(np.int8),
        joint=np.where(nth > 0, Joint.SOLID, joint[word]).astype(np.int8),
        spelling=part_spelling[part].astype(np.int32),
        stem=part_stem[part_spelling[part]].astype(np.int32),
        spellings=spellings.tolist(),
        stems=stems.tolist(),
    )


def _joints(texts: Sequence[str], bounds: Ints, start: Ints, end: Ints, kind: Ints) -> Ints:
    text = np.repeat(np.arange(len(texts)), np.diff(bounds))
    characters = np.frombuffer("".join(texts).encode("utf-32-le", "replace"), np.uint32)
    text_start = np.cumsum([0, *map(len, texts)])
    touches = characters[text_start[text[1:]] + start[1:] - 1] != ord(" ")
    attached = touches & (text[1:] == text[:-1]) & (kind[1:] == Kind.CONTENT) & (kind[:-1] == Kind.CONTENT)
    return np.concatenate([[False], attached])[: len(start)].astype(np.int8)


def _compound_parts(spellings: list[str], frequencies: Ints, language: Language) -> list[list[str]]:
    counts: Counter[str] = Counter()
    for word, frequency in zip(spellings, frequencies.tolist(), strict=True):
        counts[word.lower()] += frequency
    splitter = CompoundSplitter(language, counts)
    parts = []
    for word in spellings:
        lengths = splitter.part_lengths(word)
        parts.append([word[sum(lengths[:n]) :][:length] for n, length in enumerate(lengths)])
    return parts


def _extend(keys: Keys, stems: Ints) -> Keys:
    mixed = (keys + stems.astype(np.uint64) + np.uint64(1)) * _HASH_BASE
    extended: Keys = mixed ^ (mixed >> np.uint64(29))
    return extended
