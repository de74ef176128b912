"""Working folders that are named after their process, so that those of a killed one can be told and removed."""

import os
import platform
import re
import shutil
import time
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_HOST = f"{zlib.crc32(platform.node().encode()):08x}"
_NAME = re.compile(rf"\.termqa-{_HOST}-(\d+)-")
_ABANDONED_AFTER_SECONDS = 3600


@contextmanager
def working_folder(parent: Path, private: bool = True) -> Iterator[Path]:
    """If it is not `private`, what is made in it gets the permissions that it would get in `parent`."""
    folder = parent / f".termqa-{_HOST}-{os.getpid()}-{uuid.uuid4().hex[:8]}"
    folder.mkdir(mode=0o700 if private else 0o777)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def sweep(parent: Path, pattern: str = ".termqa-*") -> None:
    """Remove the working folders whose process is gone. Where that cannot be known, their age decides."""
    for folder in parent.glob(pattern):
        with suppress(OSError):
            owner = _NAME.match(folder.name)
            is_old = time.time() - folder.stat().st_mtime > _ABANDONED_AFTER_SECONDS
            if not _is_running(int(owner[1])) if owner else is_old:
                shutil.rmtree(folder)


def _is_running(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error as error:
        return not isinstance(error, psutil.NoSuchProcess)
