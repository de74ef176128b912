"""Only whoever can read the workspace's token gets in. Any account on this computer can reach the port."""

import hashlib
import secrets
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_COOKIE_SECONDS = 365 * 24 * 3600
_OPEN_TO_ALL = ("/_stcore/health",)
_REFUSAL = """<!doctype html><meta charset="utf-8"><title>termqa</title>
<body style="font:16px system-ui;max-width:34rem;margin:15vh auto"><h1>This dashboard needs its token</h1>
<p>Open the address that termqa printed in its terminal. After that, this address and your bookmarks work too.</p>"""


class RequireToken:
    """The token comes once in the address, and is kept in a cookie."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token
        # Cookies know no ports, so the dashboard of each workspace needs a name of its own.
        self._cookie = "termqa-" + hashlib.sha256(token.encode()).hexdigest()[:8]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = scope["type"] == "lifespan" or scope["path"] in _OPEN_TO_ALL
        await (self._app if is_open else self._answer(HTTPConnection(scope)))(scope, receive, send)

    def _answer(self, request: HTTPConnection) -> ASGIApp:
        is_page = request.scope["type"] == "http"
        # A page from another port of this computer would be sent our cookie too.
        origin = request.headers.get("origin")
        is_own = origin is None or urlsplit(origin).netloc == request.headers.get("host")
        if is_page and self._is_token(request.query_params.get("token")):
            query = request.url.remove_query_params("token").query
            response = RedirectResponse("/" + request.url.path.lstrip("/\\") + (query and f"?{query}"))
            response.set_cookie(self._cookie, self._token, _COOKIE_SECONDS, httponly=True, samesite="lax")
            return response
        if is_own and self._is_token(request.cookies.get(self._cookie)):
            return self._app
        return HTMLResponse(_REFUSAL, 403) if is_page else WebSocketClose()

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self._token.encode())
