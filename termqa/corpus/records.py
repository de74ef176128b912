"""What reading returns."""

from dataclasses import dataclass, field, replace

import pandas as pd

from termqa.corpus.document import UNFINISHED_REASONS

MESSAGE_COLUMNS = ["context", "message", "form"]
"""The plural forms and branches of a message share a `message`, and each has its own `form`. Else both are empty."""
COLUMNS = ["segment_id", "file", "product", "source", "target", "original_source", "original_target", *MESSAGE_COLUMNS]


@dataclass
class FileReport:
    """How one file was read. A file that was passed over has no segments, and a note that says why."""

    file: str
    format: str = ""
    encoding: str = ""
    segments: int = 0
    skipped: dict[str, int] = field(default_factory=dict)
    """A count for each reason, which is in plain words."""
    languages: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    """A table's values for the options source_column and target_column. Other formats have none."""
    source_column: str | None = None
    target_column: str | None = None
    product_choices: list[str] = field(default_factory=list)
    """The values for the option product: columns or properties, then "file" and "folder"."""
    product_from: str | None = None
    """The product choice that was used."""
    notes: list[str] = field(default_factory=list)
    """What was assumed, or why the file was passed over."""

    @property
    def unfinished(self) -> int:
        """How many more segments the option `unfinished` would give."""
        return sum(count for reason, count in self.skipped.items() if reason.startswith(UNFINISHED_REASONS))


@dataclass
class Corpus:
    """Segments in one language pair. `source` and `target` are cleaned; `original_*` are not."""

    segments: pd.DataFrame
    source_lang: str
    target_lang: str
    reports: list[FileReport] = field(default_factory=list)
    as_is: bool = False
    """Whether to analyse it even if it does not look like what it is said to be."""

    def swapped(self) -> "Corpus":
        """The same corpus with source and target exchanged."""
        opposite = {"source": "target", "original_source": "original_target"}
        opposite |= {target: source for source, target in opposite.items()}
        segments = self.segments.rename(columns=opposite)[list(self.segments.columns)]
        reports = [
            replace(report, source_column=report.target_column, target_column=report.source_column)
            for report in self.reports
        ]
        return Corpus(segments, self.target_lang, self.source_lang, reports, self.as_is)


def with_every_column(segments: pd.DataFrame) -> pd.DataFrame:
    """Segments that a program has made, or that format 1 has stored, may say nothing of their messages."""
    return segments.assign(**{name: "" for name in MESSAGE_COLUMNS if name not in segments})
