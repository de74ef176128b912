"""Contextual vectors of subwords, from a transformer cut off at the chosen layer."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import transformers

from termqa.analysis.settings import Settings
from termqa.models.downloads import encoder_folder
from termqa.support.arrays import Floats, Ints
from termqa.support.errors import InputError, ModelError

_SUBWORDS_PER_BATCH = 1024
_LONGEST_WINDOW = 512
_LEAST_OF_THE_VOCABULARY = 0.5

# oneDNN keeps a kernel for each shape of batch, 300 MB in all, though a shape seldom returns.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")
os.environ.setdefault("LRU_CACHE_CAPACITY", "16")


class Encoded(NamedTuple):
    vectors: Floats
    """One unit vector per subword."""
    words: Ints
    """The word that each subword belongs to."""


class _Window(NamedTuple):
    sentence: int
    ids: list[int]
    words: list[int | None]


class Encoder:
    def __init__(self, settings: Settings) -> None:
        name, layer, folder = settings.encoder, settings.layer, encoder_folder(settings.encoder)
        self.revision = _revision(folder)
        self._settings = settings
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
            if layer > config.num_hidden_layers:
                raise InputError(f"The encoder {name} has {config.num_hidden_layers} layers, so no layer {layer}.")
            config.num_hidden_layers = layer
            # In their stored precision the weights stay on disk until used, as most of the vocabulary never is.
            self._model, loading = transformers.AutoModel.from_pretrained(
                folder, config=config, dtype=torch.float32, trust_remote_code=False, output_loading_info=True
            )
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                folder, add_prefix_space=True, trust_remote_code=False
            )
        except InputError:
            raise
        except Exception as error:
            raise ModelError(f"The encoder {name} could not be loaded from {folder}: {error}") from error
        # The library makes up what is missing, with only a warning: random weights, or a vocabulary of five words.
        if missing := sorted(key for key in loading["missing_keys"] if "pooler" not in key):
            raise ModelError(f"The encoder {name} in {folder} lacks weights, such as {missing[0]}.")
        if len(self._tokenizer) < _LEAST_OF_THE_VOCABULARY * config.vocab_size:
            raise ModelError(
                f"The encoder {name} in {folder} lacks its tokenizer. Put its tokenizer.json or vocab.txt there too."
            )
        self.dimensions: int = config.hidden_size
        self._move_to(_choose_device(settings.device))
        positions = getattr(config, "max_position_embeddings", _LONGEST_WINDOW)
        self._window = min(self._tokenizer.model_max_length, positions, _LONGEST_WINDOW)

    @property
    def signature(self) -> str:
        """All that the vectors depend on."""
        model = f"{self._settings.encoder} {self.revision} {len(self._tokenizer)} {self._settings.layer}"
        libraries = f"torch {torch.__version__} transformers {transformers.__version__}"
        return f"{model} {self.precision} {self.device} {libraries}"

    def fall_back(self, error: Exception) -> None:
        """Go on with the processor after a GPU has run out of memory. Any other error is raised again."""
        if self.device == "cpu" or "out of memory" not in str(error).lower():
            raise error
        self._move_to("cpu")

    def _move_to(self, device: str) -> None:
        self.device = device
        fast = "bf16" if _has_bf16(device) else "fp32"
        self.precision = fast if self._settings.precision == "auto" else self._settings.precision
        for module in self._model.eval().modules():
            if isinstance(module, torch.nn.Linear):
                module.to("cpu", torch.bfloat16 if self.precision == "bf16" else torch.float32)
        try:
            self._model.to(device)
        except RuntimeError as error:
            self.fall_back(error)

    def encode(self, groups: Iterable[Sequence[list[str]]]) -> Iterator[list[Encoded]]:
        """Encode groups of lists of words. The next group is under way while the caller works on one."""
        with _workers(self.device) as pool:
            started = (self._start(sentences, pool) for sentences in groups)
            finish = next(started, None)
            while finish:
                following = next(started, None)
                yield finish()
                finish = following

    def _start(self, sentences: Sequence[list[str]], pool: ThreadPoolExecutor) -> Callable[[], list[Encoded]]:
        windows = self._windows(sentences)
        batches = list(_batches([len(window.ids) for window in windows]))[::-1]
        encoded = pool.map(self._run, ([windows[n].ids for n in batch] for batch in batches))

        def finish() -> list[Encoded]:
            vectors = dict(zip(chain.from_iterable(batches), chain.from_iterable(encoded), strict=True))
            pieces: list[list[Encoded]] = [[] for _ in sentences]
            for n, window in enumerate(windows):
                real = [position for position, word in enumerate(window.words) if word is not None]
                words = np.array([window.words[position] for position in real], int)
                pieces[window.sentence].append(Encoded(vectors.pop(n)[real], words))
            return [
                parts[0] if len(parts) == 1 else Encoded(*map(np.concatenate, zip(*parts, strict=True)))
                for parts in pieces
            ]

        return finish

    def _windows(self, sentences: Sequence[list[str]]) -> list[_Window]:
        """A sentence that is longer than the model's window is read piece by piece."""
        tokens = self._tokenizer(
            list(sentences),
            is_split_into_words=True,
            truncation=True,
            max_length=self._window,
            return_overflowing_tokens=True,
        )
        return [
            _Window(sentence, tokens["input_ids"][n], tokens.word_ids(n))
            for n, sentence in enumerate(tokens["overflow_to_sample_mapping"])
        ]

    def _run(self, batch: list[list[int]]) -> Floats:
        longest = max(map(len, batch))
        padding = self._tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [padding] * (longest - len(row)) for row in batch])
        mask = torch.arange(longest) < torch.tensor([len(row) for row in batch])[:, None]
        with torch.no_grad(), torch.autocast(self.device, torch.bfloat16, enabled=self.precision == "bf16"):
            hidden = self._model(
                input_ids=ids.to(self.device), attention_mask=mask.long().to(self.device)
            ).last_hidden_state
        return torch.nn.functional.normalize(hidden.float(), dim=-1).cpu().numpy()


@contextmanager
def _workers(device: str) -> Iterator[ThreadPoolExecutor]:
    """Whole batches side by side: torch's own threads wait for each other, and crawl on a busy machine."""
    cores = torch.get_num_threads()
    pool = ThreadPoolExecutor(cores if device == "cpu" else 1, initializer=torch.set_num_threads, initargs=(1,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)  # Ctrl+C should not wait for the batches ahead.
        torch.set_num_threads(cores)


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Windows of like length go together, so that little is padding."""
    batch: list[int] = []
    for n in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[n] > _SUBWORDS_PER_BATCH:
            yield batch
            batch = []
        batch.append(n)
    yield batch


def _revision(folder: Path) -> str:
    """The commit of a downloaded model, or when a local one was last changed."""
    if folder.parent.name == "snapshots":
        return folder.name
    return str(max((file.stat().st_mtime_ns for file in folder.iterdir()), default=0))


def _choose_device(wanted: str) -> str:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if wanted == "auto":
        return next(device for device, is_there in present.items() if is_there)
    if not present[wanted]:
        raise InputError(f"PyTorch finds no {wanted} device here. Choose cpu or auto.")
    return wanted


def _has_bf16(device: str) -> bool:
    """Without hardware support bf16 is emulated, and slower than fp32."""
    if device != "cpu":
        return device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())
