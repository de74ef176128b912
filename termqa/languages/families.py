"""Whether two words are of one family: a verb in any form or aspect, and the nouns and adjectives made of it."""

import regex

from termqa.languages.variants import common_start

_SHORTEST_ROOT = 4
_SHORTEST_STEM = 3
_LONGEST_SUFFIX = 4
_INNER_VOWELS = regex.compile(r"(?<=.)[aeiouyäöüáéíóúýěůąęаеиоуыэюяіїє]")


def extends(one: str, other: str) -> bool:
    """Whether one stem is the other, or the other with a suffix."""
    short, long = sorted((one, other), key=len)
    return one == other or (
        len(short) >= _SHORTEST_STEM and long.startswith(short) and len(long) - len(short) <= _LONGEST_SUFFIX
    )


def share_a_root(one: str, other: str) -> bool:
    """Of two stems. A root may change its last letter (чистить, чищу) or an inner vowel (выбор, выбрать)."""
    shorter, shared = min(len(one), len(other)), common_start(one, other)
    if extends(one, other) or (
        shared >= max(_SHORTEST_ROOT, shorter - 1) and abs(len(one) - len(other)) <= _LONGEST_SUFFIX
    ):
        return True
    ours, theirs = _INNER_VOWELS.sub("", one), _INNER_VOWELS.sub("", other)
    return ours == theirs and len(ours) >= _SHORTEST_STEM and shared >= 2
