"""A reviewer's decisions. They hold surface text, so that they outlive an analysis and our heuristics."""

from dataclasses import dataclass

LABEL = "label"
VALID, INVALID = "valid", "invalid"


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

    @property
    def subject(self) -> tuple[str, str, str, str, str]:
        return self.language_pair, self.kind, self.term, self.translation, self.product
