// Wires the packed page's loader. The packer joins this folder's files into one function, this one
// last, and gives them `BUILD`.

const api = window.quickSeven;
const { boot } = api;

function download(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  // Some browsers read the address only after asking the player where to save.
  setTimeout(URL.revokeObjectURL, 600_000, link.href);
}

async function main(loaderScript) {
  boot.onChunk = receiveChunk;
  loadTypeface();
  boot.readLanguageFile = (name) => readText(`languages/${name}`);
  const shell = () => readJson("shell.json").then(ownShell);
  const copyPage = async () => cleanCopy(await shell());
  const { hosted } = boot;
  // A guest leaves no copy of itself with those who only came to see somebody else's page.
  const canKeep = hosted && !api.isGuest && "serviceWorker" in navigator;
  api.saveCopy = async () => download(await copyPage(), "quick-seven.html");
  api.saveOwnCopy = async (defaults, name) => download(await cleanCopy(withDefaults(await shell(), defaults)), name);
  announce({
    siteUrl: document.querySelector('meta[property="og:url"][data-hosted]')?.content ?? "",
    canSave: true,
    offline: location.protocol === "file:" ? "ready" : canKeep ? "pending" : "no",
  });
  if (canKeep) offerInstall();
  // It fails where site data is blocked, and then nothing is kept.
  if (ownDefaultsTag()) letGoOfReplacedSite().catch(() => {});
  if (wasSavedLive()) restoreMarkup(await shell(), loaderScript);
  loaderScript.before(element("style", {}, await readText("late.css")));
  await launch();
  if (boot.beforePython()) return;
  if (hosted) tellWorkerOfStart();
  if (canKeep) keepOffline(copyPage);
}

if (!boot.hasFailed()) main(document.currentScript).catch((error) => boot.fail("crashed", error.message));
