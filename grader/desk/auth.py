"""Lets in only the requests that come from the desk's own link."""

import secrets

from werkzeug.wrappers import Request

LOOPBACK = "127.0.0.1"
REFUSAL = "This desk opens only from its own link, which is in the terminal that started it."


class Auth:
    """The link of one run of the desk. Its token is new each time."""

    def __init__(self, port: int) -> None:
        self.token = secrets.token_urlsafe(24)
        self.link = f"http://{LOOPBACK}:{port}/{self.token}/"
        self._hosts = {f"{LOOPBACK}:{port}", f"localhost:{port}"}

    def admits(self, request: Request) -> bool:
        """Tell whether a request has the token, and was not sent by another site's page."""
        host, given = request.headers.get("Host"), request.path.split("/")[1]
        return (
            host in self._hosts
            and request.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(given.encode(), self.token.encode())
        )
