"""Whether two English texts mean different things."""

import re
from collections import Counter
from collections.abc import Set
from functools import lru_cache
from itertools import accumulate, pairwise, permutations

from termqa.languages.base import word_set
from termqa.languages.english import ENGLISH
from termqa.languages.english.keys import is_content_word, plain_words, root, roots
from termqa.languages.variants import common_start

# Interface English says these things in several ways, and a translator is right to use one.
_SYNONYMS = """
    get retrieve fetch obtain load read, select choose pick, edit modify change update alter,
    delete remove erase clear destroy discard drop, show display view, start launch begin run execute,
    information info detail, invalid illegal incorrect wrong bad, exit quit, enable activate, disable deactivate,
    setting option preference configuration configure setup, type kind, size length, want wish,
    create creation make generate, folder directory, enter specify provide input, need require, allow permit,
    error failure fault, stop halt abort, find search, destination target, image picture, save store write,
    state status, panel pane
"""
# Short forms that the dictionary has as words. Any other word of the dictionary means itself.
_CLIPPINGS = """
    admin administrator administration, app application, auth authentication authorization, char character,
    db database, doc document documentation, env environment, id identifier, max maximum, min minimum, num number,
    ref reference, repo repository, spec specification, sync synchronization, temp temporary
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


_ALIKE, _OPPOSED = _pairs(_SYNONYMS) | _pairs(_CLIPPINGS), _pairs(_OPPOSITES)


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


def contains(ours: str, theirs: str) -> bool:
    """Whether some run of our words spells theirs, with any spaces: mail server name has mailserver."""
    words, wanted = plain_words(ours), "".join(plain_words(theirs))
    return any(wanted in accumulate(words[start:]) for start in range(len(words)))


def differing_words(ours: str, theirs: str) -> tuple[Set[str], Set[str]]:
    """The roots that only the one has, and only the other, apart from synonyms and short forms."""
    one, other = _roots(ours), _roots(theirs)
    return _unmatched(one, other), _unmatched(other, one)


@lru_cache(maxsize=1 << 15)
def _words(text: str) -> Counter[str]:
    return Counter(map(root, plain_words(text)))


@lru_cache(maxsize=1 << 15)
def _roots(text: str) -> dict[str, str]:
    """A word for each root."""
    words = (word for word in plain_words(text) if word.isalpha() and is_content_word(word) and word not in _NEGATIONS)
    return {root(word): word for word in words if root(word) not in _LIGHT_WORDS}


def _negates(word: str) -> bool:
    return word in map(root, _NEGATIONS)


def _are_other_numbers(ours: str, theirs: str) -> bool:
    one, other = ({int(number[:18]) for number in _NUMBER.findall(text)} for text in (ours, theirs))
    return bool(one - other and other - one)


def _unmatched(ours: dict[str, str], theirs: dict[str, str]) -> set[str]:
    solid = {one + other for words in (ours, theirs) for one, other in pairwise(words.values())}
    return {
        key
        for key, word in ours.items()
        if key not in theirs and not any(_is_one_word(word, other, solid) for other in theirs.values())
    }


def _is_one_word(one: str, other: str, solid: Set[str]) -> bool:
    """Synonyms, a word cut short (config, cfg), or a part of two words that the other text writes solid."""
    short, long = sorted((one, other), key=len)
    letters = iter(long)
    is_cut_short = short[0] == long[0] and all(letter in letters for letter in short) and not ENGLISH.is_known(short)
    is_part = long in solid and (long.startswith(short) or long.endswith(short))
    return (root(short), root(long)) in _ALIKE or is_cut_short or is_part
