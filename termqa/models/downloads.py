"""Where the pretrained models are, downloading each on first use."""

import asyncio
import importlib.util
import io
import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from termqa.analysis.settings import DEFAULT_ENCODER
from termqa.support.errors import ModelError
from termqa.support.leftovers import sweep, working_folder
from termqa.support.progress import Progress, silent

TAGGER = "en_core_web_sm"
_TAGGER_CHANNEL = "conda-forge"
_TAGGER_PACKAGE = f"spacy-model-{TAGGER} 3.8.*"
# The shipped ranker is fitted to these very weights.
_REVISIONS = {DEFAULT_ENCODER: "836121a0533e5664b21c7aacc5d22951f2b8b25b"}
_WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin")
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")
_SMALL_FILES_BYTES = 40_000_000
_ENCODER_FILES = [
    "config.json",
    "*tokenizer*.json",
    "special_tokens_map.json",
    "vocab.*",
    "merges.txt",
    "*.model",
]


def tagger_folder(progress: Progress = silent) -> Path:
    """The English spaCy pipeline: the folder in TERMQA_TAGGER, else an installed one, else a download."""
    if given := os.environ.get("TERMQA_TAGGER"):
        return _pipeline_in(Path(given))
    if (installed := importlib.util.find_spec(TAGGER)) and installed.origin:
        return _pipeline_in(Path(installed.origin).parent)
    folder = _cache_folder() / TAGGER
    if not folder.exists():
        progress("Downloading the English tagger", 0)
        try:
            asyncio.run(_download_tagger(folder))
        except Exception as error:
            raise ModelError(
                f"The English tagger could not be downloaded ({error}). Check the network and try again, run "
                f"`python -m spacy download {TAGGER}`, or set TERMQA_TAGGER to a folder that holds the pipeline."
            ) from error
        progress("Downloading the English tagger", 1)
    return _pipeline_in(folder)


def tagger_version(progress: Progress = silent) -> str:
    meta = json.loads((tagger_folder(progress) / "meta.json").read_text(encoding="utf-8"))
    return f"{meta['name']} {meta['version']}"


def encoder_folder(name: str, progress: Progress = silent) -> Path:
    """The folder of a local or Hugging Face model. Once it is on disk, the network is left alone."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    try:
        return _cached_encoder(name) or _download_encoder(name, progress)
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise ModelError(
            f"The encoder {name} is not a folder and could not be downloaded from huggingface.co ({cause}). "
            "Check its name and the network and try again, give a folder that holds it, "
            "or choose the statistical aligner, which needs no encoder."
        ) from error


def remove_partial_downloads(encoder: str) -> None:
    """Those of a process that was killed. They are never resumed, and one of the encoder can be 1.8 GB."""
    from huggingface_hub import constants

    sweep(_cache_folder())
    cache, repository = Path(constants.HF_HUB_CACHE), "--".join(["models", *encoder.split("/")])
    for file in (cache / repository / "blobs").glob("*.incomplete"):
        # Whoever is still downloading a file holds its lock.
        lock = FileLock(cache / ".locks" / repository / f"{file.name.partition('.')[0]}.lock", timeout=0)
        with suppress(OSError), lock:
            file.unlink()


def _cache_folder() -> Path:
    return Path(os.environ.get("TERMQA_CACHE") or user_cache_path("termqa", appauthor=False))


def _pipeline_in(folder: Path) -> Path:
    config = next(folder.rglob("config.cfg"), None)
    if config is None:
        raise ModelError(f"{folder} holds no spaCy pipeline.")
    return config.parent


async def _download_tagger(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    folder.parent.mkdir(parents=True, exist_ok=True)
    sweep(folder.parent)
    with working_folder(folder.parent) as scratch:
        gateway = Gateway(cache_dir=Path(scratch, "index"))
        found = await gateway.query([_TAGGER_CHANNEL], ["noarch"], [_TAGGER_PACKAGE], recursive=False)
        newest = max(found[0], key=lambda record: (record.version, record.build_number))
        sha256, _ = await download_and_extract(Client(), newest.url, Path(scratch, "package"), newest.sha256)
        if sha256 != newest.sha256:  # The library only returns the checksum.
            raise ValueError("what arrived does not have the checksum that was published")
        if not folder.exists():  # Another run may have finished first.
            Path(scratch, "package").rename(folder)


def _cached_encoder(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    for weights in _WEIGHTS:
        if isinstance(path := try_to_load_from_cache(name, weights, revision=_REVISIONS.get(name)), str):
            # Another program may have fetched the weights alone.
            folder = Path(path).parent
            is_whole = (folder / "config.json").exists() and any(any(folder.glob(each)) for each in _VOCABULARIES)
            return folder if is_whole else None
    return None


def _download_encoder(name: str, progress: Progress) -> Path:
    from huggingface_hub import list_repo_files, snapshot_download
    from tqdm.asyncio import tqdm

    class ByteCounter(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **{**kwargs, "file": io.StringIO(), "disable": False})

        def display(self, *args: Any, **kwargs: Any) -> None:
            if self.unit == "B" and self.total and self.total > _SMALL_FILES_BYTES:
                progress("Downloading the encoder", min(self.n / self.total, 1))

    progress("Downloading the encoder", 0)
    remove_partial_downloads(name)
    download = partial(snapshot_download, name, revision=_REVISIONS.get(name), tqdm_class=ByteCounter)
    files = [file for file in list_repo_files(name, revision=_REVISIONS.get(name)) if "/" not in file]
    weights = sorted(file for file in files if ".safetensors" in file) or ["pytorch_model.bin"]
    # Weights come last, so that finding them in the cache proves the download whole.
    download(allow_patterns=_ENCODER_FILES, ignore_patterns="*/*")
    folder = download(allow_patterns=weights, max_workers=1)
    progress("Downloading the encoder", 1)
    return Path(folder)
