// Runs a Python script in Pyodide under Node. The one argument is the job, as JSON: see `pyodide.py`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const job = JSON.parse(process.argv[2]);
const { loadPyodide } = await import(pathToFileURL(join(job.pyodide, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL: job.pyodide,
  stdLibURL: job.library ?? undefined,
  env: { PYTHONHASHSEED: "0" },
});
for (const [inside, root] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, root);
try {
  pyodide.runPython(readFileSync(job.script, "utf-8"), { filename: job.script });
} catch (error) {
  // Left to itself, Node would print all of Pyodide's minified source.
  console.error(error.message);
  process.exitCode = 1;
}
