// The hosted page's side of the service worker: ready offline, installable, and offered each new release.

const WARM_UP_BEGINS_MILLISECONDS = 100;
const PATIENCE_MILLISECONDS = 2000;

// What the worker last knew of the site: it is "there", or "gone", or "replaced" by what a reload would bring.
let fate = "there";

function announce(changes) {
  if (Object.entries(changes).every(([name, value]) => api[name] === value)) return;
  Object.assign(api, changes);
  document.dispatchEvent(new Event("quickseven:status"));
}

function offerInstall() {
  addEventListener("beforeinstallprompt", (prompt) => {
    prompt.preventDefault();
    api.install = () => {
      // A prompt can be shown only once.
      if (api.canInstall) prompt.prompt();
      announce({ canInstall: false });
    };
    announce({ canInstall: true });
  });
  addEventListener("appinstalled", () => announce({ canInstall: false }));
}

async function keepOffline(copyPage) {
  await untilIdle();
  try {
    await cacheThisPage(copyPage);
    const registration = await navigator.serviceWorker.register(BUILD.worker);
    followReleases(registration);
  } catch {
    // Site data is blocked or full, the connection is not secure, or the page was hosted alone.
    announce({ offline: "no" });
  }
}

// Until it hears this, the worker doubts its release, and answers a reload from the site.
function tellWorkerOfStart() {
  try {
    navigator.serviceWorker.controller.postMessage({ started: BUILD.release, isGuest: api.isGuest });
  } catch {
    // There is no worker to tell.
  }
}

// Storing the page would compete with the table's warming up, and with a first game's first cards.
async function untilIdle() {
  await new Promise((later) => setTimeout(later, WARM_UP_BEGINS_MILLISECONDS));
  if (!window.requestIdleCallback) return;
  await new Promise((idle) => requestIdleCallback(idle, { timeout: PATIENCE_MILLISECONDS }));
}

function thisRelease() {
  const scope = new URL(".", location).href;
  const cachePrefix = `quick-seven ${scope} `;
  return { scope, cachePrefix, cacheName: cachePrefix + BUILD.release };
}

// An own copy at a folder's address has replaced any full site that was there, whose worker would hide it again.
async function letGoOfReplacedSite() {
  const { scope, cachePrefix } = thisRelease();
  if (![scope, scope + "index.html"].includes(location.origin + location.pathname)) return;
  const kept = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  // Without a release of this game, any worker here is somebody else's.
  if (!kept.length) return;
  const registration = await navigator.serviceWorker.getRegistration(scope);
  const isTheSites = registration?.scope === scope && registration.active?.scriptURL === scope + BUILD.worker;
  if (isTheSites) await registration.unregister();
  await Promise.all(kept.map((name) => caches.delete(name)));
}

// A file of the payload that the worker has unpacked for this release. Fails if the site has no worker.
// It is fetched, and not taken from the cache, since only then does Chromium keep WebAssembly compiled.
async function keptByWorker(name) {
  const { scope } = thisRelease();
  const hasWorker = boot.hosted && navigator.serviceWorker.controller?.scriptURL === scope + BUILD.worker;
  if (!hasWorker) throw new Error(`${name} is not kept.`);
  return fetch(`${scope}${name}?${BUILD.release}`);
}

// The worker finds the page waiting in its cache, and need not download it a second time.
async function cacheThisPage(copyPage) {
  const { scope, cacheName } = thisRelease();
  const cache = await caches.open(cacheName);
  if (!(await cache.match(scope))) await cache.put(scope, new Response(await copyPage()));
}

function followReleases(registration) {
  const review = () => reviewWorkers(registration);
  const watchInstall = () => registration.installing?.addEventListener("statechange", review);
  // A check fails when the site is out of reach too, and the release in hand then simply stays.
  const askFate = async () => {
    const worker = registration.waiting ?? registration.active;
    const answer = worker ? await ask(worker, "fate?") : "unknown";
    if (answer !== "unknown" && fate !== "replaced") fate = answer;
    review();
  };
  const check = async () => {
    if (navigator.onLine && !document.hidden) await registration.update().then(noteReturn, () => void askFate());
    review();
  };
  const noteReturn = () => {
    if (fate === "gone") fate = "there";
  };
  registration.addEventListener("updatefound", watchInstall);
  navigator.serviceWorker.addEventListener("controllerchange", review);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  watchInstall();
  if (registration.active) check();
  // Last, because a blocker may have given no registration, and Reload must then stay a plain reload.
  api.applyUpdate = () => reloadIntoNewest(registration);
}

async function reviewWorkers(registration) {
  if (fate === "replaced") return announce({ offline: "no", updateReady: true });
  const { installing, waiting, active } = registration;
  announce({ offline: fate === "gone" ? "gone" : active ? "ready" : installing || waiting ? "pending" : "no" });
  const newest = waiting ?? active;
  if (installing || !newest) return;
  const isThisRelease = (await ask(newest, "release?")) === BUILD.release;
  // After a forced reload the page is ahead of its worker, and there is nothing to ask the player.
  if (isThisRelease) waiting?.postMessage("activate");
  announce({ updateReady: fate === "replaced" || !isThisRelease });
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// Other tabs hold all of their release in memory, so they play on undisturbed.
function reloadIntoNewest({ waiting }) {
  if (!waiting || fate === "replaced") return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage("activate");
}
