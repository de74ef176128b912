"""What the letters of two translations say of them."""

import unicodedata
from functools import cache

import pandas as pd
import regex
from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix

from termqa.languages import Language, WordKind
from termqa.languages.english.keys import root
from termqa.rivals.uses import Uses

_ACCENTS = regex.compile(r"\p{Mn}(?<![\u3099\u309a])")
_VOWELS = regex.compile(r"[aeiouyаеиоуыэюяіє]")
_SCRIPTS = {"latin": r"[A-Za-z]", "katakana": r"\p{Katakana}", "han": r"\p{Han}", "capitals": r"^\p{Lu}{2}"}
_FORMS_COMPARED = 3


def of_pairs(uses: Uses, names: pd.Index) -> pd.DataFrame:
    """By pair number. `names` are those of the terms."""
    language, pairs = uses.bitext.target.language, uses.found.pairs.loc[uses.spans["pair"].unique()]
    texts, terms = pairs["translation"].tolist(), names.take(pairs["term"]).tolist()
    is_known = cache(lambda text: _is_in_dictionary(language, text))
    signs = {
        "known": list(map(is_known, texts)),
        "english": [root(text) == root(term) for text, term in zip(texts, terms, strict=True)],
        "cognate": [OSA.normalized_similarity(_plain(a), b.lower()) for a, b in zip(texts, terms, strict=True)],
        "letters": pairs["translation"].str.len().clip(upper=25) / 10,
        **{name: [bool(regex.search(pattern, text)) for text in texts] for name, pattern in _SCRIPTS.items()},
    }
    return pd.DataFrame(signs, pairs.index)


def of_both(uses: Uses) -> pd.DataFrame:
    """For each row of `Uses.compared`, the most that any of their forms have in common."""
    language = uses.bitext.target.language
    forms: dict[int, list[str]] = {}
    for pair, form in uses.found.forms.groupby("pair").head(_FORMS_COMPARED).to_numpy().tolist():
        forms.setdefault(pair, []).append(form)
    rows = []
    for pair, other in uses.compared[["pair", "other"]].to_numpy().tolist():
        ours, theirs = forms[pair], forms[other]
        alike = (_likeness(_plain(one), _plain(two)) for one in ours for two in theirs)
        is_spelling = OSA.distance(_plain(ours[0]), _plain(theirs[0])) <= 4 and (
            language.difference(ours[0], theirs[0]) == "spelling"
        )
        rows.append([*map(max, zip(*alike, strict=True)), is_spelling])
    return pd.DataFrame(rows, columns=[*_LIKENESS, "spelling"], dtype=float)


_LIKENESS = [
    "equal", "one_edit", "two_edits", "inner_edit", "edits", "start", "start_share", "end", "end_share", "consonants",
    "subsequence", "piece", "holds", "shared_word",
]  # fmt: skip


def _likeness(one: str, other: str) -> tuple[float, ...]:
    shorter, edits = min(len(one), len(other)), OSA.distance(one, other)
    start, end = Prefix.similarity(one, other), Postfix.similarity(one, other)
    return (
        edits == 0,
        edits == 1 and shorter > 3,
        edits == 2 and shorter > 5,
        edits in (1, 2) and shorter > 4 and end > 1,
        OSA.normalized_similarity(one, other),
        min(start, 7),
        start / shorter,
        min(end, 7),
        end / shorter,
        min(Prefix.similarity(_VOWELS.sub("", one), _VOWELS.sub("", other)), 5),
        LCSseq.similarity(one, other) / shorter,
        edits > 0 and one in other,
        edits > 0 and other in one,
        any(a[:5] == b[:5] for a in one.split() for b in other.split() if len(a) > 3) and " " in one + other,
    )


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text.lower()))) or text


def _is_in_dictionary(language: Language, text: str) -> bool:
    words = (text[start:end] for start, end, kind in language.words(text) if kind == WordKind.CONTENT)
    return all(map(language.is_known, words))
