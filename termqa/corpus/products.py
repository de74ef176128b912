"""Where the product of a segment comes from."""

import re
from collections.abc import Mapping

from termqa.corpus.files import InputFile
from termqa.corpus.options import COLUMN_PREFIX, PRODUCT_FROM_FILE, PRODUCT_FROM_FOLDER

# Best first: a file may name both a product and the project that it was translated in.
_USUAL_FIELDS = [
    "product", "produkt", "produit", "producto", "prodotto", "продукт", "製品", "产品", "제품",
    "project", "projekt", "projet", "proyecto", "progetto", "проект", "プロジェクト", "项目",
    "project-id-version", "tuid project", "application", "app", "component", "module",
]  # fmt: skip
# Trados writes x-Project:MultipleString, and wrote Att::Project before 2009.
_DECORATION = re.compile(r"^(x-|att::|txt::)|:\w+$|[ _-]?name$|名$")
_PLACES = (PRODUCT_FROM_FILE, PRODUCT_FROM_FOLDER)


def is_product_field(name: str) -> bool:
    return _bare(name) in _USUAL_FIELDS


def _bare(name: str) -> str:
    return _DECORATION.sub("", name.strip().casefold())


class ProductFinder:
    """Picks the product from each unit's columns or properties, and remembers which ones it saw."""

    def __init__(self, file: InputFile, wanted: str | None) -> None:
        self._wanted = wanted
        self._ranks: dict[str, int | None] = {}
        self._candidates: dict[tuple[str, ...], list[str]] = {}
        self._used: set[str] = set()
        self._products: dict[str, str] = {}
        self._folder = file.folder if wanted == PRODUCT_FROM_FOLDER else ""
        self.file_stem = re.sub(rf"{re.escape(file.suffix)}(\.gz)?$", "", file.name, flags=re.IGNORECASE)

    def product(self, properties: Mapping[str, str]) -> str:
        # Units of one file have few different sets of properties, so each set is ranked once.
        names = tuple(properties)
        if (candidates := self._candidates.get(names)) is None:
            self._ranks |= {name: self._rank(name) for name in names if name not in self._ranks}
            ranked = [(rank, name) for name in names if (rank := self._ranks[name]) is not None]
            candidates = self._candidates[names] = [name for _, name in sorted(ranked)]
        for name in candidates:
            value = properties[name]
            if (product := self._products.get(value)) is None:
                product = self._products[value] = " ".join(value.split())
            if product:
                self._used.add(name)
                return product
        return self._folder or self.file_stem

    def _rank(self, name: str) -> int | None:
        if self._wanted is None:
            return _USUAL_FIELDS.index(_bare(name)) if is_product_field(name) else None
        if self._wanted in _PLACES:
            return None
        wanted = self._wanted.removeprefix(COLUMN_PREFIX).strip().casefold()
        spellings = [name.casefold(), _bare(name)]
        return spellings.index(wanted) if wanted in spellings else None

    def choices(self) -> list[str]:
        return [*map(_as_choice, self._ranks), *_PLACES]

    def choice_used(self) -> str:
        if self._used:
            return _as_choice(min(self._used, key=lambda name: (self._ranks[name], name)))
        return PRODUCT_FROM_FOLDER if self._wanted == PRODUCT_FROM_FOLDER else PRODUCT_FROM_FILE

    def lacks_wanted_field(self) -> bool:
        return self._wanted not in (None, *_PLACES) and all(rank is None for rank in self._ranks.values())


def _as_choice(name: str) -> str:
    return COLUMN_PREFIX + name if name in _PLACES else name
