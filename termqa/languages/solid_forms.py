"""Whether two solid compounds are forms of one, although a dictionary lacks them."""

from collections.abc import Callable

from termqa.languages.base import Language

_LONGEST_COMPOUND = 60
_LONGEST_LINK = 3
# From these lengths on, a match is no accident even where the dictionary cannot vouch for the part.
_SAFE_MODIFIER = 4
_SAFE_HEAD = 5

SameWord = Callable[[str, str], bool]


def same_compound(language: Language, one: str, other: str, same_word: SameWord) -> bool:
    """Whether folded words differ only by linking letters and by the inflection of their parts."""
    if max(len(one), len(other)) > _LONGEST_COMPOUND or one[0] != other[0]:
        return False
    return (
        _same_modifier(language, one, other)
        or _same_but_for_head(language, one, other, same_word)
        or _same_but_for_modifier(language, one, other, same_word)
    )


def _same_modifier(language: Language, one: str, other: str) -> bool:
    ours, theirs = ({word.removesuffix(link) for link in language.linking_letters} for word in (one, other))
    return any(_is_part(language, bare, _SAFE_MODIFIER) for bare in ours & theirs)


def _same_but_for_head(language: Language, one: str, other: str, same_word: SameWord) -> bool:
    for cut in range(language.shortest_part, len(one)):
        if one[:cut] != other[:cut]:
            break
        heads = one[cut:], other[cut:]
        shorter = min(heads, key=len)
        if len(shorter) < language.shortest_part or not all(map(language.is_known, heads)):
            continue
        if (len(shorter) >= _SAFE_MODIFIER or _is_modifier(language, one[:cut])) and same_word(*heads):
            return True
    return False


def _same_but_for_modifier(language: Language, one: str, other: str, same_word: SameWord) -> bool:
    shortest = language.shortest_part
    for ours in range(shortest, len(one) - shortest + 1):
        last = min(ours + _LONGEST_LINK, len(other) - shortest)
        for theirs in range(max(ours - _LONGEST_LINK, shortest), last + 1):
            if one[ours : ours + 2] != other[theirs : theirs + 2] or one[:ours] == other[:theirs]:
                continue
            heads = one[ours:], other[theirs:]
            if (
                all(_is_part(language, head, _SAFE_HEAD) for head in heads)
                and same_word(*heads)
                and same_word(one[:ours], other[:theirs])
            ):
                return True
    return False


def _is_modifier(language: Language, part: str) -> bool:
    return any(language.is_known(part.removesuffix(link)) for link in language.linking_letters)


def _is_part(language: Language, part: str, safe_length: int) -> bool:
    if len(part) >= safe_length and not set(part).isdisjoint("aeiouyäöüåæø"):
        return True
    return len(part) >= language.shortest_part and language.is_known(part)
