"""Where the pretrained models are, downloading each on first use."""

import asyncio
import importlib.util
import io
import json
import os
import tempfile
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from termqa.support.errors import ModelError
from termqa.support.progress import Progress, silent

TAGGER = "en_core_web_sm"
_TAGGER_PACKAGE = f"spacy-model-{TAGGER} 3.8.*"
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
    folder = Path(os.environ.get("TERMQA_CACHE") or user_cache_path("termqa", appauthor=False)) / TAGGER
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


def _pipeline_in(folder: Path) -> Path:
    config = next(folder.rglob("config.cfg"), None)
    if config is None:
        raise ModelError(f"{folder} holds no spaCy pipeline.")
    return config.parent


async def _download_tagger(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        gateway = Gateway(cache_dir=Path(scratch, "index"))
        found = await gateway.query(["conda-forge"], ["noarch"], [_TAGGER_PACKAGE], recursive=False)
        newest = max(found[0], key=lambda record: (record.version, record.build_number))
        await download_and_extract(Client(), newest.url, Path(scratch, "package"), newest.sha256)
        if not folder.exists():  # Another run may have finished first.
            Path(scratch, "package").rename(folder)


def _cached_encoder(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    for weights in ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin"):
        if isinstance(path := try_to_load_from_cache(name, weights), str):
            return Path(path).parent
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
    files = [file for file in list_repo_files(name) if "/" not in file]
    weights = sorted(file for file in files if ".safetensors" in file) or ["pytorch_model.bin"]
    # Weights come last, so that finding them in the cache proves the download whole.
    snapshot_download(name, allow_patterns=_ENCODER_FILES, ignore_patterns="*/*", tqdm_class=ByteCounter)
    folder = snapshot_download(name, allow_patterns=weights, max_workers=1, tqdm_class=ByteCounter)
    progress("Downloading the encoder", 1)
    return Path(folder)
