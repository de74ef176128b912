"""Inflectional endings. Unlike a stemmer, they leave derivations apart (Drucker, Druck)."""

import regex

_SHORTEST_STEM = 3
# R and L can carry a syllable in Czech.
_CONSONANTS = regex.compile(r"[bcdfghjkmnpqstvwxz]+")


class Endings:
    """Paradigms, each a string of the endings that one stem can take. A dash is the empty ending."""

    def __init__(self, *paradigms: str) -> None:
        self._paradigms = [[ending.strip("-") for ending in paradigm.split()] for paradigm in paradigms]

    def __bool__(self) -> bool:
        return bool(self._paradigms)

    def shared_stems(self, one: str, other: str) -> set[str]:
        """The stems that give both words within one paradigm."""
        if one[:_SHORTEST_STEM] != other[:_SHORTEST_STEM]:
            return set()
        return {stem for endings in self._paradigms for stem in _stems(one, endings) & _stems(other, endings)}

    def shortest_stem(self, word: str) -> str:
        return min((stem for endings in self._paradigms for stem in _stems(word, endings)), key=len, default=word)


def lacks_vowels(word: str) -> bool:
    return bool(_CONSONANTS.fullmatch(word))


def _stems(word: str, endings: list[str]) -> set[str]:
    stems = (word.removesuffix(ending) for ending in endings if word.endswith(ending))
    return {stem for stem in stems if len(stem) >= _SHORTEST_STEM and stem[-1].isalpha() and not lacks_vowels(stem)}
