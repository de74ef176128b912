"""Commands and fragments that the tagger takes for compound nouns (Edit Tags, position relative)."""

from functools import partial

import numpy as np
import pandas as pd

from termqa.arrays import Bools, Ints, Keys
from termqa.languages import Kind
from termqa.languages.base import word_set
from termqa.languages.english import DETERMINERS, PREPOSITIONS, singular
from termqa.terms.tagging import Tag
from termqa.words import Words

_VERBS = word_set(
    "accept activate add adjust align allow append apply approve assign attach browse calculate cancel choose "
    "clean clear click close collapse combine compare configure confirm connect convert create customize "
    "deactivate decrease define delete deploy deselect detach disable discard disconnect duplicate enable "
    "enter erase exclude execute expand extend extract fetch find generate get go hide ignore include increase "
    "initialize insert invert keep make manage modify normalize open perform press prevent publish put rebuild "
    "recalculate redo reload remove rename reorder replace resize restrict resume retrieve retype revert "
    "revoke rotate send show skip specify submit suspend uninstall unlink unlock unmount use validate verify"
)
_VERBS_OR_NOUNS = word_set(
    "change check clone copy cut display download drag draw edit export flip import install join launch limit "
    "list load lock match merge mirror mount move paste pause pick play print push read record refresh "
    "register repair reset restart restore run save select set split stop swap test toggle undo update upload "
    "view write"
)
COMMAND_VERBS = _VERBS | _VERBS_OR_NOUNS
# What an action has, rather than what it is done to: a refresh rate, the edit mode.
_ATTRIBUTES = word_set(
    "button count dialog error failure history interval limit log manager menu method mode option order "
    "period point progress rate request result setting size speed state status time tool type"
)
_SITUATIONAL = word_set("following given other same selected specified such")
# As many occurrences on their own as a candidate is assumed to have beyond those that were seen.
_BENEFIT_OF_DOUBT = 2
_FAILURES = word_set("error errors failure problem")
_QUOTES = frozenset("\"'“‘")
_BEFORE_A_VERB = word_set("to not cannot can could will would must should may please n't n’t")
_BEFORE_A_NOUN = (DETERMINERS | PREPOSITIONS) - {"to"}


def non_terms(found: pd.DataFrame, words: Words, tags: Ints) -> Keys:
    """The keys of the candidates that are no terms, given the `key`, `first` and `length` of their occurrences."""
    first = found["first"].to_numpy()
    last = first + found["length"].to_numpy() - 1
    ends_as_noun = (tags <= Tag.NOUN) & ~words.precedes(tags == Tag.NOUN)
    mostly_verb = _usually(words, tags, tags == Tag.VERB, 0.7)
    gerund, participle = (words.where(partial(_ends_with, ending)) for ending in ("ing", "ed"))
    reads_as_verb = (tags != Tag.NOUN) | words.follows(_among(words, _FAILURES))
    shares = (
        pd.DataFrame(
            {
                "noun_phrase": words.follows(_among(words, _BEFORE_A_NOUN))[first] & ends_as_noun[last],
                "as_verb": words.follows(_among(words, _BEFORE_A_VERB))[first],
                "modified": words.follows((words.kind == Kind.CONTENT) & (tags != Tag.VERB))[first],
                "verb": words.where(_is_verb)[first],
                "verb_or_noun": (_among(words, _VERBS_OR_NOUNS) | (mostly_verb & ~gerund & ~participle))[first],
                "attribute": words.where(lambda word: singular(word) in _ATTRIBUTES)[last],
                "situational": _among(words, _SITUATIONAL)[first],
                "takes_object": (gerund & reads_as_verb & _before_an_object(words))[last],
                "no_noun_head": _usually(words, tags, tags != Tag.NOUN, 0.95)[last],
            }
        )
        .groupby(found["key"].to_numpy())
        .mean()
    )
    named = shares["noun_phrase"] - shares["as_verb"]
    rejected = (
        ((shares["verb"] > 0.5) & (named < 1 / 3))
        | ((shares["verb_or_noun"] > 0.5) & (named + shares["modified"] / 3 + shares["attribute"] / 5 < 0.15))
        | (shares["situational"] > 0.5)
        | (shares["takes_object"] > 0.6)
        | ((shares["no_noun_head"] > 0.5) & (shares["noun_phrase"] == 0))
    )
    keys = shares.index[rejected].to_numpy()
    return np.union1d(keys, _fragments(found[~found["key"].isin(keys)], words))


def _fragments(found: pd.DataFrame, words: Words) -> Keys:
    """Candidates that nearly always run on into another: by the same word, or at their start by any."""
    first = found["first"].to_numpy()
    stop = first + found["length"].to_numpy()
    # A gap is bridged where some candidate has the words on both sides of it.
    depth = np.zeros(len(words.stem) + 1, np.int64)
    np.add.at(depth, first + 1, 1)
    np.add.at(depth, stop, -1)
    bridged = np.cumsum(depth) > 0
    occurrences = found.groupby("key").size() + _BENEFIT_OF_DOUBT
    preceded = pd.Series(bridged[first]).groupby(found["key"].to_numpy()).sum()
    fragments = [preceded.index[preceded > 0.9 * occurrences].to_numpy(np.uint64)]
    for gap, neighbour in ((first, first - 1), (stop, stop)):
        inside = bridged[gap]
        runs_on = pd.DataFrame({"key": found["key"].to_numpy()[inside], "into": words.stem[neighbour[inside]]})
        commonest = runs_on.groupby(["key", "into"]).size().groupby("key").max()
        fragments.append(commonest.index[commonest > 0.8 * occurrences[commonest.index]].to_numpy(np.uint64))
    return np.concatenate(fragments)


def _usually(words: Words, tags: Ints, marked: Bools, share: float) -> Bools:
    """Words that are marked in over a share of their uses in running text, where the tagger is reliable."""
    small = words.where(str.islower) & (tags != Tag.UNTAGGED)
    uses = np.bincount(words.stem[small], minlength=len(words.stems))
    marked_uses = np.bincount(words.stem[small & marked], minlength=len(words.stems))
    usually: Bools = ((uses >= 3) & (marked_uses > share * uses))[words.stem]
    return usually


def _is_verb(word: str) -> bool:
    stem = singular(word)
    return stem in _VERBS or (stem.startswith(("re", "un")) and stem[2:] in _VERBS)


def _ends_with(ending: str, word: str) -> bool:
    return word.lower().endswith(ending)


def _before_an_object(words: Words) -> Bools:
    opens_object = np.isin(words.kind, (Kind.CONTENT, Kind.PLACEHOLDER)) | _among(words, DETERMINERS | _QUOTES)
    return words.precedes(opens_object)


def _among(words: Words, vocabulary: frozenset[str]) -> Bools:
    return words.where(lambda word: word.lower() in vocabulary)
