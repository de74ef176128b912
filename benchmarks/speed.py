"""Time termqa beside its peers in one run, and print the table of docs/speed.md.

    pip install ".[benchmark]"
    python benchmarks/speed.py en-ja.csv [--only NAME ...]

Each figure is a whole process with the models on disk and an empty workspace. Linux and macOS only.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from termqa import read_corpus

PEERS = Path(__file__).with_name("peers.py")
SAMPLE = Path(__file__).parents[1] / "sample_data" / "larkspur.en-ja.tmx"


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.{0 if self.seconds > 20 else 2}f} s, {self.gigabytes:.2f} GB"


Row = tuple[str, Cost, str]


# A child inherits its parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(*arguments: object) -> Cost:
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    *output, seconds, peak = subprocess.check_output(command, text=True).rsplit(maxsplit=2)
    return Cost(float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e9, "".join(output))


class Benchmark:
    def __init__(self, corpus: Path, scratch: Path) -> None:
        self._corpus, self._scratch = corpus, scratch
        read = read_corpus([corpus])
        self._language = read.target_lang
        self._segments = read.segments[["segment_id", "product", "source", "target"]]

    def hybrid(self) -> Iterator[Row]:
        yield "`analyze`", self._first, self._beside_simalign(self._first)

    def fp32(self) -> Iterator[Row]:
        cost = self._analyze(self._corpus, "fp32", "--precision", "fp32")
        yield "`analyze --precision fp32`", cost, self._beside_simalign(cost)

    def statistical(self) -> Iterator[Row]:
        cost = self._analyze(self._corpus, "statistical", "--aligner", "statistical")
        spacy, eflomal = (float(measure(PEERS, peer, self._corpus).output) for peer in ("spacy", "eflomal"))
        ratio = f"{(spacy + eflomal) / cost.seconds:.1f} times as fast as spaCy ({spacy:.0f} s) plus eflomal"
        yield "`analyze --aligner statistical`", cost, f"{ratio} ({eflomal:.0f} s)"

    def release(self) -> Iterator[Row]:
        first, changed = self._first, self._segments.copy()
        rows = changed.sample(frac=0.02, random_state=0).index
        changed.loc[rows] = _joined(changed.loc[rows], changed.sample(len(rows), random_state=1))
        path = self._write(changed, "release")
        again = self._analyze(path, "first", "--out", self._scratch / "again")
        self._analyze(path, "anew", "--out", self._scratch / "anew")
        one, other = (pd.read_csv(self._scratch / run / "occurrences.csv", dtype=str) for run in ("again", "anew"))
        same = len(one.drop_duplicates().merge(other.drop_duplicates())) / len(other.drop_duplicates())
        ratio = f"{first.seconds / again.seconds:.1f} times as fast as the first run"
        yield "The next release, 2% changed", again, f"{ratio}; {same:.2%} of occurrences as from nothing"

    def tenfold(self) -> Iterator[Row]:
        """Each copy of a segment ends in another short segment, so that all are distinct."""
        short = self._segments[~self._segments["source"].str.contains(" ")].drop_duplicates("source")
        copies = [
            _joined(self._segments, short.sample(len(self._segments), replace=True, random_state=n)) for n in range(9)
        ]
        large = pd.concat([self._segments, *copies]).assign(segment_id=lambda table: np.arange(len(table)))
        cost = self._analyze(self._write(large, "tenfold"), "tenfold")
        yield f"{len(large):,} segments", cost, f"{cost.seconds / self._first.seconds:.1f} times the time of one tenth"

    def small(self) -> Iterator[Row]:
        yield "`analyze` of the sample", self._analyze(SAMPLE, "sample"), ""
        yield "`--help`", measure("-m", "termqa", "--help"), ""
        yield "`read` of the sample", measure("-m", "termqa", "read", SAMPLE), ""

    def commands(self) -> Iterator[Row]:
        assert self._first
        workspace = "--workspace", self._scratch / "first"
        yield "`lookup`", measure("-m", "termqa", "lookup", "file name", *workspace), ""
        for what, path in {
            "corrections": "c.xlsx",
            "report": "r.html",
            "glossary": "g.tbx",
            "training-data": "t",
        }.items():
            yield f"`export {what}`", measure("-m", "termqa", "export", what, self._scratch / path, *workspace), ""

    def shapes(self) -> Iterator[Row]:
        """Inputs that could show a cost that grows too fast, with the statistical aligner."""
        some, quick = self._segments.sample(20_000, random_state=0), ("--aligner", "statistical")
        yield "20,000 segments", self._analyze(self._write(some, "some"), "some", *quick), ""
        (self._scratch / "files").mkdir()
        for n in range(1000):
            self._write(some.iloc[n::1000], f"files/{n}")
        yield "The same in 1,000 files", self._analyze(self._scratch / "files", "many", *quick), ""
        products = some.assign(product=np.arange(len(some)) % 2000)
        yield "The same in 2,000 products", self._analyze(self._write(products, "products"), "products", *quick), ""
        label = self._segments[self._segments["source"].str.lower() == "file name"]
        repeated = _joined(some, label.sample(len(some), replace=True, random_state=0))
        yield "The same with one term in each", self._analyze(self._write(repeated, "term"), "term", *quick), ""
        entries = self._segments[self._segments["source"].str.fullmatch(r"\w+( \w+){0,2}")].drop_duplicates("source")
        glossary = self._scratch / "glossary.csv"
        entries.head(20_000).to_csv(glossary, index=False, columns=["source", "target"], header=["en", self._language])
        cost = self._analyze(self._scratch / "some.csv", "glossary", *quick, "--glossary", glossary)
        yield f"The same with a glossary of {min(len(entries), 20_000):,}", cost, ""

    @cached_property
    def _first(self) -> Cost:
        return self._analyze(self._corpus, "first")

    @cached_property
    def _simalign_seconds(self) -> float:
        return float(measure(PEERS, "simalign", self._corpus).output)

    def _beside_simalign(self, cost: Cost) -> str:
        rate = len(self._segments) / self._simalign_seconds
        return f"{self._simalign_seconds / cost.seconds:.0f} times as fast as SimAlign ({rate:.1f} pairs/s)"

    def _analyze(self, corpus: Path, workspace: str, *options: object) -> Cost:
        return measure("-m", "termqa", "analyze", corpus, "--workspace", self._scratch / workspace, *options)

    def _write(self, segments: pd.DataFrame, name: str) -> Path:
        path = self._scratch / f"{name}.csv"
        segments.to_csv(path, index=False, header=["id", "product", "en", self._language])
        return path


def _joined(segments: pd.DataFrame, endings: pd.DataFrame) -> pd.DataFrame:
    return segments.assign(**{side: segments[side] + " (" + endings[side].array + ")" for side in ("source", "target")})


def main() -> None:
    names = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the workspaces, for clicks.py")
    args = parser.parse_args()
    print("| Work | Time, peak memory | Beside |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        if args.keep:
            args.keep.mkdir()
        benchmark = Benchmark(args.corpus, args.keep or Path(scratch))
        for name in args.only:
            for work, cost, beside in getattr(benchmark, name)():
                print(f"| {work} | {cost} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
