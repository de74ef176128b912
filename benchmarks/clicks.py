"""Times the dashboard in Chromium. To see each click: python benchmarks/clicks.py WORKSPACE [GLOSSARY]

An action lasts from the click or key until the last change that it makes to the page. What it decides is undone.
"""

import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urljoin

import numpy as np
from features import borrowed
from playwright.sync_api import Locator, Page

from termqa import read_corpus

sys.path.append(str(Path(__file__).resolve().parents[1] / "scripts"))
from dashboard_driver import chromium, dashboard

_WATCH = """
window.times = {input: 0, ran: 0, change: 0};
for (const name of ["pointerdown", "input", "change"])
  addEventListener(name, () => (times.input = performance.now()), true);
new MutationObserver((changes) => {
  times.change = performance.now();
  if (changes.some((change) => change.type === "attributes")) times.ran = times.change;
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["data-test-script-state"],
});
"""
_SETTLED = """() => times.ran > times.input && performance.now() - times.change > 400
  && document.querySelector("[data-test-script-state=notRunning]")
  && !document.querySelector("[data-testid=stSkeleton], [data-testid=stPlotlyChart]:not(:has(.main-svg))")"""
_EXPORTS = ["Excel", "With open findings", "HTML", "TBX", "CSV", "TMX", "Parallel text", "CSV tables"]


class Tour:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.actions: dict[str, list[float]] = defaultdict(list)
        self.singles: dict[str, float] = {}

    def summary(self) -> dict[str, float]:
        every = [seconds for times in self.actions.values() for seconds in times]
        exports = {name: seconds for name, seconds in self.singles.items() if name.startswith("Export")}
        return {
            f"Median of {len(every)} clicks": float(np.median(every)),
            "95th percentile": float(np.percentile(every, 95)),
            "The slowest click": max(every),
            **{name: seconds for name, seconds in self.singles.items() if name not in exports},
            "The slowest export": max(exports.values()),
        }

    def timed(self, act: Callable[[], object]) -> float:
        act()
        self.page.wait_for_function(_SETTLED, polling=100)
        if alerts := self.page.get_by_role("alert").all_inner_texts():
            raise RuntimeError(f"The page reports a problem: {alerts}")
        return float(self.page.evaluate("times.change - times.input")) / 1000

    def wait_for_text(self, text: str) -> None:
        """Playwright's own waits look only every half second."""
        self.page.wait_for_function("text => document.body.textContent.includes(text)", arg=text, polling=50)

    def click(self, kind: str, target: Locator) -> None:
        self.actions[kind].append(self.timed(target.click))

    def search(self, label: str, text: str) -> None:
        self.actions["search"].append(self.timed(partial(self.page.get_by_role("textbox", name=label).fill, text)))

    def go(self, name: str, kind: str = "page") -> None:
        self.click(kind, self.page.get_by_test_id("stSidebar").get_by_role("link", name=name))

    def go_home(self) -> None:
        self.timed(partial(self.page.goto, urljoin(self.page.url, "/")))

    def tab(self, name: str, kind: str = "tab") -> None:
        self.click(kind, self.page.get_by_role("tab", name=name))

    def button(self, name: str, within: str = ".stMain") -> Locator:
        return self.page.locator(within).get_by_role("button", name=name).first


def review_findings(tour: Tour, words: list[str]) -> None:
    page = tour.page
    tour.go("Findings")
    for verb in ("Prefer", "Dismiss", "Prefer", "Dismiss", "Prefer"):
        tour.click("decision", tour.button(verb, ".st-key-findings tbody"))
    page.get_by_label("Tick this page").check()
    tour.click("decision", tour.button("Prefer", ".tq-bulk"))
    tour.click("undo", tour.button("Undo"))
    tour.click("open", page.locator(".st-key-findings a").first)
    for verb in ("Dismiss", "Dismiss"):
        tour.click("decision", tour.button(verb, ".st-key-choices"))
        tour.click("open", page.get_by_role("link", name="Next finding"))
    tour.click("open", page.get_by_role("link", name="All findings"))
    for word in words:
        tour.search("Search", word)
    tour.go("Decisions")
    tour.click("undo", tour.button("Undo", ".st-key-history"))


def browse_terms(tour: Tour, words: list[str]) -> None:
    for position in range(2):
        tour.go("Terms")
        tour.click("open", tour.page.locator(".st-key-terms a").nth(position))
        tour.tab("Products", "chart")
        tour.tab("Pairs")
        tour.click("label", tour.button("Right", ".st-key-term_pairs"))
        tour.tab("Decide")
        tour.click("decision", tour.button(("Prefer", "Not a term")[position], ".st-key-term_choices"))
        tour.click("undo", tour.button("Undo"))
        tour.go("Overview")
    for name, label in (("Terms", "Search"), ("Look-up", "A term or a phrase")):
        tour.go(name)
        for word in words:
            tour.search(label, word)
    tour.go("Glossary")


def annotate(tour: Tour) -> None:
    tour.go("Annotate")
    for verdict in ("Right", "Wrong") * 3:
        tour.click("label", tour.button(verdict))
    tour.tab("Map", "chart")
    tour.tab("Labels")
    tour.tab("Classifier")
    tour.singles["Retrain"] = tour.timed(tour.button("Retrain").click)
    tour.click("undo", tour.button("Go back"))


def export(tour: Tour) -> None:
    tour.go("Export")
    for name in _EXPORTS:
        start = time.perf_counter()
        with tour.page.expect_download() as download:
            tour.page.get_by_test_id("stDownloadButton").get_by_text(name, exact=True).first.click()
        download.value.path()
        tour.singles[f"Export: {name}"] = time.perf_counter() - start


def compare(tour: Tour) -> None:
    tour.go("Compare", "compare")
    tour.tab("Still open")
    tour.tab("Products")


def load_glossary(tour: Tour, glossary: Path) -> None:
    tour.go("Glossary")
    upload = partial(tour.page.locator("input[type=file]").set_input_files, glossary)
    tour.singles["Load and match a glossary"] = tour.timed(upload)
    tour.search("Search", "file")
    tour.go("Findings")
    tour.click("decision", tour.button("Prefer", ".st-key-findings tbody"))


@contextmanager
def touring(workspace: Path) -> Iterator[Tour]:
    with chromium() as browser:
        tour = Tour(browser.new_page(viewport={"width": 1400, "height": 1000}))
        tour.page.set_default_timeout(120_000)
        tour.page.add_init_script(_WATCH)
        start = time.perf_counter()
        with dashboard(workspace, tour.page) as address:
            tour.page.goto(address)
            tour.wait_for_text("Japanese sample")
            tour.singles["From `termqa` to the first page"] = time.perf_counter() - start
            tour.timed(lambda: None)
            yield tour


def loading(workspace: Path, uploads: dict[str, list[Path]]) -> dict[str, float]:
    """Seconds in a new workspace, with no loop compiled yet."""
    times = {}
    with patch.dict(os.environ, NUMBA_CACHE_DIR=f"{workspace}-loops"), touring(workspace) as tour:
        for sample, remark in (("Japanese sample", ", compiling"), ("German sample", "")):
            tour.go_home()
            start = time.perf_counter()
            tour.button(sample).click()
            tour.wait_for_text("Where terms vary")
            times[f"The {sample}, click to overview{remark}"] = time.perf_counter() - start
        for name, files in uploads.items():
            tour.go_home()
            count = f"{len(read_corpus(files).segments):,} segments in"
            start = time.perf_counter()
            tour.page.locator("input[type=file]").set_input_files(files)
            tour.wait_for_text(count)
            times[f"Upload and preview of {name}"] = time.perf_counter() - start
    return times


def reviewing(folder: Path, glossary: Path | None = None) -> Tour:
    """A reviewer's round through the newest analysis."""
    with borrowed(folder) as workspace:
        words = workspace.open().results.terms["term"].head(3).tolist()
        with touring(workspace.folder) as tour:
            tour.click("open the analysis", tour.page.locator(".st-key-stored a").first)
            review_findings(tour, words)
            browse_terms(tour, words)
            annotate(tour)
            compare(tour)
            export(tour)
            if glossary:
                load_glossary(tour, glossary)
    return tour


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    finished = reviewing(*map(Path, sys.argv[1:]))
    for name, times in (finished.actions | {name: [each] for name, each in finished.singles.items()}).items():
        print(f"{name:<34}", *(f"{seconds:.2f}" for seconds in times))
