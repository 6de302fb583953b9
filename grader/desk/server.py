"""Serves the desk on loopback, to whoever has its link."""

import gc
import logging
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
from grader.desk.auth import LOOPBACK, REFUSAL, Auth
from grader.desk.marks import Marks
from grader.desk.preferences import Preferences
from grader.errors import InputError
from grader.reports.terminal import say


class RequestQueue:
    """Hands each admitted request to the main thread.

    So requests take turns, as the files and the sandbox need, and they may set signal handlers.
    """

    def __init__(self, auth: Auth) -> None:
        self._auth = auth
        self._waiting: SimpleQueue[tuple[dict[str, Any], Future[Response]]] = SimpleQueue()

    def __call__(self, environ: Any, start_response: Any) -> Any:
        if not self._auth.admits(Request(environ, shallow=True)):
            return Response(REFUSAL, 403, mimetype="text/plain")(environ, start_response)
        reply: Future[Response] = Future()
        self._waiting.put((environ, reply))
        return reply.result()(environ, start_response)

    def answer_with(self, app: Any) -> NoReturn:
        """Answer requests until interrupted."""
        while True:
            with suppress(Empty):
                environ, reply = self._waiting.get(timeout=0.5)  # or Windows would miss Ctrl-C
                reply.set_result(Response.from_app(app, environ, buffered=True))


def serve(batch: Batch, marker: str, port: int, open_browser: bool, hide_names: bool) -> None:
    """Grade the class, open the desk, and return when Ctrl-C closes it."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise InputError(f"Cannot use port {port}: {error.strerror}. Try another.") from error
    with listener:
        port = listener.getsockname()[1]
        auth, marks = Auth(port), Marks(batch, marker)
        preferences = Preferences(batch.out, marker)
        if hide_names:
            preferences.hide_names(True)
        desk, requests = Desk(marks, preferences, auth.token), RequestQueue(auth)
        views.warm_up()
        gc.freeze()  # or each full collection would walk the whole class, in the middle of a click
        gc.set_threshold(100_000)  # reading a long overrides file makes many objects, and no cycles
        logging.getLogger("werkzeug").setLevel(logging.ERROR)  # it would print every address
        server = make_server(LOOPBACK, port, requests, threaded=True, fd=listener.fileno())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with suppress(KeyboardInterrupt):
            say(f"Decisions are saved in {marks.files.own}. Ctrl-C closes the desk.")
            print(f"Open {auth.link}", flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[auth.link], daemon=True).start()
            requests.answer_with(desk.app)
        server.shutdown()
    say("\nThe desk is closed. Only Finish, or grade, writes the decisions into the report.")
