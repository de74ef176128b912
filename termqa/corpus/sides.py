"""The two languages of an analysis. Terms are English, so English must be the source."""

import langcodes

from termqa.corpus.language_tags import primary
from termqa.corpus.records import Corpus
from termqa.support.errors import InputError


class EnglishIsTarget(InputError):
    """The corpus can be analysed once its sides are swapped."""


def english_first(corpus: Corpus, swap: bool = False) -> Corpus:
    """The corpus with English as its source. If that needs its sides exchanged, `swap` must allow it."""
    source, target = corpus.source_lang, corpus.target_lang
    if primary(source) == "en":
        if swap:
            raise InputError("English is the source already. Leave out --swap.")
        return corpus
    if primary(target) == "en" and swap:
        return corpus.swapped()
    if primary(target) == "en":
        raise EnglishIsTarget(
            f"Terms are found in English, which is the target here ({source} to {target}). "
            "Swap the sides to check how the English terms are rendered: --swap, or Corpus.swapped()."
        )
    raise InputError(f"Terms are found in English, and these segments have none ({source} to {target}).")


def language_pair(source: str, target: str) -> str:
    """A name such as `en>ja`. It is the same for ja and ja-JP, but not for pt-BR and pt-PT."""
    language = langcodes.Language.get(target).maximize()
    usual = langcodes.Language.make(language=language.language).maximize()
    return f"{primary(source)}>{language.language if language == usual else language}"
