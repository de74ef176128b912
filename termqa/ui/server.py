"""Streamlit's command line, without its look-ups of this machine's addresses."""

from threading import Thread

from streamlit import net_util


def stop_address_lookups() -> None:
    """When a foreign page knocks, Streamlit asks a web service for our public address. No setting stops that."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


if __name__ == "__main__":
    from streamlit.web.cli import main

    from termqa import collect_garbage_less_often
    from termqa.ui.warm_up import warm_up_server

    collect_garbage_less_often()
    stop_address_lookups()
    Thread(target=warm_up_server, daemon=True).start()
    main(prog_name="streamlit")
