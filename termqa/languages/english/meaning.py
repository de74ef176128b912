"""Whether two English texts mean different things."""

import re
from collections import Counter
from collections.abc import Set
from functools import lru_cache
from itertools import permutations

from termqa.languages.base import word_set
from termqa.languages.english.keys import plain_words, root, roots
from termqa.languages.variants import common_start

# Interface English says these things in several ways, and a translator is right to use one.
_SYNONYMS = """
    get retrieve fetch obtain load read, select choose pick, edit modify change update alter,
    delete remove erase clear destroy discard drop, show display view, start launch begin run execute,
    information info detail, invalid illegal incorrect wrong bad, exit quit, enable activate, disable deactivate,
    setting option preference configuration configure setup, type kind, size length, want wish, create make generate,
    folder directory, enter specify provide input, need require, allow permit, error failure fault, stop halt abort,
    find search, destination target, image picture, save store write
"""
# One word of a group excludes the others.
_OPPOSITES = """
    import export, enable disable, activate disable, add remove, create delete, open close, start stop, start end,
    show hide, read write, load save, upload download, input output, min max, minimum maximum, first last,
    next previous, before after, left right top bottom center, up down, above below, upper lower, horizontal vertical,
    width height depth, row column, increase decrease, include exclude, attach detach, encrypt decrypt, encode decode,
    source destination, source target, internal external, inner outer, public private, local remote, old new,
    true false, allow deny, send receive, ascending descending, forward backward, on off, in out, success failure,
    second minute hour day week month year, red green blue, client server, x y z
"""
_NEGATIONS = word_set("not no cannot never without non unable failed fail failure error")
_NEGATING_PREFIXES = ("un", "dis", "de", "in", "non")
_LIGHT_WORDS = roots("list found available new current given specified successfully already really sure")
_NUMBER = re.compile(r"(?<![%${\d])\d+(?![\d$])")
MOST_WORDS_CHANGED, _FEWEST_WORDS_KEPT = 2, 3


def _pairs(groups: str) -> set[tuple[str, ...]]:
    return {pair for group in groups.split(",") for pair in permutations(map(root, plain_words(group)), 2)}


_ALIKE, _OPPOSED = _pairs(_SYNONYMS), _pairs(_OPPOSITES)


def contradicts(ours: str, theirs: str) -> bool:
    """Whether texts are alike but for a number, a placeholder, a negation or a word's opposite."""
    one, other = _words(ours), _words(theirs)
    added, dropped = sorted((list((one - other).elements()), list((other - one).elements())), key=len)
    if not added:
        return dropped == ["%"] or (dropped == [root("not")] and not any(map(_negates, one & other)))
    if len(dropped) > 1:
        return False
    short, long = sorted((*added, *dropped), key=len)
    negated = len(short) > 2 and long in (prefix + short for prefix in _NEGATING_PREFIXES)
    return negated or (short, long) in _OPPOSED or _are_other_numbers(ours, theirs)


def is_near_copy(ours: str, theirs: str) -> bool:
    """Whether texts differ in one place, amid enough words that it is no accident of phrasing."""
    one, other = plain_words(ours), plain_words(theirs)
    start = common_start(one, other)
    end = common_start(one[start:][::-1], other[start:][::-1])
    common = roots(" ".join(one[:start] + one[len(one) - end :]))
    return len(common) >= _FEWEST_WORDS_KEPT and max(len(one), len(other)) - start - end <= MOST_WORDS_CHANGED + 1


def differing_words(ours: str, theirs: str) -> tuple[Set[str], Set[str]]:
    """The roots that only the one has, and only the other, apart from synonyms and short forms."""
    one, other = _roots(ours), _roots(theirs)
    return _unmatched(one - other, other), _unmatched(other - one, one)


@lru_cache(maxsize=1 << 15)
def _words(text: str) -> Counter[str]:
    return Counter(map(root, plain_words(text)))


@lru_cache(maxsize=1 << 15)
def _roots(text: str) -> frozenset[str]:
    words = [word for word in plain_words(text) if word not in _NEGATIONS]
    return roots(" ".join(words)) - _LIGHT_WORDS


def _negates(word: str) -> bool:
    return word in map(root, _NEGATIONS)


def _are_other_numbers(ours: str, theirs: str) -> bool:
    one, other = ({int(number[:18]) for number in _NUMBER.findall(text)} for text in (ours, theirs))
    return bool(one - other and other - one)


def _unmatched(words: Set[str], others: Set[str]) -> set[str]:
    return {word for word in words if not any(_is_one_word(word, other) for other in others)}


def _is_one_word(one: str, other: str) -> bool:
    """Synonyms, a word cut short (config, cfg), or a part of a word that is written solid (hostname)."""
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    abbreviates = short[0] == long[0] and all(letter in letters for letter in short)
    return (short, long) in _ALIKE or abbreviates or (len(short) > 3 and long.endswith(short))
