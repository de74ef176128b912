"""Settings for the processes that termqa starts. A program that imports termqa keeps its own."""

import gc


def collect_garbage_less_often() -> None:
    """Models and caches are millions of lasting objects, and walking them took a fifth of a small analysis."""
    gc.set_threshold(50_000)
