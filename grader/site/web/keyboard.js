// How Python, in a worker, waits for a line that is typed on the page.
//
// The usual way is shared memory, which needs special headers. These two need none:
// - Where WebAssembly can be suspended (JSPI), Pyodide's `run_sync` waits for a message.
// - Elsewhere the worker makes a synchronous request, which offline.js passes to the page.
export const CAN_SUSPEND = "Suspending" in WebAssembly;

// In the worker. Returns the line, or null if the game was interrupted.
export function waitThroughServiceWorker(id) {
  for (;;) {
    const request = new XMLHttpRequest();
    request.open("GET", `../typed-line?${id}`, false);
    request.send();
    if (request.getResponseHeader("Typed-Line") !== id) throw new Error("no service worker answered");
    const reply = JSON.parse(request.responseText);
    if (!reply.again) return reply.line;
  }
}

// On the page. Gives the line, once it is typed, to the worker that asked under this id.
// Returns a function to call when that worker has gone on.
export function deliver(worker, id, typed) {
  if (CAN_SUSPEND) typed.then((line) => worker.postMessage({ do: "answer", line }));
  const asked = ({ data, ports }) => data.id === id && typed.then((line) => ports[0].postMessage({ line }));
  navigator.serviceWorker?.addEventListener("message", asked);
  return () => navigator.serviceWorker?.removeEventListener("message", asked);
}
