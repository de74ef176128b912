"""Time termqa beside its peers in one run, and print the tables of docs/speed.md.

    pip install ".[benchmark]"
    python benchmarks/speed.py en-ja.csv [--only NAME ...]

Each analysis is a whole process with the models on disk and an empty workspace. Then every feature is timed on
those analyses, through the dashboard, the command line and the API. Linux and macOS only.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

import clicks
import features
import pandas as pd
from inputs import SOME, Inputs
from measuring import Cost, measure

PEERS = Path(__file__).with_name("peers.py")
SAMPLE = Path(__file__).parents[1] / "sample_data" / "larkspur.en-ja.tmx"
USUAL_GLOSSARY = 150
Row = tuple[str, object, str]


class Benchmark:
    """Each public method is a part that `--only` can name."""

    def __init__(self, corpus: Path, scratch: Path) -> None:
        self.inputs = Inputs(corpus, scratch)
        self.reviewed: list[str] = []
        """The workspaces in which the features are to be timed."""
        self._corpus, self._scratch = corpus, scratch

    def small(self) -> Iterator[Row]:
        yield "`--help`", measure("-m", "termqa", "--help"), ""
        yield "`read` of the sample", measure("-m", "termqa", "read", SAMPLE), ""
        yield "`analyze` of the sample", self._analyze(SAMPLE, "sample", reviewed=True), ""
        uploads = {"the corpus": [self._corpus], "1,000 files": sorted(self.inputs.many_files().iterdir())}
        for work, seconds in clicks.loading(self._scratch / "dashboard", uploads).items():
            yield work, f"{seconds:.2f} s", ""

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
        first, path = self._first, self.inputs.next_release()
        again = self._analyze(path, "first", "--out", self._scratch / "again")
        self._analyze(path, "anew", "--out", self._scratch / "anew")
        one, other = (pd.read_csv(self._scratch / run / "occurrences.csv", dtype=str) for run in ("again", "anew"))
        same = len(one.drop_duplicates().merge(other.drop_duplicates())) / len(other.drop_duplicates())
        ratio = f"{first.seconds / again.seconds:.1f} times as fast as the first run"
        yield "The next release, 2% changed", again, f"{ratio}; {same:.2%} of occurrences as from nothing"

    def tenfold(self) -> Iterator[Row]:
        first, cost = self._first, self._analyze(self.inputs.tenfold(), "tenfold", reviewed=True)
        ratio = f"{cost.seconds / first.seconds:.1f} times the time of one tenth"
        yield f"{10 * len(self.inputs.segments):,} segments", cost, ratio

    def shapes(self) -> Iterator[Row]:
        """Inputs that could show a cost that grows too fast, with the statistical aligner."""
        inputs, quick = self.inputs, ("--aligner", "statistical")
        plain = self._analyze(inputs.some(), "some", *quick)
        yield f"{SOME:,} segments, statistical", plain, ""
        glossary = "glossary", "import", inputs.glossary(SOME), "--target-lang", inputs.language
        measure("-m", "termqa", *glossary, "--workspace", self._scratch / "glossary")
        for work, workspace, path in (
            ("in 1,000 files", "files", inputs.many_files()),
            ("in 2,000 products", "products", inputs.many_products()),
            ("with one term in each", "term", inputs.one_term()),
            (f"with a glossary of {SOME:,}", "glossary", inputs.some()),
        ):
            cost = self._analyze(path, workspace, *quick, reviewed=True)
            yield f"The same {work}", cost, f"{cost.seconds / plain.seconds:.1f} times the time"

    @cached_property
    def _first(self) -> Cost:
        return self._analyze(self._corpus, "first", reviewed=True)

    @cached_property
    def _simalign_seconds(self) -> float:
        return float(measure(PEERS, "simalign", self._corpus).output)

    def _beside_simalign(self, cost: Cost) -> str:
        rate = len(self.inputs.segments) / self._simalign_seconds
        return f"{self._simalign_seconds / cost.seconds:.0f} times as fast as SimAlign ({rate:.1f} pairs/s)"

    def _analyze(self, corpus: Path, workspace: str, *options: object, reviewed: bool = False) -> Cost:
        self.reviewed += [workspace] * reviewed
        return measure("-m", "termqa", "analyze", corpus, "--workspace", self._scratch / workspace, *options)


def print_features(workspaces: list[Path], inputs: Inputs) -> None:
    def glossary(folder: Path, size: int) -> Path:
        return (Inputs(SAMPLE, folder) if folder.name == "sample" else inputs).glossary(size)

    interfaces: dict[str, Callable[[Path], dict[str, float]]] = {
        "Command line": features.command_line,
        "Python API": lambda folder: features.api(folder, glossary(folder, USUAL_GLOSSARY)),
        # Another glossary, since the matches of the same one would be on disk.
        "Dashboard": lambda folder: clicks.reviewing(folder, glossary(folder, USUAL_GLOSSARY + 1)).summary(),
    }
    for interface, time_features in interfaces.items():
        table = pd.DataFrame({folder.name.replace("first", "corpus"): time_features(folder) for folder in workspaces})
        print(f"\n| {interface} | {' | '.join(table.columns)} |\n{'|---' * (len(workspaces) + 1)}|")
        for feature, times in table.iterrows():
            print(f"| {feature} | {' | '.join(f'{seconds:.2f}' for seconds in times)} |", flush=True)


def main() -> None:
    names = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the inputs and workspaces")
    args = parser.parse_args()
    print("| Work | Time, peak memory | Beside |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = (args.keep or Path(temporary, "runs")).absolute()
        scratch.mkdir()
        benchmark = Benchmark(args.corpus, scratch)
        for name in args.only:
            for work, cost, beside in getattr(benchmark, name)():
                print(f"| {work} | {cost} | {beside} |", flush=True)
        if benchmark.reviewed:
            print_features([scratch / name for name in benchmark.reviewed], benchmark.inputs)


if __name__ == "__main__":
    main()
