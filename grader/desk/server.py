"""Serves the desk on loopback, to whoever has its link."""

import gc
import logging
import secrets
import socket
import threading
import webbrowser
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from grader.batch import Batch
from grader.desk import views
from grader.desk.app import Desk
from grader.desk.marks import Marks
from grader.errors import InputError
from grader.reports.terminal import say

LOOPBACK = "127.0.0.1"
REFUSAL = "This desk opens only from its own link, which is in the terminal that started it."


class Door:
    """Refuses strangers, and hands every other request to the main thread.

    So requests take turns, as the files and the one host need, and they may set signal handlers.
    """

    def __init__(self, port: int, token: str) -> None:
        self.hosts, self.token = {f"{name}:{port}" for name in (LOOPBACK, "localhost")}, token
        self._waiting = SimpleQueue[tuple[dict[str, Any], Future[Response]]]()

    def __call__(self, environ: Any, start_response: Any) -> Any:
        if not self._admits(Request(environ, shallow=True)):
            return Response(REFUSAL, 403, mimetype="text/plain")(environ, start_response)
        self._waiting.put((environ, reply := Future[Response]()))
        return reply.result()(environ, start_response)

    def answer_with(self, app: Any) -> NoReturn:
        """Answer requests until interrupted."""
        while True:
            with suppress(Empty):
                environ, reply = self._waiting.get(timeout=0.5)  # or Windows would miss Ctrl-C
                reply.set_result(Response.from_app(app, environ, buffered=True))

    def _admits(self, request: Request) -> bool:
        host, given = request.headers.get("Host"), request.path.split("/")[1]
        return (
            host in self.hosts
            and request.headers.get("Origin") in (None, f"http://{host}")
            and secrets.compare_digest(given.encode(), self.token.encode())
        )


def serve(batch: Batch, marker: str, port: int, open_browser: bool, hide_names: bool) -> None:
    """Grade the class, open the desk, and return when Ctrl-C closes it."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise InputError(f"Cannot use port {port}: {error.strerror}. Try another.") from error
    with listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        desk, door = Desk(Marks(batch, marker), token), Door(port, token)
        desk.hidden = hide_names
        views.warm_up()
        gc.freeze()  # or each full collection would walk the whole class, in the middle of a click
        gc.set_threshold(100_000)  # reading a long overrides file makes many objects, and no cycles
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # it would print every address
        server = make_server(LOOPBACK, port, door, threaded=True, fd=listener.fileno())
        link = f"http://{LOOPBACK}:{port}{desk.root}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with suppress(KeyboardInterrupt):
            say(f"Decisions are saved in {desk.marks.files.own}. Ctrl-C closes the desk.")
            print(f"Open {link}", flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            door.answer_with(desk.app)
        server.shutdown()
    say("\nThe desk is closed. Only Finish, or grade, writes the decisions into the report.")
