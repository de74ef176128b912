"""Download buttons whose files are built only on a click."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import streamlit as st

from termqa.ui.shell import workspace

Writer = Callable[[Path], object]


def download(label: str, file_name: str, write: Writer, disabled: bool = False) -> None:
    folder = workspace().folder
    st.download_button(
        label,
        lambda: built(folder, file_name, write),
        file_name,
        key=f"download:{label}",
        on_click="ignore",
        icon=":material/download:",
        disabled=disabled,
    )


def built(private_folder: Path, file_name: str, write: Writer) -> bytes:
    """What `write` makes of a path. For a zip, it gets a folder to fill."""
    with tempfile.TemporaryDirectory(prefix=".", dir=private_folder) as scratch:
        path = Path(scratch, file_name)
        if path.suffix == ".zip":
            content = path.with_suffix("")
            write(content)
            with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:  # It only travels to this machine.
                for file in sorted(content.iterdir()):
                    archive.write(file, file.name)
        else:
            write(path)
        return path.read_bytes()
