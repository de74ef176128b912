"""Larger and more awkward inputs, made from a corpus."""

from pathlib import Path

import numpy as np
import pandas as pd

from termqa import read_corpus

SOME = 20_000


class Inputs:
    def __init__(self, corpus: Path, folder: Path) -> None:
        read = read_corpus([corpus])
        self.segments = read.segments[["segment_id", "product", "source", "target"]]
        self._folder, self.language = folder, read.target_lang
        self._some = self.segments.sample(min(SOME, len(self.segments)), random_state=0)

    def next_release(self) -> Path:
        changed = self.segments.copy()
        rows = changed.sample(frac=0.02, random_state=0).index
        changed.loc[rows] = _joined(changed.loc[rows], changed.sample(len(rows), random_state=1))
        return self._write(changed, "release")

    def tenfold(self) -> Path:
        """Each copy of a segment ends in another short segment, so that all are distinct."""
        short = self.segments[~self.segments["source"].str.contains(" ")].drop_duplicates("source")
        copies = [
            _joined(self.segments, short.sample(len(self.segments), replace=True, random_state=n)) for n in range(9)
        ]
        large = pd.concat([self.segments, *copies]).assign(segment_id=lambda table: np.arange(len(table)))
        return self._write(large, "tenfold")

    def some(self) -> Path:
        return self._write(self._some, "some")

    def many_files(self) -> Path:
        (self._folder / "thousand").mkdir(exist_ok=True)
        for n in range(1000):
            self._write(self._some.iloc[n::1000], f"thousand/{n}")
        return self._folder / "thousand"

    def many_products(self) -> Path:
        return self._write(self._some.assign(product=np.arange(len(self._some)) % 2000), "products")

    def one_term(self) -> Path:
        label = self.segments[self.segments["source"].str.lower() == "file name"]
        return self._write(_joined(self._some, label.sample(len(self._some), replace=True, random_state=0)), "term")

    def glossary(self, size: int) -> Path:
        """The commonest segments of up to four words. Being everyday words, they match more than a real one does."""
        short = self.segments[self.segments["source"].str.fullmatch(r"\w+( \w+){0,3}")]
        short = short.assign(key=short["source"].str.lower())
        commonest = short["key"].value_counts().head(size).index
        path = self._folder / f"glossary-{size}.csv"
        entries = short.drop_duplicates("key").set_index("key").loc[commonest]
        # The note keeps a glossary from equalling one whose matches are on disk.
        entries = entries.assign(note=f"One of {size}")
        entries.to_csv(path, index=False, columns=["source", "target", "note"], header=["en", self.language, "note"])
        return path

    def _write(self, segments: pd.DataFrame, name: str) -> Path:
        path = self._folder / f"{name}.csv"
        segments.to_csv(path, index=False, header=["id", "product", "en", self.language])
        return path


def _joined(segments: pd.DataFrame, endings: pd.DataFrame) -> pd.DataFrame:
    return segments.assign(**{side: segments[side] + " (" + endings[side].array + ")" for side in ("source", "target")})
