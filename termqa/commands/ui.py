"""`termqa ui`: opens the dashboard."""

import argparse
import os
import sys

from termqa import InputError

_PORTS = range(1, 2**16)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free one from 8501")
    parser.add_argument("--no-browser", action="store_true", help="print the address and open no browser")


def run(args: argparse.Namespace) -> int:
    import subprocess

    from termqa.ui.location import dashboard_folder

    if args.port is not None and args.port not in _PORTS:
        raise InputError(f"The port must be from {_PORTS[0]} to {_PORTS[-1]}, not {args.port}.")
    # Streamlit reads the rest from .streamlit/config.toml beside app.py. That file cannot
    # overrule the STREAMLIT_* variables that someone has set for other apps.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("STREAMLIT_")}
    if args.workspace:
        environment["TERMQA_WORKSPACE"] = args.workspace
    command = [sys.executable, "-P", "-m", "streamlit", "run", str(dashboard_folder() / "app.py")]
    command.append(f"--server.headless={str(args.no_browser).lower()}")
    if args.port:
        command.append(f"--server.port={args.port}")
    if os.name == "posix":
        os.execve(sys.executable, command, environment)  # So that a signal to this process stops the server.
    return subprocess.call(command, env=environment)
