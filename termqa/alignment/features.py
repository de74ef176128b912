"""The numbers by which candidate spans are ranked. None of them depends on the language."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from termqa.alignment.bitext import Alignment, Bitext
from termqa.alignment.candidates import LONGEST_SPAN, Occurrences, propose
from termqa.alignment.evidence import EVIDENCE, describe
from termqa.analysis.term_kinds import TermKind
from termqa.languages import WordKind
from termqa.languages.english.vocabulary import COMMAND_VERBS
from termqa.languages.words import Joint
from termqa.support.arrays import Bools, Floats, Ints

PLACE = ["occurrence", "first", "length"]
SHAPE = [
    "extra_words", "missing_words", "function_words", "marks", "size_ratio", "solid_before", "solid_after",
    "attached_before", "attached_after", "word_before", "word_after", "term_word_before", "term_word_after",
    "whole_target", "whole_source", "term_length", "familiarity", "verbal", "may_be_command",
]  # fmt: skip
SUPPORT = ["support", "presence", "witnesses", "exclusiveness", "best_rival", "anchored"]


class SpanFeatures:
    def __init__(self, bitext: Bitext, terms: pd.DataFrame) -> None:
        self.bitext = bitext
        self.occurrences = Occurrences.of(bitext, terms["first"].to_numpy(), terms["length"].to_numpy())
        self._verbal = bitext.target.where(bitext.target.language.is_verbal) & (bitext.target.joint != Joint.SOLID)
        self._is_compound = (terms["kind"] == TermKind.COMPOUND).to_numpy()
        self.term = pd.factorize(terms["term"])[0]
        self._phrase_counts = pd.Series(index=pd.Index([], dtype=np.uint64), dtype=np.int64)

    def candidates(self, chosen: Ints, alignments: Mapping[str, Alignment]) -> pd.DataFrame:
        """The spans that any of the aligners proposes for the chosen occurrences, with the evidence of all."""
        proposed = np.concatenate([propose(self.occurrences, chosen, found) for found in alignments.values()])
        target = self.bitext.target
        depth = target.where("(（".__contains__).astype(np.int8) - target.where(")）".__contains__)
        proposed = proposed[_sum(depth, proposed[:, 1], proposed[:, 1] + proposed[:, 2]) == 0]
        table = pd.DataFrame(proposed, columns=PLACE).drop_duplicates().sort_values(PLACE, ignore_index=True)
        places = np.ascontiguousarray(table.to_numpy())
        columns = self._shape(*places.T)
        belief = np.zeros(len(table))
        for name, alignment in alignments.items():
            said = describe(self.occurrences, places, alignment)
            columns |= {f"{name}_{column}": said[column] for column in EVIDENCE}
            belief += 3 * said["linked"] - 2 * (said["links_in"] + said["links_out"]) - said["unlinked"]
        columns["belief"] = softmax_within(belief, places[:, 0], nothing=0)
        return _with_features(table.assign(key=target.phrase_keys(places[:, 1], places[:, 2])), columns)

    def with_support(self, tables: list[pd.DataFrame]) -> list[pd.DataFrame]:
        """Add what the term's other occurrences, in any of the tables, say of each phrase."""
        candidates = pd.concat(
            [table[["occurrence", "key", "belief", "whole_source", "whole_target"]] for table in tables]
        )
        occurrence = candidates["occurrence"].to_numpy()
        term, key, belief = (
            self.term[occurrence],
            candidates["key"].to_numpy(),
            candidates["belief"].to_numpy(),
        )
        pair = pd.factorize(key + term.astype(np.uint64))[0]
        place = pd.factorize(pair * len(self.term) + occurrence)[0]
        others = np.bincount(self.term)[term] - 1
        proposed_in = np.bincount(pair, 1 / np.bincount(place)[place])[pair]
        elsewhere = np.bincount(pair, belief)[pair] - np.bincount(place, belief)[place]
        support = elsewhere / (others + 0.5)
        is_label = candidates[["whole_source", "whole_target"]].all(axis=1).to_numpy()
        columns = {
            # Somewhere the term is a whole segment, and this phrase is its whole translation.
            "anchored": np.bincount(pair, is_label)[pair] > 0,
            "support": support,
            "presence": (proposed_in - 1) / (others + 0.5),
            "witnesses": np.log1p(np.clip(elsewhere, 0, 10)),
            "exclusiveness": np.minimum(proposed_in / self._corpus_counts(key), 1),
            "best_rival": pd.Series(support).groupby(occurrence).transform("max").to_numpy() - support,
        }
        bounds = np.cumsum([0, *map(len, tables)])
        return [
            _with_features(table, {name: values[start:stop] for name, values in columns.items()})
            for table, start, stop in zip(tables, bounds, bounds[1:], strict=False)
        ]

    def _corpus_counts(self, keys: np.ndarray) -> Ints:
        if len(new := pd.Index(keys).unique().difference(self._phrase_counts.index)):
            counts = self.bitext.target.find(new.to_numpy(), LONGEST_SPAN)["key"].value_counts()
            self._phrase_counts = pd.concat([self._phrase_counts, counts])
        return self._phrase_counts.reindex(keys).to_numpy()

    def _shape(self, occurrence: Ints, first: Ints, length: Ints) -> dict[str, np.ndarray]:
        source, target = self.bitext.source, self.bitext.target
        s0, s1, t0, t1 = self.bitext.passages[self.occurrences.passage[occurrence]].T
        term_first, term_stop = self.occurrences.first[occurrence], self.occurrences.stop[occurrence]
        stop, term_length = first + length, term_stop - term_first
        in_source, in_target = source.kind == WordKind.CONTENT, target.kind == WordKind.CONTENT
        words = _sum(in_target, first, stop)
        letters = _sum(target.end - target.start, first, stop)
        term_letters = _sum(source.end - source.start, term_first, term_stop)
        usual_ratio = (target.end - target.start).sum() / (source.end - source.start).sum()
        uses = np.log(np.minimum(np.bincount(source.stem), 200))[source.stem]
        return {
            "extra_words": np.clip(words - term_length, 0, 4),
            "missing_words": np.maximum(term_length - words, 0),
            "function_words": np.minimum(_sum(target.kind == WordKind.FUNCTION, first, stop), 4),
            "marks": np.minimum(_sum(target.kind == WordKind.PUNCTUATION, first, stop), 2),
            "size_ratio": np.log(letters / term_letters / usual_ratio),
            "solid_before": target.joint[first] == Joint.SOLID,
            "solid_after": _at(target.joint == Joint.SOLID, stop, t0, t1),
            "attached_before": target.joint[first] == Joint.ATTACHED,
            "attached_after": _at(target.joint == Joint.ATTACHED, stop, t0, t1),
            "word_before": _at(in_target, first - 1, t0, t1),
            "word_after": _at(in_target, stop, t0, t1),
            "term_word_before": _at(in_source, term_first - 1, s0, s1),
            "term_word_after": _at(in_source, term_stop, s0, s1),
            "whole_target": _sum(in_target, t0, t1) == words,
            "whole_source": _sum(in_source, s0, s1) == term_length,
            # A command is no compound noun, but a word may well be a verb.
            "verbal": (_sum(self._verbal, first, stop) > 0) & self._is_compound[occurrence],
            "may_be_command": source.among(COMMAND_VERBS)[term_first] & self._is_compound[occurrence],
            "term_length": term_length,
            # Statistics deserve little trust where the corpus has seldom shown the term's words.
            "familiarity": _sum(uses, term_first, term_stop) / term_length,
        }


def softmax_within(scores: Floats, groups: Ints, nothing: float) -> Floats:
    """Probabilities within each group, which also has the choice of nothing, at a fixed score."""
    odds = np.exp(np.clip(scores.astype(np.float64) - nothing, -60, 60))
    shares: Floats = odds / (np.bincount(groups, odds)[groups] + 1)
    return shares


def _with_features(table: pd.DataFrame, columns: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """As `assign`, without its copies: these tables are the largest of an analysis."""
    features = {name: values.astype(np.float32, copy=False) for name, values in columns.items()}
    return pd.concat([table, pd.DataFrame(features, table.index, copy=False)], axis=1)


def _sum(values: np.ndarray, first: Ints, stop: Ints) -> np.ndarray:
    running = np.append(0, np.cumsum(values))
    sums: np.ndarray = running[stop] - running[first]
    return sums


def _at(marked: Bools, word: Ints, first: Ints, stop: Ints) -> Bools:
    return (word >= first) & (word < stop) & marked.take(word, mode="clip")
