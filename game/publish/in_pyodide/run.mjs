// Runs a Python script in Pyodide under Node. The one argument is the job, as JSON: see `pyodide.py`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Left to itself, Node would print all of Pyodide's minified source with any error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const job = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL: job.pyodide,
  stdLibURL: job.library ?? undefined,
  // The same bytecode every time, with line numbers but without the columns, which compress badly.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
for (const [inside, root] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, root);
pyodide.runPython(readFileSync(job.script, "utf-8"), { filename: job.script });
