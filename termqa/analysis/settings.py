"""The choices that shape an analysis."""

from dataclasses import dataclass
from typing import ClassVar

from termqa.support.errors import InputError

DEFAULT_ENCODER = "sentence-transformers/LaBSE"
DEFAULT_LAYER = 5


@dataclass(frozen=True)
class Settings:
    ALIGNERS: ClassVar = ("hybrid", "statistical", "embedding")
    PRECISIONS: ClassVar = ("auto", "fp32", "bf16")
    DEVICES: ClassVar = ("auto", "cpu", "cuda", "mps")

    aligner: str = "hybrid"
    encoder: str = DEFAULT_ENCODER
    """A Hugging Face name or a local folder."""
    layer: int = DEFAULT_LAYER
    precision: str = "auto"
    """`auto` is bf16 where the processor has it, else fp32."""
    device: str = "auto"
    """`auto` is a GPU where there is one."""
    single_nouns: bool = False
    """Whether nouns on their own (folder, server) count in the consistency index too."""

    def __post_init__(self) -> None:
        for name, choices in (("aligner", self.ALIGNERS), ("precision", self.PRECISIONS), ("device", self.DEVICES)):
            if getattr(self, name) not in choices:
                raise InputError(f"The {name} must be one of {', '.join(choices)}, not {getattr(self, name)!r}.")
        if self.layer < 1:
            raise InputError(f"The layer must be 1 or more, not {self.layer}.")
        if not self.encoder.strip():
            raise InputError("The encoder needs a Hugging Face name or a folder.")

    @property
    def profile(self) -> str:
        """Names the kind of evidence that these settings give, and so the shipped models that can weigh it."""
        is_measured = (self.encoder, self.layer) == (DEFAULT_ENCODER, DEFAULT_LAYER)
        return self.aligner if is_measured or self.aligner == "statistical" else f"{self.aligner}-links"


def word_profile(profile: str) -> str:
    """Words are compared by the default encoder's vectors, or by none."""
    return "vectors" if profile in ("hybrid", "embedding") else "plain"
