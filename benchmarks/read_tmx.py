"""Times the reading of one TMX file by termqa and by translate-toolkit, side by side.

    pip install ".[benchmark]"
    python benchmarks/read_tmx.py CORPUS.csv [--megabytes 100] [--runs 5] [--without-peer]

The segments of CORPUS, which is any file that termqa reads, are repeated into a TMX file of the
given size. Each run is a fresh process, and the readers take turns. Imports are not timed. termqa
also finds products, cleans the text and builds its table; the peer only gives each unit's two texts.
"""

import argparse
import importlib
import itertools
import multiprocessing
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from xml.sax.saxutils import escape

import psutil

MEGABYTE = 2**20
Measurement = tuple[int, float, int]
"""Segments, seconds, and peak memory in bytes."""


def write_tmx(corpus_path: Path, path: Path, megabytes: int) -> None:
    from termqa.corpus import read_corpus

    corpus = read_corpus([corpus_path])
    segments = corpus.segments
    rows = list(zip(segments["product"], segments["original_source"], segments["original_target"], strict=True))
    # The peer cannot read the control characters that XML forbids.
    forbidden = dict.fromkeys(set(range(32)) - {9, 10, 13})
    with path.open("wb") as tmx:
        header = f'<header creationtool="benchmark" segtype="sentence" srclang="{corpus.source_lang}"/>'
        tmx.write(f'<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">{header}<body>\n'.encode())
        for number, (product, source, target) in enumerate(itertools.cycle(rows), start=1):
            unit = (
                f'<tu tuid="{number}">\n  <prop type="x-Project">{escape(product)}</prop>\n'
                f'  <tuv xml:lang="{corpus.source_lang}"><seg>{escape(source)}</seg></tuv>\n'
                f'  <tuv xml:lang="{corpus.target_lang}"><seg>{escape(target)}</seg></tuv>\n</tu>\n'
            )
            tmx.write(unit.translate(forbidden).encode())
            if tmx.tell() >= megabytes * MEGABYTE:
                break
        tmx.write(b"</body></tmx>\n")


def measure_termqa(path: Path) -> Measurement:
    from termqa.corpus import read_corpus

    return measure(lambda: len(read_corpus([path]).segments))


def measure_peer(path: Path) -> Measurement:
    # translate-toolkit is GPL, so it is no dependency, not even for type checking.
    tmxfile = importlib.import_module("translate.storage.tmx").tmxfile
    return measure(lambda: len([(unit.source, unit.target) for unit in tmxfile.parsefile(str(path)).units]))


def measure(read: Callable[[], int]) -> Measurement:
    start = time.perf_counter()
    segments = read()
    return segments, time.perf_counter() - start, peak_memory()


def peak_memory() -> int:
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if psutil.MACOS else 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--megabytes", type=int, default=100)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--without-peer", action="store_true", help="for files too large for its memory")
    args = parser.parse_args()

    readers = {"termqa": measure_termqa} | ({} if args.without_peer else {"translate-toolkit": measure_peer})
    results: dict[str, list[Measurement]] = {name: [] for name in readers}
    fresh_process = partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "memory.tmx")
        with fresh_process() as process:
            process.submit(write_tmx, args.corpus, path, args.megabytes).result()
        for _, (name, reader) in itertools.product(range(args.runs), readers.items()):
            with fresh_process() as process:
                results[name].append(process.submit(reader, path).result())

    medians = []
    for name, measurements in results.items():
        segments, seconds, peaks = zip(*measurements, strict=True)
        medians.append(statistics.median(seconds))
        print(
            f"{name:18} {segments[0]:,} segments, median {medians[-1]:.2f} s "
            f"({min(seconds):.2f} to {max(seconds):.2f}), peak {max(peaks) / MEGABYTE:,.0f} MB"
        )
    if not args.without_peer:
        print(f"termqa is {medians[1] / medians[0]:.2f} times as fast on {args.megabytes} MB.")


if __name__ == "__main__":
    main()
