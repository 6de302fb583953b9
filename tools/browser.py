"""Opens the site in Chromium, for its tests and its benchmark."""

import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), ""
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
READY = "#status:text-matches('^Ready')"
# The site's own worker, asked as the page asks it. One that fails or falls silent is replaced.
ASK = """async (request) => {
  const { lab, python, limits } = JSON.parse(document.getElementById("settings").textContent);
  const send = (message, patience) => new Promise((done) => {
    let timer;
    (window.second.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.alive) timer = setTimeout(done, patience, { failed: "stuck in one step" });
      else done(data);
    })({ data: { alive: true } });
    window.second.postMessage(message);
  });
  if (!window.second) {
    window.second = new Worker(`${lab}/worker.js`, { type: "module" });
    await send({ folder: new URL(`${python}/`, location).href, limits }, 120000);
  }
  const { reply, failed } = await send(request, 8000);
  if (failed) window.second = window.second.terminate();
  return reply ?? { error: failed };
}"""


class _Plain(SimpleHTTPRequestHandler):
    """The least that a server may do: it does not even know what a .wasm file is."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Serve a folder to this computer alone, and yield its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Plain, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """Yield a browser that has no window."""
    with sync_playwright() as playwright:
        options = [*QUIET, "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)


def marks_in(page: Page, works: Iterable[dict[str, str]]) -> Iterator[Any]:
    """Yield the marks that the site gives to each set of files, or why it gives none."""
    for files in works:
        reply = page.evaluate(ASK, {"do": "check", "files": files})
        yield reply.get("marks") or reply["error"]
