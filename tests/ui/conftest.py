import html
import importlib
import os
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from streamlit.testing.v1 import AppTest

from termqa import Settings, analyze, read_corpus
from termqa.ui.location import dashboard_folder

PATIENCE_SECONDS = 180


@pytest.fixture(scope="session")
def german_sample():
    return dashboard_folder() / "sample_data" / "larkspur.en-de.csv"


@pytest.fixture(scope="session")
def japanese_sample():
    return dashboard_folder() / "sample_data" / "larkspur.en-ja.tmx"


@pytest.fixture(scope="session")
def analysis(japanese_sample):
    return analyze(read_corpus([japanese_sample]), Settings("statistical"), name="Larkspur")


@pytest.fixture
def review(workspace, analysis):
    return workspace.add(analysis)


@pytest.fixture
def views():
    """Each page, with each of its tabs."""
    return [
        *((page, "") for page in ("overview", "findings", "terms", "lookup", "glossary", "export")),
        *(("term", view) for view in ("Segments", "Decide", "Products", "Pairs")),
        *(("annotate", view) for view in ("Queue", "Map", "Classifier", "Labels")),
        *(("decisions", view) for view in ("History", "Add a term", "Export and import")),
        *(("compare", view) for view in ("Fixed", "Still open")),
    ]


@pytest.fixture
def open_page(workspace):
    def open_(name=None, **query):
        app = AppTest.from_file(dashboard_folder() / "app.py", default_timeout=PATIENCE_SECONDS)
        if name:
            app.switch_page(str(Path("pages", f"{name}.py")))
        app.query_params.update(query)
        return app.run()

    return open_


@pytest.fixture
def text_of():
    """The text of a page's HTML, without that of its clickable tables."""

    def text(app):
        assert not app.exception
        markup = " ".join(element.proto.body for element in app.get("html"))
        assert "Something went wrong" not in markup
        return html.unescape(re.sub("<[^>]*>", "", markup))

    return text


@pytest.fixture
def press():
    def press_(app, label):
        (button,) = [button for button in app.button if button.label == label]
        return button.click().run()

    return press_


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    return wait


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return importlib.import_module("dashboard_driver")


@pytest.fixture
def new_page(driver):
    """Each page is in a browser context of its own, with its own cookies."""
    if not driver.find_browser() and not os.environ.get("CI"):
        pytest.skip("no Chromium on PATH or in TERMQA_BROWSER")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    requested = []

    def new(width=1400, height=1200):
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("request", lambda request: requested.append(urlsplit(request.url)))
        return page

    with driver.chromium() as browser:
        yield new
    assert {url.hostname for url in requested if url.scheme.startswith("http")} == {"127.0.0.1"}
    assert not [url for url in requested if url.path == "/leak"]


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def navigate():
    def to(page, name):
        page.get_by_test_id("stSidebar").get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()

    return to
