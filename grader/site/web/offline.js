// The service worker. It keeps one release, which build.py names above as RELEASE.
const HOME = registration.scope, CACHE = `${HOME} ${RELEASE.name}`;
const PATIENCE = 3000; // milliseconds, for a network that neither answers nor fails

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

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  const { request } = event, name = request.url.split(/[?#]/)[0].replace(HOME, "");
  if (name === "" || name === "index.html") event.respondWith(page(request));
  else if (RELEASE.files.includes(name)) {
    event.respondWith(caches.match(name).then((kept) => kept ?? fetch(request)));
  }
});
