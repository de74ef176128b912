"""A reviewer's decisions. They hold surface text, so that they outlive an analysis and our heuristics."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from enum import StrEnum

from termqa.languages import Language, get_language
from termqa.support.errors import InputError


class DecisionKind(StrEnum):
    LABEL = "label"
    PREFER = "prefer"
    """`value` is the translation to use, in `product` or, where that is empty, in all.

    Of a term with several meanings it is for that of the translation in `context`, or else that of `value`.
    """
    SYNONYM = "synonym"
    PREFER_SEGMENT = "prefer-segment"
    """As `PREFER`, for a whole segment in one `context`, and never for a term of the same words."""
    SYNONYM_SEGMENT = "synonym-segment"
    MERGE = "merge"
    """`translation` counts as the translation in `value`."""
    SPLIT = "split"
    """`translation` is a form that counts on its own."""
    TWO_MEANINGS = "two-meanings"
    """`translation` is for another meaning of the term than the translation in `value`."""
    SAME_MEANING = "same-meaning"
    NOT_A_TERM = "not-a-term"
    ADD_TERM = "add-term"
    DISMISS = "dismiss:"
    """Followed by the kind of the finding. `value` lists the translations that the finding had."""


class Label(StrEnum):
    VALID = "valid"
    INVALID = "invalid"


YES = "yes"
MEANING_KINDS = (DecisionKind.TWO_MEANINGS, DecisionKind.SAME_MEANING)

# For each kind: whether it names a translation, whether it may name a product, and its values if they are fixed.
_SHAPES: dict[str, tuple[bool, bool, tuple[str, ...]]] = {
    DecisionKind.LABEL: (True, False, tuple(Label)),
    DecisionKind.PREFER: (False, True, ()),
    DecisionKind.SYNONYM: (True, True, (YES,)),
    DecisionKind.PREFER_SEGMENT: (False, True, ()),
    DecisionKind.SYNONYM_SEGMENT: (True, True, (YES,)),
    DecisionKind.MERGE: (True, False, ()),
    DecisionKind.SPLIT: (True, False, (YES,)),
    DecisionKind.TWO_MEANINGS: (True, False, ()),
    DecisionKind.SAME_MEANING: (True, False, ()),
    DecisionKind.NOT_A_TERM: (False, False, (YES,)),
    DecisionKind.ADD_TERM: (False, False, (YES,)),
}
_LISTED = re.compile(r"(?:\\.|[^|\\])+", re.DOTALL)


@dataclass(frozen=True)
class Decision:
    """A later decision with the same `subject` replaces an earlier one. An empty `value` withdraws it."""

    language_pair: str
    kind: str
    term: str
    translation: str = ""
    product: str = ""
    value: str = ""
    note: str = ""
    context: str = ""

    @property
    def subject(self) -> tuple[str, ...]:
        return self.language_pair, self.kind, self.term, self.translation, self.product, self.context

    @property
    def language(self) -> Language:
        return get_language(self.language_pair.partition(">")[2])

    @property
    def is_preference(self) -> bool:
        return self.kind in (DecisionKind.PREFER, DecisionKind.PREFER_SEGMENT)

    @property
    def is_synonym(self) -> bool:
        return self.kind in (DecisionKind.SYNONYM, DecisionKind.SYNONYM_SEGMENT)

    @property
    def is_dismissal(self) -> bool:
        return self.kind.startswith(DecisionKind.DISMISS)

    @property
    def is_of_segment(self) -> bool:
        """Whether it is about a whole segment alone."""
        return self.kind in (DecisionKind.PREFER_SEGMENT, DecisionKind.SYNONYM_SEGMENT, "dismiss:same-source")

    @property
    def chosen(self) -> str:
        """The translation that it prefers or allows, if any."""
        return self.value if self.is_preference else self.translation if self.is_synonym else ""

    def withdrawn(self) -> "Decision":
        return replace(self, value="", note="")

    def check(self) -> None:
        """Raise `InputError` if this could have no effect as it stands."""
        if not re.fullmatch(r"[a-z]{2,3}>[a-z]{2,3}(-\w+)*", self.language_pair):
            raise InputError(f"“{self.language_pair}” is not a language pair such as en>ja.")
        if self.kind not in _SHAPES and not self.is_dismissal:
            raise InputError(f"“{self.kind}” is not a kind of decision. Use one of {', '.join(_SHAPES)}.")
        has_translation, takes_product, values = _SHAPES.get(self.kind, (False, True, ()))
        if not self.term.strip():
            raise InputError("The term is missing.")
        if has_translation != bool(self.translation.strip()):
            need = "needs a translation" if has_translation else "takes nothing in the translation column"
            raise InputError(f"A decision of kind {self.kind} {need}.")
        if self.product and not takes_product:
            raise InputError(f"A decision of kind {self.kind} holds for all products, and cannot name one.")
        if self.value and values and self.value not in values:
            raise InputError(f"The value of a {self.kind} decision is {' or '.join(values)}, not “{self.value}”.")


COLUMNS = [field.name for field in fields(Decision)]


def in_force(decisions: Iterable[Decision]) -> list[Decision]:
    """Those that no later one replaces or withdraws, the oldest first."""
    latest: dict[tuple[str, ...], Decision] = {}
    for decision in decisions:
        latest.pop(decision.subject, None)
        latest[decision.subject] = decision
    return [decision for decision in latest.values() if decision.value]


def listed(texts: Iterable[str]) -> list[str]:
    """A text on its own is one item, not its letters."""
    return [texts] if isinstance(texts, str) and texts else list(texts)


def as_cell(texts: Iterable[str]) -> str:
    """Several texts in one cell, with bars between them."""
    return " | ".join(text.replace("\\", "\\\\").replace("|", "\\|") for text in texts)


def from_cell(cell: str) -> list[str]:
    texts = (re.sub(r"\\(.)", r"\1", text.strip()) for text in _LISTED.findall(cell))
    return [text for text in texts if text]
