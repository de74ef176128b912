"""Holds units in Arrow arrays, which take far less memory than Python's strings and tuples."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Languages = tuple[str, ...]
Strings = Any
"""An Arrow array of strings. pyarrow has no type annotations."""

BATCH_UNITS = 20_000

# A reader marks native codes in a text with characters that Unicode reserves for a program's own use.
CODE_START, CODE_END = "\ufdd0", "\ufdd1"
"""What stands between them is in the original text only."""
GAP = "\ufdd2"
"""A space in the cleaned text only."""


class Form(NamedTuple):
    """Which of the plural forms or branches of which message a unit is."""

    message: str = ""
    name: str = ""


WHOLE_MESSAGE = Form()


@dataclass(frozen=True)
class UnitBatch:
    ids: Strings
    products: Strings
    contexts: Strings
    messages: Strings
    forms: Strings
    language_sets: NDArray[np.intp]
    """For each unit, the number of its combination of languages."""
    texts: Strings
    """Every text of every unit, in order."""


class Units:
    """Each unit has an id, a product, a context, a `Form`, and a text in each of its languages."""

    def __init__(self) -> None:
        self.language_sets: dict[Languages, int] = {}
        """Each combination that occurs, numbered from 0."""
        self._batches: list[UnitBatch] = []
        self._ids: list[str] = []
        self._products: list[str] = []
        self._contexts: list[str] = []
        self._forms: list[Form] = []
        self._set_numbers: list[int] = []
        self._texts: list[str] = []

    def __len__(self) -> int:
        return len(self._batches) * BATCH_UNITS + len(self._ids)

    def append(
        self, unit_id: str, product: str, context: str, form: Form, languages: Languages, texts: tuple[str, ...]
    ) -> None:
        self._ids.append(unit_id)
        self._products.append(product)
        self._contexts.append(context)
        self._forms.append(form)
        self._set_numbers.append(self.language_sets.setdefault(languages, len(self.language_sets)))
        self._texts += texts
        if len(self._ids) == BATCH_UNITS:
            self._pack()

    def drain(self) -> Iterator[UnitBatch]:
        """Gives up the units, so that their text is not held beside the corpus that is made of it."""
        if self._ids:
            self._pack()
        while self._batches:
            yield self._batches.pop(0)

    def _pack(self) -> None:
        numbers = np.array(self._set_numbers, np.intp)
        ids, products, contexts, texts = map(strings, (self._ids, self._products, self._contexts, self._texts))
        messages, forms = strings([form.message for form in self._forms]), strings([form.name for form in self._forms])
        self._batches.append(UnitBatch(ids, products, contexts, messages, forms, numbers, texts))
        self._forms = []
        self._ids, self._products, self._contexts, self._set_numbers, self._texts = [], [], [], [], []


def strings(texts: list[str]) -> Strings:
    return pa.array(texts, pa.large_string())
