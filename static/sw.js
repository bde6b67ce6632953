// Keeps one whole release for use offline. The build puts this file at the site's root, after:
//   const RELEASE = { name: "app-…", files: { "<folder>/<path>": "<integrity>", … } };
// Each folder is named after its content and has its own cache, which releases share.

const SCOPE = self.registration.scope;
// The scope keeps two copies of the app on one origin apart. No address holds a space.
const CACHE_PREFIX = `sawbones ${SCOPE} `;

// These have the same address in every release, so each release keeps its own copy.
const ENTRY_POINTS = ["index.html", "manifest.webmanifest", "LICENSE.txt", "THIRD-PARTY-NOTICES.txt"];
const PATHS = [...Object.keys(RELEASE.files), ...ENTRY_POINTS];

function cacheNameFor(path) {
  return CACHE_PREFIX + (ENTRY_POINTS.includes(path) ? RELEASE.name : path.split("/")[0]);
}

function cached(path) {
  return caches.match(SCOPE + path, { cacheName: cacheNameFor(path), ignoreVary: true });
}

async function downloadFile(path) {
  const integrity = RELEASE.files[path];
  // The page has usually just fetched it. If the browser's copy is bad, go past it.
  return fetch(SCOPE + path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(SCOPE + path, { integrity, cache: "reload" }),
  );
}

// Some hosts add to a page or redirect it, so it is checked by the release that it names.
async function downloadEntryPoint(path) {
  const response = await fetch(`${SCOPE}${path}?${RELEASE.name}`, { cache: "reload" });
  const text = await response.text();
  const isWholePage = text.includes(RELEASE.name) && text.includes("</html>");
  if (!response.ok || (path === "index.html" && !isWholePage)) {
    throw new Error(`The host has no ${path} for ${RELEASE.name}`);
  }
  return new Response(text, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

// A static route honours Vary, and would miss a file that the page asks for with other headers.
function withoutVary(response) {
  if (!response.headers.has("Vary")) return response;
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(response.body, { headers });
}

async function keep(path) {
  const held = await cached(path);
  if (held && !held.headers.has("Vary")) return;
  const download = ENTRY_POINTS.includes(path) ? downloadEntryPoint : downloadFile;
  const response = held ?? (await download(path));
  const cache = await caches.open(cacheNameFor(path));
  await cache.put(SCOPE + path, withoutVary(response));
}

// Keeps whatever arrives even if some file fails, so that the next try has less to fetch.
async function keepRelease() {
  const results = await Promise.allSettled(PATHS.map(keep));
  return results.every((result) => result.status === "fulfilled");
}

async function install() {
  if (!(await keepRelease())) throw new Error(`Could not download all of ${RELEASE.name}`);
}

// Another release's files stay for as long as any tab or coming worker might want them.
async function dropOtherReleases() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const names = await caches.keys();
  const tabs = windows.filter((client) => client.url.startsWith(SCOPE));
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;

  const ours = new Set(PATHS.map(cacheNameFor));
  const stale = names.filter((name) => name.startsWith(CACHE_PREFIX) && !ours.has(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function answer({ data, ports: [port] }) {
  if (data.type === "activate") {
    await self.skipWaiting();
  } else if (data.type === "release") {
    port.postMessage({ release: RELEASE.name });
  } else if (data.type === "status") {
    if (data.release === RELEASE.name) await dropOtherReleases();
    // Browsers may evict a cache, so look, and mend it if we can.
    port.postMessage({ complete: await keepRelease() });
  }
}

async function respond(request) {
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html";
  const response = await cached(path).catch(() => undefined);
  return response ?? fetch(request);
}

// Where it can, the browser then reads the caches itself, without waking this worker for each file.
// As in `respond`, whatever a cache lacks comes from the network.
async function routeToCaches(event) {
  const folders = new Set(Object.keys(RELEASE.files).map((path) => `${path.split("/")[0]}/`));
  const routes = [...folders].map((folder) => ({
    condition: { urlPattern: `${folder}*` },
    source: { cacheName: cacheNameFor(folder) },
  }));
  await event.addRoutes?.(routes);
}

self.addEventListener("install", (event) => {
  event.waitUntil(routeToCaches(event).catch(console.warn)); // Without it, `respond` does the same.
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SCOPE)) {
    event.respondWith(respond(request));
  }
});
