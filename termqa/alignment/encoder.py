"""Contextual vectors of subwords, from a transformer cut off at the chosen layer."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import torch
import transformers

from termqa.arrays import Floats, Ints
from termqa.errors import InputError, ModelError
from termqa.models import encoder_folder
from termqa.progress import Progress, silent

_SUBWORDS_PER_BATCH = 1024
_LONGEST_WINDOW = 512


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
    def __init__(self, name: str, layer: int, precision: str = "auto", progress: Progress = silent) -> None:
        folder = encoder_folder(name, progress)
        self.revision = folder.name if folder.parent.name == "snapshots" else ""
        self.precision = precision if precision != "auto" else "bf16" if _has_bf16() else "fp32"
        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
            if layer > config.num_hidden_layers:
                raise InputError(f"The encoder {name} has {config.num_hidden_layers} layers, so no layer {layer}.")
            config.num_hidden_layers = layer
            # In their stored precision the weights stay on disk until used, as most of the vocabulary never is.
            self._model = transformers.AutoModel.from_pretrained(
                folder, config=config, dtype=torch.float32, trust_remote_code=False
            ).eval()
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                folder, add_prefix_space=True, trust_remote_code=False
            )
        except InputError:
            raise
        except Exception as error:
            raise ModelError(f"The encoder {name} could not be loaded from {folder}: {error}") from error
        if self.precision == "bf16":
            for module in self._model.modules():
                if isinstance(module, torch.nn.Linear):
                    module.to(torch.bfloat16)
        positions = getattr(config, "max_position_embeddings", _LONGEST_WINDOW)
        self._window = min(self._tokenizer.model_max_length, positions, _LONGEST_WINDOW)

    def encode(self, sentences: Sequence[list[str]]) -> list[Encoded]:
        """Encode lists of words. One that is longer than the model's window is read piece by piece."""
        tokens = self._tokenizer(
            list(sentences),
            is_split_into_words=True,
            truncation=True,
            max_length=self._window,
            return_overflowing_tokens=True,
        )
        windows = [
            _Window(sentence, tokens["input_ids"][n], tokens.word_ids(n))
            for n, sentence in enumerate(tokens["overflow_to_sample_mapping"])
        ]
        vectors: dict[int, Floats] = {}
        batches = list(_batches([len(window.ids) for window in windows]))[::-1]
        with _a_thread_per_core() as pool:
            encoded = pool.map(self._run, ([windows[n].ids for n in batch] for batch in batches))
            for batch, batch_vectors in zip(batches, encoded, strict=True):
                vectors.update(zip(batch, batch_vectors, strict=True))
        pieces: list[list[Encoded]] = [[] for _ in sentences]
        for n, window in enumerate(windows):
            real = [position for position, word in enumerate(window.words) if word is not None]
            pieces[window.sentence].append(Encoded(vectors[n][real], np.array([window.words[p] for p in real], int)))
        return [Encoded(*map(np.concatenate, zip(*parts, strict=True))) for parts in pieces]

    def _run(self, batch: list[list[int]]) -> Floats:
        longest = max(map(len, batch))
        padding = self._tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [padding] * (longest - len(row)) for row in batch])
        mask = torch.arange(longest) < torch.tensor([len(row) for row in batch])[:, None]
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=self.precision == "bf16"):
            hidden = self._model(input_ids=ids, attention_mask=mask.long()).last_hidden_state
        return torch.nn.functional.normalize(hidden.float(), dim=-1).numpy()


@contextmanager
def _a_thread_per_core() -> Iterator[ThreadPoolExecutor]:
    """Whole batches side by side: torch's own threads wait for each other, and crawl on a busy machine."""
    cores = torch.get_num_threads()
    try:
        with ThreadPoolExecutor(cores, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            yield pool
    finally:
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


def _has_bf16() -> bool:
    """Without these instructions bf16 is emulated, and slower than fp32."""
    return bool(torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())
