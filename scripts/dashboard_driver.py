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

from playwright.sync_api import Browser, sync_playwright

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_PORTS = range(8610, 8650)
_START_SECONDS = 120


def find_browser() -> str | None:
    return os.environ.get("TERMQA_BROWSER") or next(filter(None, map(shutil.which, _BROWSERS)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := find_browser()):
        raise FileNotFoundError("Install Chromium, or name its executable in TERMQA_BROWSER.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@contextmanager
def dashboard(workspace: Path) -> Iterator[str]:
    """Run `termqa ui` away from the checkout, give its address, and kill it afterwards."""
    port = next(port for port in _PORTS if not _is_listening(port))
    command = [sys.executable, "-m", "termqa", "ui", "--no-browser", f"--port={port}", f"--workspace={workspace}"]
    with subprocess.Popen(command, cwd=workspace.parent, stdout=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("The dashboard did not start.")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
