"""Remakes docs/images/*.png from the Japanese sample: python scripts/screenshots.py"""

import tempfile
from pathlib import Path
from typing import Literal

from dashboard_driver import chromium, dashboard

from termqa import Workspace, analyze, read_corpus

ROOT = Path(__file__).resolve().parents[1]
SHOTS: list[tuple[str, str, Literal["light", "dark"], str]] = [
    # The image, the page, the theme, and what is drawn last.
    ("overview", "overview", "light", ".st-key-heat_map a"),
    ("findings", "findings", "light", ".st-key-findings a"),
    ("terms", "terms", "light", ".st-key-terms a"),
    ("term", "term?term=value+type", "light", ".st-key-within input"),
    ("annotate", "annotate", "dark", "mark"),
]


def main() -> None:
    corpus = read_corpus([ROOT / "sample_data" / "larkspur.en-ja.tmx"])
    with tempfile.TemporaryDirectory() as scratch:
        workspace = Workspace(Path(scratch, "workspace"))
        workspace.add(analyze(corpus, name="Larkspur, Japanese"))
        with dashboard(workspace.folder) as address, chromium() as browser:
            for name, path, theme, last_drawn in SHOTS:
                page = browser.new_page(viewport={"width": 1360, "height": 900}, color_scheme=theme)
                page.goto(f"{address}/?token={workspace.keys.token()}")
                page.goto(f"{address}/{path}")
                page.locator(last_drawn).first.wait_for()
                page.locator("[data-test-script-state=notRunning]").wait_for()
                page.get_by_test_id("stSkeleton").first.wait_for(state="detached")
                page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
