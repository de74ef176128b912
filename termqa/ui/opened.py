"""The analyses that are open in this server."""

from functools import lru_cache
from pathlib import Path
from threading import RLock

from termqa import Comparison, Results, Review, Workspace, compare

_OPEN_ANALYSES = 4
OPENING = RLock()


def open_review(folder: Path, analysis_id: str) -> Review:
    with OPENING:  # A page waits for the warm-up, and so does not do its work a second time.
        return _review(folder, analysis_id)


@lru_cache(maxsize=1)
def comparison(after: Results, before: Results) -> Comparison:
    return compare(before, after)


def close_reviews() -> None:
    _review.cache_clear()
    comparison.cache_clear()


@lru_cache(maxsize=_OPEN_ANALYSES)
def _review(folder: Path, analysis_id: str) -> Review:
    return Workspace(folder).open(analysis_id)
