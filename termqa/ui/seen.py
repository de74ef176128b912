"""A step carries a digest of what was on the screen, and is not taken if that has changed since."""

import json
from dataclasses import astuple, is_dataclass
from hashlib import blake2b
from typing import Any

import pandas as pd

from termqa import StaleError


def digest(*shown: object) -> str:
    values = [each.to_numpy().tolist() if isinstance(each, pd.DataFrame) else each for each in shown]
    return blake2b(json.dumps(values, default=_plain).encode(), digest_size=6).hexdigest()


def require_unchanged(seen: str, now: str | None) -> None:
    if seen != now:
        raise StaleError(
            "That was not saved, because it has changed since you saw it, perhaps in another tab or browser. "
            "The page now shows how it stands."
        )


def _plain(value: Any) -> object:
    return astuple(value) if is_dataclass(value) and not isinstance(value, type) else str(value)
