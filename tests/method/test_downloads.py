"""Downloads from a server on this computer that stands in for the model hub and the package channel."""

import hashlib
import io
import json
import os
import subprocess
import sys
import tarfile
import time
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from urllib.parse import urlsplit

import pytest

from termqa.models import downloads
from termqa.support.errors import ModelError

pytestmark = pytest.mark.model
COMMIT = "c" * 40
ENCODER = {"config.json": b"{}", "vocab.txt": b"word\n", "model.safetensors": b"w" * 30_000_000}


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.files, self.may_finish = f"http://127.0.0.1:{self.server_port}", {}, Event()
        self.may_finish.set()


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        body = self.server.files.get(urlsplit(self.path).path.replace(COMMIT, "main"))
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("ETag", hashlib.sha256(body or b"").hexdigest())
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        return body or b""

    def do_GET(self):
        body = self.do_HEAD()
        self.wfile.write(body[:20_000_000])
        if body[20_000_000:]:
            self.server.may_finish.wait()
            self.wfile.write(body[20_000_000:])

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with Server() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.may_finish.set()
        server.shutdown()


@pytest.fixture
def start(server, tmp_path):
    """Starts a process that runs an expression of `downloads`, as the hub's library reads its settings once."""
    listing = [{"type": "file", "path": name, "size": len(body), "oid": COMMIT} for name, body in ENCODER.items()]
    about = {"id": "own/encoder", "sha": COMMIT, "siblings": [{"rfilename": name} for name in ENCODER]}
    server.files |= {f"/own/encoder/resolve/main/{name}": body for name, body in ENCODER.items()}
    server.files["/api/models/own/encoder/tree/main"] = json.dumps(listing).encode()
    for path in ("", "/revision/main"):
        server.files[f"/api/models/own/encoder{path}"] = json.dumps(about).encode()
    own = {"HF_ENDPOINT": server.url, "HF_HOME": str(tmp_path), "TERMQA_CACHE": str(tmp_path), "NO_PROXY": "127.0.0.1"}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | own

    def process(expression):
        command = [sys.executable, "-c", f"from termqa.models import downloads; print(downloads.{expression})"]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    return process


def output_of(process):
    return process.communicate()[0].strip().splitlines()[-1]


def test_an_encoder_is_downloaded_once(server, start):
    folder = output_of(start("encoder_folder('own/encoder')"))
    assert sorted(file.name for file in Path(folder).iterdir()) == sorted(ENCODER)
    server.files.clear()
    assert output_of(start("encoder_folder('own/encoder')")) == folder


def test_a_failed_download_names_the_way_out_and_can_be_tried_again(server, start):
    files, server.files = server.files, {}
    assert "choose the statistical aligner" in output_of(start("encoder_folder('own/encoder')"))
    server.files = files
    assert output_of(start("encoder_folder('own/encoder')")).endswith(COMMIT)


def test_a_cancelled_download_leaves_no_part(server, start, tmp_path):
    server.may_finish.clear()
    with start("encoder_folder('own/encoder')") as process:
        while not any(part.stat().st_size > 1000 for part in tmp_path.rglob("*.incomplete")):
            assert process.poll() is None
            time.sleep(0.05)
        start("remove_partial_downloads('own/encoder')").communicate()
        assert list(tmp_path.rglob("*.incomplete")), "the part of a running download was removed"
        process.kill()
    start("remove_partial_downloads('own/encoder')").communicate()
    assert not list(tmp_path.rglob("*.incomplete"))


@pytest.mark.parametrize("is_intact", [True, False])
def test_the_tagger_must_have_its_published_checksum(server, tmp_path, monkeypatch, is_intact):
    with tarfile.open(fileobj=(package := io.BytesIO()), mode="w:bz2") as archive:
        archive.addfile(tarfile.TarInfo("pipeline/config.cfg"))
    name, sha256 = f"spacy-model-{downloads.TAGGER}", hashlib.sha256(package.getvalue() if is_intact else b"other")
    record = {"name": name, "version": "3.8.0", "build": "0", "build_number": 0, "sha256": sha256.hexdigest()}
    index = {"packages": {f"{name}-3.8.0-0.tar.bz2": record | {"depends": [], "subdir": "noarch"}}}
    server.files["/own/noarch/repodata.json"] = json.dumps(index).encode()
    server.files[f"/own/noarch/{name}-3.8.0-0.tar.bz2"] = package.getvalue()
    monkeypatch.setattr(downloads, "_TAGGER_CHANNEL", f"{server.url}/own")
    monkeypatch.setattr("importlib.util.find_spec", partial(dict.get, {}))
    monkeypatch.setenv("TERMQA_CACHE", str(tmp_path))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.delenv("TERMQA_TAGGER", raising=False)
    if is_intact:
        assert downloads.tagger_folder() == tmp_path / downloads.TAGGER / "pipeline"
    else:
        with pytest.raises(ModelError, match="checksum"):
            downloads.tagger_folder()
        assert list(tmp_path.iterdir()) == []
