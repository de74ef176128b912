"""Decisions, a glossary and a classifier that were given for one analysis. They stay with it, and touch no other."""

from dataclasses import astuple, dataclass, field
from typing import Any

from termqa.decisions.records import Decision
from termqa.glossary.entries import NO_GLOSSARY, Glossary


@dataclass(frozen=True)
class Given:
    decisions: list[Decision] = field(default_factory=list)
    glossary: Glossary = NO_GLOSSARY
    classifier: str | None = None
    """The name of a shipped one."""
    step: int = 0
    """The workspace's last step at the time. These overrule that step and those before, and yield to later ones."""

    def as_json(self) -> dict[str, Any]:
        decisions = list(map(astuple, self.decisions))
        return {
            "decisions": decisions,
            "glossary": self.glossary.entries,
            "classifier": self.classifier,
            "step": self.step,
        }

    @classmethod
    def of_json(cls, stored: dict[str, Any]) -> "Given":
        decisions = [Decision(*cells) for cells in stored["decisions"]]
        return cls(decisions, Glossary.of_json(stored["glossary"]), stored["classifier"], stored["step"])


NOTHING_GIVEN = Given()
