"""The model-labelled occurrences behind the shipped models.

The corpora are other people's text, so seed_labels.csv holds digests: of a term as it stands in a
segment, and of each target span that translates it. No span means that there is no clean translation.
"""

import hashlib
import unicodedata
from pathlib import Path

import pandas as pd

LABELS_FILE = Path(__file__).with_suffix(".csv")


def digest(text: str) -> str:
    folded = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return hashlib.sha256(folded.encode()).hexdigest()[:8]


def read_labels(language: str) -> dict[tuple[str, str], set[str]]:
    """The right spans by segment id and term."""
    table = pd.read_csv(LABELS_FILE, dtype=str, keep_default_na=False)
    rows = table[table["language"] == language][["segment_id", "source", "spans"]].to_numpy()
    return {(segment, source): set(spans.split()) for segment, source, spans in rows}
