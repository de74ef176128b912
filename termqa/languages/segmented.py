"""Languages whose words a segmenter finds, and in which spaces make no difference."""

from collections.abc import Iterator

import regex

from termqa.languages.base import QUOTES, Language, Word, WordKind

_IGNORED = regex.compile(rf"[\s・·‧•{QUOTES}\[\]【】《》〈〉]")
_ENGLISH_PLURAL = regex.compile(r"(?<=[A-Z]{2}|[aeiouyAEIOU][a-z]*[a-hj-rtv-z])s(?![A-Za-z])")
_HYPHENS = regex.compile(r"\p{Pd}")
# Segmenters refuse long input.
_LONGEST_RUN = 4000


def pattern_for(script: str) -> str:
    """A run of the script's letters, or one word in another script."""
    other = rf"[[\p{{L}}\p{{M}}\p{{N}}]--{script}]"
    return rf"{script}{{1,{_LONGEST_RUN}}}|{other}+(?:[./]{other}+)*"


class SegmentedLanguage(Language):
    script: regex.Pattern[str]

    def same_translation(self, one: str, other: str) -> bool:
        if _IGNORED.sub("", self.fold(one)) == _IGNORED.sub("", self.fold(other)):
            return True
        return super().same_translation(one, other)

    def _normal_form(self, phrase: str) -> str:
        return _IGNORED.sub("", self.fold(_ENGLISH_PLURAL.sub("", phrase)))

    def _spelling_key(self, phrase: str) -> str:
        """Equal for the spellings of one phrase."""
        return _HYPHENS.sub("", self._normal_form(phrase))

    def _differ_by_spelling(self, one: str, other: str) -> bool:
        # Word by word as well, since a word in another script is only looked up when it stands alone.
        ours, theirs = ([self._spelling_key(p[start:end]) for start, end, _ in self.words(p)] for p in (one, other))
        return ours == theirs or self._spelling_key(one) == self._spelling_key(other)

    def _differ_by_construction(self, one: str, other: str) -> bool:
        # Letters are compared, since a segmenter cuts the same words differently in another order.
        ours, theirs = (sorted("".join(map(self._spelling_key, self._content_words(p)))) for p in (one, other))
        return ours == theirs

    def _segment(self, text: str, start: int, end: int) -> Iterator[Word]:
        if self.script.match(text, start):
            yield from self._segment_script(text, start, end)
        else:
            yield start, end, WordKind.CONTENT

    def _segment_script(self, text: str, start: int, end: int) -> Iterator[Word]:
        """The words in a run of the language's own script."""
        raise NotImplementedError
