"""What lets the owner of a workspace into its dashboard."""

import secrets
from contextlib import suppress
from html import escape
from pathlib import Path

from termqa.support.errors import WriteError
from termqa.support.whole_file import whole_file

_TOKEN_BYTES = 24


class Keys:
    def __init__(self, folder: Path) -> None:
        self._token, self._opener = folder / "dashboard.token", folder / "dashboard.html"

    def token(self) -> str:
        """It is kept, so that bookmarks outlive the server. Where it cannot be, each start has a new one."""
        with suppress(OSError, ValueError):
            if len(token := self._token.read_text(encoding="ascii").strip()) >= _TOKEN_BYTES:
                return token
        token = secrets.token_hex(_TOKEN_BYTES)
        with suppress(WriteError), whole_file(self._token, private=True) as draft:
            draft.write_text(token, encoding="ascii")
        return token

    def opener(self, address: str) -> str:
        """A private page that leads to an address. As an argument of the browser, other accounts could read that."""
        with suppress(WriteError):
            with whole_file(self._opener, private=True) as draft:
                draft.write_text(f'<meta http-equiv="refresh" content="0;url={escape(address)}">', encoding="utf-8")
            return self._opener.as_uri()
        return address.partition("?")[0]
