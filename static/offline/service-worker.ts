// Keeps the whole site, one cache for each release. A release is used only once all of it is here.

declare const self: ServiceWorkerGlobalScope;
/** From static/assemble.js: a digest of the site, the folder of its assets, and every file. */
declare const RELEASE: { digest: string; assets: string; files: string[] };

const SITE = self.registration.scope;
/** A cache is named after its assets' address, which sets it apart from those of other sites on this host. */
const CACHE = `${SITE}${RELEASE.assets}/ ${RELEASE.digest}`;

async function install(): Promise<void> {
  // Trunk.toml sends this, so that a developer always sees the last build.
  if ((await fetch("index.html", { cache: "no-cache" })).headers.has("podlab-never-offline")) {
    self.registration.unregister();
    return self.skipWaiting();
  }
  const request = (file: string) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  const wasHere = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map(request));
    // A page's address has no version, and the server may have moved on meanwhile.
    for (const page of RELEASE.files.filter((file) => file.endsWith(".html"))) {
      const text = await (await cache.match(page, { ignoreVary: true }))?.text();
      if (!text?.includes(RELEASE.assets)) throw new Error(`${page} is of another release`);
    }
  } catch (error) {
    if (!wasHere) await caches.delete(CACHE);
    throw error;
  }
}

/** Keeps the releases that open pages hold a lock on, and the last one, whose pages may still be starting. */
async function clearOldReleases(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const names = (await caches.keys()).filter((name) => name.startsWith(`${SITE}assets/`));
  const old = names.slice(0, Math.max(0, names.indexOf(CACHE) - 1));
  const unused = old.filter((name) => !held.some((lock) => name.startsWith(`${lock.name} `)));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  // An asset's address names its release, so a page that is still open finds its own.
  const cacheName = address.startsWith(`${SITE}assets/`) ? undefined : CACHE;
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  // Some hosts redirect `index.html`, and a browser refuses to show a page that is marked as redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim().then(clearOldReleases)));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
