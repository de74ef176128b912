"""What the server does beside running pages: it asks for the token, says where it is, and warms up."""

import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Thread
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from streamlit import net_util

import termqa
from termqa.ui.access import RequireToken


def server_options() -> dict[str, Any]:
    """For `st.App`."""
    termqa.collect_garbage_less_often()
    # When a foreign page knocks, Streamlit asks a web service for our public address. No setting stops that.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    keys = termqa.Workspace().keys
    token = keys.token()

    @asynccontextmanager
    async def lifespan(app: object) -> AsyncIterator[None]:
        address = f"http://127.0.0.1:{st.get_option('server.port')}/?token={token}"
        print(f"\nThe dashboard is at\n\n    {address}\n\nCtrl+C stops it.\n", flush=True)
        if not st.get_option("server.headless"):
            Thread(target=webbrowser.open, args=(keys.opener(address),), daemon=True).start()
        Thread(target=_warm_up, daemon=True).start()
        yield

    return {"middleware": [Middleware(RequireToken, token=token)], "lifespan": lifespan}


def _warm_up() -> None:
    from termqa.ui.warm_up import warm_up_server

    warm_up_server()
