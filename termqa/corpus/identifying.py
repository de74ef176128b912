"""Whether texts are in the language that they are said to be in."""

from collections import Counter
from collections.abc import Sequence

import langcodes
import regex

from termqa.corpus.language_tags import ENGLISH, is_common, primary, script

_NOT_PROSE = regex.compile(r"%\S+|\{[^{}]*\}|<[^<>]*>|\S*[_/\\=\d]\S*")
_MOST_TEXTS, _LONGEST_TEXT = 400, 200
_BYTES_PER_CHUNK, _MOST_CHUNKS = 300, 10
_FEWEST_BYTES = 80
_DISAGREEING_SHARE = 0.8
# Neighbours that the identifier confuses, or that it would name for a variant that it does not know.
_KINDRED = [{"nb", "nn", "da"}, {"sr", "hr", "bs"}, {"id", "ms"}, {"zh", "yue"}]
# The identifier knows each of these in only one of its scripts.
_SEVERAL_SCRIPTS = {"az", "be", "kk", "ku", "mn", "pa", "tt", "ug", "uz"}
_LETTERS = {
    "Jpan": r"[\p{Han}\p{Hiragana}\p{Katakana}]", "Kore": r"\p{Hangul}", "Hans": r"\p{Han}", "Hant": r"\p{Han}",
}  # fmt: skip
_FEWEST_IN_LATIN, _FEWEST_TERMS = 2, 8
_LEAST_LEAD = 0.12
"""How much less likely than the best language the claimed one must be, as a share of the best's log probability."""


def other_language(texts: Sequence[str], tag: str) -> str | None:
    """The language that the texts are clearly in, if it is not the tag's. None too where there is little to go by."""
    sample = texts[:: len(texts) // _MOST_TEXTS + 1]
    prose = list(dict.fromkeys(_NOT_PROSE.sub(" ", text[:_LONGEST_TEXT]).strip() for text in sample))
    size = sum(len(text.encode()) for text in prose)
    if size < _FEWEST_BYTES:
        return None
    import py3langid  # Its model takes half a second to load.

    count = min(size // _BYTES_PER_CHUNK + 1, _MOST_CHUNKS, len(prose))
    verdicts = [_rival(py3langid.rank(" ".join(prose[n::count]).lower()), primary(tag)) for n in range(count)]
    rivals = Counter(filter(None, verdicts))
    return rivals.most_common(1)[0][0] if rivals.total() >= _DISAGREEING_SHARE * count else None


def other_language_of_terms(terms: Sequence[str], tag: str) -> str | None:
    """As `other_language`, by name. Even a few terms show their script, but only many show their language."""
    own = regex.compile(_LETTERS.get(script(tag), rf"\p{{{script(tag)}}}"))
    # Names and acronyms stay in Latin letters in any language.
    telling = [term for term in terms if regex.search(r"\p{Ll}{3}|\p{Lo}", term)]
    foreign = [term for term in telling if not own.search(term)]
    is_latin = all(regex.search(r"\p{Latin}", term) for term in foreign)
    if len(foreign) > _DISAGREEING_SHARE * len(telling) and len(foreign) >= (_FEWEST_IN_LATIN if is_latin else 1):
        return "another language" if primary(tag) not in _SEVERAL_SCRIPTS | {"sr"} else None
    other = other_language(terms, tag) if len(terms) >= _FEWEST_TERMS else None
    return other and language_name(other)


def language_name(tag: str) -> str:
    return langcodes.Language.get(tag).language_name()


def _rival(ranking: list[tuple[str, float]], claimed: str) -> str | None:
    scores = {primary(language): score for language, score in ranking if is_common(language)}
    best = next(iter(scores))
    kindred = next((group for group in _KINDRED if claimed in group), {claimed})
    own = [scores[language] for language in kindred if language in scores]
    if own and claimed not in _SEVERAL_SCRIPTS:
        return best if scores[best] - max(own) > _LEAST_LEAD * -scores[best] else None
    # Text in a language that the identifier lacks looks like some other, but never like English.
    return best if best == ENGLISH else None
