"""Who gets into the dashboard."""

import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from termqa.ui.location import dashboard_folder

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


@pytest.mark.parametrize("how", ["termqa", "streamlit"])
def test_only_the_token_opens_it_whatever_the_users_own_config_says(driver, workspace, tmp_path, monkeypatch, how):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "config.toml").write_text("[server]\nenableCORS=false\nenableXsrfProtection=false\n")
    port = driver.free_port()
    arguments = {
        "termqa": ["ui", "--no-browser", f"--port={port}"],
        "streamlit": ["run", str(dashboard_folder() / "app.py"), f"--server.port={port}", "--server.headless=true"],
    }[how]
    if how == "termqa":
        monkeypatch.setenv("STREAMLIT_SERVER_ADDRESS", "127.0.0.2")

    def get(path, **headers):
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", path, headers=headers)
            return connection.getresponse()

    with driver.serving([sys.executable, "-m", how, *arguments], tmp_path) as printed:
        children = [child for child in psutil.Process().children() if child.status() != psutil.STATUS_ZOMBIE]
        listening = [each.laddr for child in children for each in child.net_connections() if each.status == "LISTEN"]
        assert {each.ip for each in listening if each.port == port} == {"127.0.0.1"}
        assert [get(path).status for path in ("/", "/findings", "/?token=wrong", "/media/a.csv")] == [403] * 4
        cookie = get(f"/?{urlsplit(printed).query}").headers["Set-Cookie"].partition(";")[0]
        assert get("/", Cookie=cookie).status == 200
        strangers = [{"Cookie": ""}, {"Origin": "http://127.0.0.1:1"}, {"Host": "other.invalid"}]
        statuses = [get("/_stcore/stream", **UPGRADE | {"Cookie": cookie} | each).status for each in [{}, *strangers]]
        assert statuses == [101, 403, 403, 403]


def test_a_bookmark_outlives_the_server(driver, new_page, review):
    owner, stranger, port = new_page(), new_page(), driver.free_port()
    with driver.dashboard(review.workspace.folder, owner, port=port):
        pass
    with driver.dashboard(review.workspace.folder, port=port) as address:
        for page, heading in ((owner, "Findings"), (stranger, "This dashboard needs its token")):
            page.goto(f"{address}/findings")
            expect(page.get_by_role("heading", name=heading)).to_be_visible()
