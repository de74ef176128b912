"""What the heading of a table's column says about it."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from termqa.corpus.language_tags import ENGLISH, common_tag_of_code, is_common, primary, tag_of_name
from termqa.corpus.products import is_product_field


class Role(Enum):
    SOURCE = auto()
    TARGET = auto()
    SOURCE_LANGUAGE = auto()
    TARGET_LANGUAGE = auto()
    ID = auto()
    PRODUCT = auto()
    FUZZY = auto()
    VALUE = auto()


@dataclass(frozen=True)
class Heading:
    role: Role | None = None
    language: str | None = None

    @property
    def is_english(self) -> bool:
        return primary(self.language or "") == ENGLISH

    @property
    def is_text(self) -> bool:
        return self.language is not None or self.role in (Role.SOURCE, Role.TARGET)


_SOURCE = (
    "source|src|original|msgid|quelle|quelltext|ausgangstext|originaltext|origen|origine"
    "|исходный|исходник|оригинал|источник"
    "|原文|ソース|翻訳元|源文|원문"
)
_TARGET = (
    "target|tgt|trg|translation|translated|msgstr|ziel|zieltext|übersetzung|cible|traduction|destino"
    "|traducción|traduzione|tradução|перевод|целевой"
    "|訳文|翻訳|翻訳文|ターゲット|翻訳先|译文|번역|번역문"
)
_FILLER = "text|string|segment|sentence|texte|texto|текст"
_SIDE_WORD = re.compile(rf"\b(?:({_SOURCE})|({_TARGET})|{_FILLER})\b")
_IDS = [
    "segment id", "id", "string id", "unit id", "tuid", "key", "identifier", "#", "no", "no.", "nr", "nr.",
    "№", "ключ", "キー", "番号",
]  # fmt: skip
_ROLES = {
    "fuzzy": Role.FUZZY,
    "value": Role.VALUE,
    **dict.fromkeys(_IDS, Role.ID),
    **dict.fromkeys(["source lang", "source language", "source locale", "src lang"], Role.SOURCE_LANGUAGE),
    **dict.fromkeys(
        ["target lang", "target language", "target locale", "tgt lang", "language", "lang", "locale"],
        Role.TARGET_LANGUAGE,
    ),
}
LONGEST_HEADING = 60


def heading_of(cell: str) -> Heading:
    """Understands "Source", "de_DE", "Japanese", "Target (fr-CA)", "text_en" and the like."""
    return _heading_of(cell) if len(cell) <= LONGEST_HEADING else Heading()


@lru_cache(maxsize=1024)
def _heading_of(cell: str) -> Heading:
    cell = re.sub(r"(?<=[a-z]{3})(?=[A-Z])", " ", unicodedata.normalize("NFKC", cell))
    words = " ".join(cell.casefold().replace("_", " ").split()).strip(" :*")
    # Before languages, as "id" is also Indonesian and "no" Norwegian.
    if role := _ROLES.get(words.replace("-", " ")):
        return Heading(role)
    if is_product_field(words):
        return Heading(Role.PRODUCT)
    sides = {word.lastindex for word in _SIDE_WORD.finditer(words)}
    role = Role.SOURCE if 1 in sides else Role.TARGET if 2 in sides else None
    rest = _SIDE_WORD.sub("", words).strip(" -:./")
    if rest.startswith(("(", "[")):
        rest = rest[1:-1]
    if not rest:
        return Heading(role)
    if rest in _IDS:
        return Heading()
    language = common_tag_of_code(rest.replace(" ", "-")) or tag_of_name(rest.replace("[", "(").replace("]", ")"))
    return Heading(role, language) if language and is_common(language) else Heading()


def id_rank(cell: str) -> int:
    """Lower for the column that is more surely the segment's own id."""
    words = cell.casefold().replace("_", " ").strip()
    return _IDS.index(words) if words in _IDS else len(_IDS)
