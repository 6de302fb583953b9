// Starts the service worker, offline.js.
const PATIENCE = 3000; // milliseconds, for a network that neither answers nor fails

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const next = (target, event) => new Promise((done) => target.addEventListener(event, done, { once: true }));

// Returns whether a service worker now serves this page. Plain http and blocked storage allow none.
export async function install() {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("offline.js");
    await Promise.race([registration.update().catch(() => {}), pause(PATIENCE)]);
    const newest = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(newest.state)) await next(newest, "statechange");
    if (!serviceWorker.controller) {
      registration.active.postMessage("claim");
      await Promise.race([next(serviceWorker, "controllerchange"), pause(PATIENCE)]);
    }
    serviceWorker.startMessages();
    return true;
  } catch {
    return false;
  }
}
