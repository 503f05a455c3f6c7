// The service worker: the page works offline after one visit.
//
// Each release keeps its own cache, and takes over only when the last tab of the one before has closed.
// The page itself comes from the network when there is one, and names its files by their hashes.
declare const self: ServiceWorkerGlobalScope;
declare const SITE_FILES: string[];
declare const RELEASE: string;

/** Another copy of the site may share the origin, so the scope is part of the name. */
const family = `mazemole ${self.registration.scope} `;
const cacheName = family + RELEASE;

self.addEventListener("install", (event) => {
  const requests = SITE_FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)));
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all([...old.map((name) => caches.delete(name)), self.clients.claim()]);
  };
  event.waitUntil(dropOld());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const cached = (key: RequestInfo) => caches.match(key, { cacheName });
  event.respondWith(
    request.mode === "navigate"
      ? fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(
          async () => (await cached("./")) ?? Response.error(),
        )
      : cached(request).then((response) => response ?? fetch(request)),
  );
});

export {};
