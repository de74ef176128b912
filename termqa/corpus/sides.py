"""The two languages of an analysis. Terms are English, so English must be the source."""

from termqa.corpus.language_tags import primary, tag_of_code, variant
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
    has_english = any(primary(tag) == "en" for report in corpus.reports for tag in report.languages)
    way_out = " The files have English too: choose it with --source-lang en." if has_english else ""
    raise InputError(f"Terms are found in English, and these segments have none ({source} to {target}).{way_out}")


def language_pair(source: str, target: str) -> str:
    """A name such as `en>ja`. It is the same for ja and ja-JP, but not for pt, pt-BR and pt-PT."""
    language = primary(target)
    # Portuguese has no usual variant, so Brazil's needs a name of its own.
    name = "pt-BR" if variant(target) == variant("pt-BR") else variant(target)
    return f"{primary(source)}>{language if name == variant(language) else name}"


def respelled_pair(name: str) -> str:
    """The usual name of a pair that is written otherwise, such as en-US>ja_JP. Anything else stays."""
    source, target = (tag_of_code(code) for code in name.partition(">")[::2])
    return language_pair(source, target) if source and target else name
