"""What a team has accepted: its segments, by digest, and the rules that it had then."""

import json
from collections import Counter
from dataclasses import astuple, dataclass
from hashlib import blake2b
from pathlib import Path
from unicodedata import normalize

import numpy as np
import pandas as pd

from termqa.decisions.records import Decision
from termqa.glossary.entries import Glossary
from termqa.results import Results
from termqa.support.arrays import Bools
from termqa.support.errors import InputError

FILE = "baseline.json"
_FORMAT = 1
_REMAKE = "Make it again from the accepted files with `termqa analyze FILES --out DIR`, and give `--baseline DIR`."


@dataclass(frozen=True)
class Baseline:
    language_pair: str
    decisions: list[Decision]
    """The preferences and synonyms."""
    glossary: Glossary
    digests: dict[str, list[str]]
    """By product, one for each copy of each segment."""

    @classmethod
    def of(cls, results: Results) -> "Baseline":
        segments = results.analysis.segments
        digests: dict[str, list[str]] = {}
        for product, digest in sorted(zip(segments["product"].tolist(), _digests(segments), strict=True)):
            digests.setdefault(product, []).append(digest)
        decisions = [each for each in results.decisions if each.chosen]
        return cls(results.analysis.summary.language_pair, decisions, results.glossary, digests)

    def trusts(self, segments: pd.DataFrame) -> Bools:
        """Which segments are untouched, whatever their file and product are called now. A further copy is not."""
        in_product = Counter((product, digest) for product, digests in self.digests.items() for digest in digests)
        rows = list(zip(segments["product"].tolist(), _digests(segments), strict=True))
        trusted = np.zeros(len(rows), bool)
        for number, row in enumerate(rows):
            if in_product[row]:
                trusted[number] = True
                in_product[row] -= 1
        anywhere = Counter(digest for _, digest in in_product.elements())
        for number in np.flatnonzero(~trusted).tolist():
            if anywhere[digest := rows[number][1]]:
                trusted[number] = True
                anywhere[digest] -= 1
        return trusted

    def as_text(self) -> str:
        """Sorted, with a value on each line, so that little changes in git when little changes."""
        record = {
            "termqa_baseline": _FORMAT,
            "language_pair": self.language_pair,
            "decisions": list(map(astuple, self.decisions)),
            "glossary": sorted(self.glossary.entries),
            "segments": self.digests,
        }
        return json.dumps(record, indent=0, ensure_ascii=False) + "\n"


def read_baseline(folder: str | Path) -> Baseline:
    """From what `write_tables` wrote."""
    path = Path(folder) if Path(folder).name == FILE else Path(folder, FILE)
    if not Path(folder).exists():
        raise InputError(f"There is no baseline {folder}. {_REMAKE.replace('it again', 'one')}")
    if not path.is_file():
        raise InputError(f"{folder} is no baseline of this termqa, which is a folder with {FILE} in it. {_REMAKE}")
    try:
        record = json.loads(path.read_bytes())
        if record["termqa_baseline"] > _FORMAT:
            raise InputError(f"{path} was written by a newer termqa. Upgrade to use it.")
        decisions = [Decision(*cells) for cells in record["decisions"]]
        digests = {product: list(each) for product, each in record["segments"].items()}
        return Baseline(record["language_pair"], decisions, Glossary.of_json(record["glossary"]), digests)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is damaged ({error}). {_REMAKE}") from error


def _digests(segments: pd.DataFrame) -> list[str]:
    """Of the text as the file has it, so that no change to termqa's cleaning makes a segment new."""
    pairs = zip(segments["original_source"].tolist(), segments["original_target"].tolist(), strict=True)
    texts = (normalize("NFC", " ".join([*source.split(), "\0", *target.split()])) for source, target in pairs)
    return [blake2b(text.encode(errors="replace"), digest_size=8).hexdigest() for text in texts]
