// The service worker. It keeps one release, which build.py names above as RELEASE.
// It also carries typed lines to a Python that can wait in no other way: see keyboard.js.
const HOME = registration.scope, CACHE = `${HOME} ${RELEASE.name}`;
const PATIENCE = 3000; // milliseconds, for a network that neither answers nor fails
const ASK_AGAIN = 5000; // milliseconds

async function keep() {
  const cache = await caches.open(CACHE);
  await Promise.all(RELEASE.files.map(async (name) => {
    const kept = await caches.match(name); // a name never changes its contents
    return kept ? cache.put(name, kept) : cache.add(name);
  }));
  await cache.add(new Request(HOME, { cache: "no-cache" }));
  await skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${HOME} `) && name !== CACHE);
  await Promise.all([...others.map((name) => caches.delete(name)), clients.claim()]);
}

// The page is asked for afresh, so that a new release shows at once.
async function page(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(HOME, { cache: "no-cache" }).then((r) => (r.ok && !r.redirected ? r : kept), () => kept);
  return Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE, kept))]);
}

// Asks the open pages for a line. No state is kept here, because a browser ends a service worker
// when it likes, and for the same reason a long wait is made of many short ones.
async function typedLine(id) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const reply = await new Promise((done) => {
    setTimeout(done, ASK_AGAIN, { again: true });
    for (const each of pages) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => done(data);
      each.postMessage({ id }, [port2]);
    }
  });
  return new Response(JSON.stringify(reply), { headers: { "Typed-Line": id, "Cache-Control": "no-store" } });
}

addEventListener("message", (event) => event.waitUntil(clients.claim())); // after a forced reload
addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  const { request } = event, name = request.url.split(/[?#]/)[0].replace(HOME, "");
  if (name === "" || name === "index.html") event.respondWith(page(request));
  else if (name === "typed-line") event.respondWith(typedLine(new URL(request.url).search.slice(1)));
  else if (RELEASE.files.includes(name)) {
    event.respondWith(caches.match(name).then((kept) => kept ?? fetch(request)));
  }
});
