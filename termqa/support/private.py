"""Translation memories are confidential, so what termqa stores is for its owner only."""

import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    keep_private(folder)
    return folder


def make_private_file(path: Path) -> Path:
    """Create it if need be, before a library does so with wider permissions. Whoever opens it reports a failure."""
    with suppress(OSError):
        path.touch(0o600, exist_ok=False)
    keep_private(path)
    return path


def keep_private(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):  # It may be gone, read-only, or on a disk that has no permissions.
            if (mode := path.stat().st_mode) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
