"""Download buttons whose files are built only on a click."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from zipfile import ZIP_DEFLATED, ZipFile

import streamlit as st

from termqa import working_folder
from termqa.ui.shell import failure_message, workspace

Writer = Callable[[Path], object]
_SECONDS_TO_BEGIN = 3


def download(label: str, file_name: str, write: Writer, disabled: bool = False) -> None:
    """Streamlit builds the file outside the page, and shows no error. So the page waits for the outcome too."""
    folder, key = workspace().folder, f"download:{label}"
    builds: Queue[Future[None]] = st.session_state.setdefault(f"{key}:builds", Queue())

    def build() -> bytes:
        outcome: Future[None] = Future()
        builds.put(outcome)
        try:
            content = built(folder, file_name, write)
        except Exception as error:
            outcome.set_exception(error)
            raise
        outcome.set_result(None)
        return content

    def report_failure() -> None:
        with suppress(Empty):
            if isinstance(error := builds.get(timeout=_SECONDS_TO_BEGIN).exception(), Exception):
                st.session_state["failure"] = f"{file_name} could not be exported. {failure_message(error)}"

    st.download_button(
        label, build, file_name, key=key, on_click=report_failure, icon=":material/download:", disabled=disabled
    )


def built(private_folder: Path, file_name: str, write: Writer) -> bytes:
    """What `write` makes of a path. For a zip, it gets a folder to fill."""
    with working_folder(private_folder) as scratch:
        path = scratch / file_name
        if path.suffix == ".zip":
            content = path.with_suffix("")
            write(content)
            with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:  # It only travels to this machine.
                for file in sorted(content.iterdir()):
                    archive.write(file, file.name)
        else:
            write(path)
        return path.read_bytes()
