// Keeps one release of the site for use offline. The packer puts `BUILD` before this file.
// Sites may share an origin, so it answers only for its own files and deletes only its own caches.

const SCOPE = self.registration.scope;
const CACHE_PREFIX = `quick-seven ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.release;
// In the cache from when the page is handed out until it says that it has started.
const UNSTARTED = "unstarted";
const WASM = "pyodide.asm.wasm";
const PATIENCE_MILLISECONDS = 5000;

async function isThisRelease(response) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === BUILD.pageHash;
}

async function cachePage(cache) {
  if (await isThisRelease(await cache.match(SCOPE))) return;
  // Past the HTTP cache, which may hold the previous release for minutes yet.
  const page = await asBuilt(await (await fetch(SCOPE, { cache: "reload" })).text());
  if (!(await isThisRelease(page))) throw new Error("The page on the site is not of this release.");
  await cache.put(SCOPE, page);
}

// A host may add scripts of its own to the page. The payload holds all that it takes to do without them.
async function asBuilt(page) {
  const { before, after } = await new Response(unpack(page, "shell.json")).json();
  const chunks = chunksOf(page).map(({ file, last, text }) => chunkElement(file, last, text));
  return new Response(new Blob([before, ...chunks, after]), { headers: { "Content-Type": "text/html" } });
}

function chunksOf(page) {
  const found = page.matchAll(/ data-file="(?<file>[^"]+)"(?<last> data-last)?>(?<text>[^<]*)/g);
  return Array.from(found, ({ groups }) => groups);
}

function unpack(page, name) {
  const chunks = chunksOf(page).filter(({ file }) => file === name);
  return new Blob(chunks.map(({ text }) => fromBase64(text))).stream().pipeThrough(new DecompressionStream("gzip"));
}

// Spares each later visit most of its unpacking.
async function unpackWasm(cache) {
  const wasm = unpack(await (await cache.match(SCOPE)).text(), WASM);
  await cache.put(`${WASM}?${BUILD.release}`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

// No worker may answer for the site's address without its last slash. The browser's own cache can, once it
// holds the host's redirect.
async function learnRedirect() {
  if (new URL(SCOPE).pathname !== "/") await fetch(SCOPE.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

// A failure here discards this worker: the old one carries on, and the next visit tries again.
async function install() {
  const cache = await caches.open(CACHE);
  await cachePage(cache);
  await cache.addAll(BUILD.files.map((name) => new Request(name, { cache: "no-cache" })));
  // Where there is no room for it, the page unpacks its own.
  await unpackWasm(cache).catch(() => {});
  await learnRedirect();
}

async function deleteCaches(spared) {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== spared);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function activate() {
  await deleteCaches(CACHE);
  await self.clients.claim();
}

// Only the host's own word counts: a site that is out of reach or at fault may yet come back.
async function fateOfSite() {
  const script = await fetch(self.location.href, { cache: "no-store", redirect: "manual" });
  if (![404, 410].includes(script.status)) return "unknown";
  // Read to its end, it also takes this release's place in the HTTP cache.
  const page = await fetch(SCOPE, { cache: "no-cache", redirect: "manual" });
  await page.blob();
  if (page.status >= 500) return "unknown";
  return page.status >= 400 ? "gone" : "replaced";
}

// A browser keeps a worker whose script is gone, which would hide whatever has replaced the site for good.
// While nothing has, this release is the player's only way to their games.
async function letGoIfReplaced() {
  const fate = await fateOfSite().catch(() => "unknown");
  if (fate === "replaced") {
    await self.registration.unregister();
    await deleteCaches();
  }
  return fate;
}

// Where the cache keeps the answer to a request, or null if it is not for one of this site's files.
function cacheKey(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== "GET") return null;
  if (address === SCOPE || address === SCOPE + "index.html") return SCOPE;
  return BUILD.files.some((name) => address === SCOPE + name) ? address : null;
}

// The page as the site has it now, or nothing if that cannot be had soon.
async function fromSite(request) {
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS));
  const page = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), patience]);
  return page?.ok ? page : undefined;
}

async function answer(event, key) {
  const { request } = event;
  const kept = (name) => caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // Whoever serves the game from their own machine expects each edit to show at once.
  if (BUILD.networkFirst) return fetch(request).catch(() => kept(key));
  if (request.mode !== "navigate" || key !== SCOPE) return (await kept(key)) ?? fetch(request);
  const [page, failedLastTime] = await Promise.all([kept(key), kept(UNSTARTED)]);
  if (!page) return fetch(request);
  // A release that cannot start cannot look for the one that mends it either.
  if (failedLastTime) return (await fromSite(request)) ?? page;
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(UNSTARTED, new Response())));
  return page;
}

// A page names its own release, which may not be this one. Given nothing, it unpacks its own.
async function keptWasm(request) {
  return (await caches.match(request)) ?? new Response();
}

async function noteStart(isGuest) {
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).delete(UNSTARTED);
  await learnRedirect();
  // A page in a frame looks for no releases, so it would never ask.
  if (isGuest) await letGoIfReplaced();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const key = cacheKey(event.request);
  if (key) event.respondWith(answer(event, key));
  else if (event.request.url.startsWith(`${SCOPE}${WASM}?`)) event.respondWith(keptWasm(event.request));
});
self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data?.started === BUILD.release) event.waitUntil(noteStart(data.isGuest));
  if (data === "release?") ports[0].postMessage(BUILD.release);
  if (data === "fate?") event.waitUntil(letGoIfReplaced().then((fate) => ports[0].postMessage(fate)));
  if (data === "activate") self.skipWaiting();
});
