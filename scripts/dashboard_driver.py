"""A dashboard and a browser to drive it, for the screenshots and the browser tests."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_browser() -> str | None:
    return os.environ.get("TERMQA_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := find_browser()):
        raise FileNotFoundError("Install Chromium, or name its executable in TERMQA_BROWSER.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def dashboard(workspace: Path, *pages: Page, port: int | None = None) -> Iterator[str]:
    """Run `termqa ui` away from the checkout, let some pages in, give its address, and kill it afterwards."""
    command = [sys.executable, "-m", "termqa", "ui", "--no-browser", f"--port={port or free_port()}"]
    with serving([*command, f"--workspace={workspace}"], workspace.parent) as printed:
        for page in pages:
            page.context.request.get(printed)
        yield printed.partition("/?")[0]


@contextmanager
def serving(command: list[str], folder: Path) -> Iterator[str]:
    """The address that a server prints, with its token."""
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = next((line.strip() for line in server.stdout or () if "?token=" in line), None)
            if printed is None:
                raise RuntimeError("The dashboard did not start.")
            while server.poll() is None and not _is_listening(urlsplit(printed).port or 0):
                time.sleep(0.05)
            yield printed
        finally:
            server.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
