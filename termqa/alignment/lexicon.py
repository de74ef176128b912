"""How a corpus translates English words, judged by which words its segments have together. Needs no aligner."""

from collections import Counter
from collections.abc import Set
from functools import cache, lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from termqa.analysis.record import Analysis
from termqa.languages import WordKind, get_language
from termqa.languages.english.keys import NO_WORD, is_content_word, root, roots
from termqa.languages.variants import common_start
from termqa.support.memo import remembered
from termqa.support.scratch import Scratch

_EXAMPLES = 24
_LETTERS_IN_A_PIECE = 6
USUAL_SHARE = 0.6


class Lexicon:
    """English words go by their `root`, and the target's by a piece that their other forms have too."""

    def __init__(self, analysis: Analysis, scratch: Scratch) -> None:
        self._language = get_language(analysis.summary.target_lang)
        examples = scratch.table("lexicon", lambda: _shortest_examples(analysis.segments))
        self._numbers: dict[str, list[int]] = {}
        for word, segment in zip(examples["word"].tolist(), examples["segment"].tolist(), strict=True):
            self._numbers.setdefault(word, []).append(segment)
        numbers = examples["segment"].unique()
        texts = analysis.segments[["source", "target"]].iloc[numbers].to_numpy().tolist()
        self._texts = dict(zip(numbers.tolist(), texts, strict=True))
        self._examples = cache(self._find_examples)
        self._piece = cache(self._find_piece)
        self._all_targets = cache(lambda word: "\n".join(target for _, target in self._examples(word)))
        self.translates = lru_cache(1 << 17)(self._translates)
        self.pieces = lru_cache(1 << 15)(self._find_pieces)

    def examples(self, word: str, without: Set[str], other_than: str = "") -> list[str]:
        """Targets of segments that have a word but none of some others, but not those that hold `other_than`."""
        own = self._language.fold(other_than)
        found = (target for source, target in self._examples(word) if source.isdisjoint(without))
        return [target for target in found if not (own and own in target)]

    def has_usual_translation(self, examples: list[str]) -> bool:
        counts = Counter(piece for target in examples for piece in self.pieces(target))
        return any(share(piece, examples) >= USUAL_SHARE for piece, _ in counts.most_common(3))

    def _translates(self, piece: str, word: str, without: frozenset[str]) -> bool:
        """Whether a piece usually comes with a word, in segments that have none of some others."""
        if self._all_targets(word).count(piece) < 2:
            return False
        examples = self.examples(word, without)
        return len(examples) > 1 and share(piece, examples) >= USUAL_SHARE

    def _find_examples(self, word: str) -> list[tuple[frozenset[str], str]]:
        texts = (self._texts[number] for number in self._numbers.get(word, ()))
        return [(roots(source), self._language.fold(target)) for source, target in texts]

    def _find_pieces(self, target: str) -> dict[str, tuple[int, int]]:
        """The piece of each content word, and where the word is."""
        words = self._language.words(target)
        return {self._piece(target[start:end]): (start, end) for start, end, kind in words if kind == WordKind.CONTENT}

    def _find_piece(self, word: str) -> str:
        folded = self._language.fold(word)
        shared = common_start(folded, self._language.stem(word))
        return (folded[:shared] if shared > 2 else folded)[:_LETTERS_IN_A_PIECE]


def _shortest_examples(segments: pd.DataFrame) -> pd.DataFrame:
    """Some `segment` numbers for each `word`. Short segments say most about each of their words."""
    sources = segments["source"].reset_index(drop=True).drop_duplicates()
    sources = sources.iloc[np.argsort(sources.str.len(), kind="stable")]
    words = pc.split_pattern_regex(pa.array(sources.str.lower()), NO_WORD)
    spelling, spellings = pd.factorize(pc.list_flatten(words).to_pandas())
    word, names = pd.factorize(
        pd.Series([root(each) if is_content_word(each) else None for each in spellings.tolist()])
    )
    examples = pd.DataFrame(
        {"word": word[spelling], "segment": sources.index[pc.list_parent_indices(words).to_numpy()]}
    )
    examples = examples[examples["word"] >= 0].drop_duplicates().groupby("word").head(_EXAMPLES)
    return examples.assign(word=names.take(examples["word"].to_numpy())).reset_index(drop=True)


@remembered
def lexicon(analysis: Analysis, scratch: Scratch) -> Lexicon:
    return Lexicon(analysis, scratch)


def share(piece: str, targets: list[str]) -> float:
    return sum(piece in target for target in targets) / max(len(targets), 1)
