// Starts PyScript from the payload. The runtime believes that it lives at `BUILD.base`, an address
// that is never asked for: an import map answers for its modules, and `fetch` for its other files.

const WASM = "pyodide.asm.wasm";
const STARTER = `
  import { hooks, stdlib } from "${BUILD.base}core.js";
  // PyScript builds its worker hooks with Function(), which the page's policy forbids. There are no workers.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    // PyScript would begin by writing out the sources of its Python package, which is here already, compiled.
    interpreter.runPythonAsync = (code) =>
      code.trim() === stdlib.trim() ? undefined : interpreter.pyimport("run_main").run_main(code);
    return quickSeven.boot.writeFiles(interpreter.FS);
  });
`;

function element(tag, attributes, text = "") {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

// Run and gone, so that a saved page does not hold it.
function runScript(type, text) {
  const script = element("script", { type }, text);
  script.onerror = () => boot.fail("crashed");
  document.head.appendChild(script).remove();
}

function answerFetches(names) {
  const files = new Map(names.map((name) => [BUILD.base + name, readFile(name)]));
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    if (!String(address).startsWith(BUILD.base)) return realFetch(address, options);
    const bytes = files.get(String(address));
    files.delete(String(address));
    // The WebAssembly's answer is empty, and `boot.instantiate` never reads it.
    return new Response(await bytes);
  };
}

// Pyodide would ask for its WebAssembly only once all the JavaScript has run.
function compileAsItArrives() {
  const compile = (response) => WebAssembly.compileStreaming(response);
  const fromPage = () => new Response(streamFile(WASM), { headers: { "Content-Type": "application/wasm" } });
  const compiled = keptByWorker(WASM).then(compile).catch(() => compile(fromPage()));
  // A failure is reported when Pyodide asks.
  compiled.catch(() => {});
  boot.instantiate = async (_, imports) => {
    const module = await compiled;
    // Once Python runs, the browser's optimising compiler competes for the processor.
    await catchUp();
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

// PyScript would begin to read these only once Python has booted.
function gatherFiles(paths) {
  const files = Object.entries(paths).map(async ([name, path]) => [path, await readFile(name)]);
  boot.writeFiles = async (fileSystem) => {
    for (const [path, bytes] of await Promise.all(files.splice(0))) {
      fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fileSystem.writeFile(path, bytes, { canOwn: true });
    }
  };
}

async function mapModules(names) {
  const imports = {};
  // The runtime resolves addresses against the page's, which a page pasted into a frame does not have.
  const standIn = /^(about|data):$/.test(location.protocol) ? `const location = new URL("${BUILD.base}");` : "";
  for (const name of names) {
    const code = new Blob([standIn, await readFile(name)], { type: "text/javascript" });
    imports[BUILD.base + name] = URL.createObjectURL(code);
    boot.ownAddresses.push(imports[BUILD.base + name]);
  }
  runScript("importmap", JSON.stringify({ imports }));
}

function removePyScriptElements() {
  for (const left of document.querySelectorAll("script[type=py], mpy-config, script-py")) left.remove();
}

// Resolves once the game's main module has run.
async function launch() {
  boot.ownAddresses.push(BUILD.base);
  compileAsItArrives();
  answerFetches(["pyodide-lock.json", "python_stdlib.zip"]);
  const runtime = await readJson("runtime.json");
  gatherFiles(runtime.files);
  await mapModules(runtime.modules);
  const main = element("script", { type: "py", config: JSON.stringify(runtime.config) }, runtime.main);
  const plugins = element("mpy-config", { hidden: "" }, JSON.stringify({ plugins: runtime.config.plugins }));
  removePyScriptElements();
  document.head.append(plugins, main);
  // Left to PyScript, each of these would be loaded only when the one before it has run.
  for (const name of ["pyodide.asm.mjs", "pyodide.mjs"]) runScript("module", `import "${BUILD.base}${name}";`);
  runScript("module", STARTER);
  await new Promise((resolve) => main.addEventListener("py:done", resolve));
  removePyScriptElements();
}
