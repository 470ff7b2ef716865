// Starts PyScript from the payload. The runtime believes that it lives at `BUILD.base`, an address
// that is never asked for: an import map answers for its modules, and `fetch` for its other files.

const STARTER = `
  import { hooks, stdlib } from "${BUILD.base}core.js";
  // PyScript builds its worker hooks with Function(), which the page's policy forbids. There are no workers.
  hooks.worker.onBeforeRunAsync.clear();
  // PyScript would begin by writing out the sources of its Python package, which is here already, compiled.
  hooks.main.onReady.add(({ interpreter }) => {
    const run = interpreter.runPythonAsync;
    interpreter.runPythonAsync = (code, options) => run(code.replace(stdlib.trim(), ""), options);
  });
  // What start-up made is there to stay, so no collection during a game need look through it.
  hooks.main.codeAfterRunAsync.add("import gc; gc.freeze(); gc.enable()");
  // Left to PyScript, these would be compiled one after the other, and only later.
  import("${BUILD.base}pyodide.asm.mjs");
  import("${BUILD.base}pyodide.mjs");
`;

function element(tag, attributes, text = "") {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

// Run and gone, so that a saved page does not hold it.
function runScript(type, text) {
  document.head.appendChild(element("script", { type }, text)).remove();
}

function answerFetches(runtime) {
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    if (!String(address).startsWith(BUILD.base)) return realFetch(address, options);
    const name = String(address).slice(BUILD.base.length);
    if (name in runtime.texts) return new Response(runtime.texts[name]);
    return openFile(name, name.endsWith(".wasm") ? "application/wasm" : undefined);
  };
}

function mapModules(runtime) {
  const imports = {};
  for (const [name, code] of Object.entries(runtime.modules)) {
    imports[BUILD.base + name] = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  }
  runScript("importmap", JSON.stringify({ imports }));
}

function removePyScriptElements() {
  for (const left of document.querySelectorAll("script[type=py], mpy-config, script-py")) left.remove();
}

// Resolves once the game's main module has run.
async function launch() {
  const runtime = await openFile("runtime.json").json();
  answerFetches(runtime);
  mapModules(runtime);
  const main = element("script", { type: "py", config: JSON.stringify(runtime.config) }, runtime.main);
  const plugins = element("mpy-config", { hidden: "" }, JSON.stringify({ plugins: runtime.config.plugins }));
  removePyScriptElements();
  document.head.append(plugins, main);
  runScript("module", STARTER);
  await new Promise((resolve) => main.addEventListener("py:done", resolve));
  removePyScriptElements();
}
