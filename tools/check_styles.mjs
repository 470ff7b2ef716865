// Lists what stylesheets use that the browsers in package.json lack:
// node tools/check_styles.mjs NODE_MODULES SHEET...
//
// Lightning CSS finds what it would have to rewrite or prefix. What cannot be rewritten, such as :has(), it
// lets through, so every name is also looked up in MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const [modules, ...sheets] = process.argv.slice(2);
const require = createRequire(resolve(modules, "any.js"));
const { browserslistToTargets, Features, transform } = require("lightningcss");
const { css } = require("@mdn/browser-compat-data");
const queries = JSON.parse(readFileSync(new URL("../package.json", import.meta.url))).browserslist;
const targets = browserslistToTargets(require("browserslist")(queries));

const ENGINES = { chrome: "chrome", firefox: "firefox", safari: "safari", ios_saf: "safari_ios" };
// A browser that ignores one of these loses only polish or speed.
const OPTIONAL = new Set([
  "@property",
  "cursor",
  "forced-color-adjust",
  "resize",
  "scripting",
  "scrollbar-width",
  "text-wrap",
]);
const NAMES = [
  [/[{;]\s*([a-z][a-z-]*):\s/g, (name) => css.properties[name]],
  [/(?<=\S|^|\s):{1,2}([a-z][a-z-]*)/g, (name) => css.selectors[name]],
  [/(@[a-z-]+)/g, (name) => css["at-rules"][name.slice(1)]],
  [/\(([a-z-]+): /g, (name) => css["at-rules"].media[name]],
  [/[\s(]([a-z-]+)\(/g, (name) => css.types[name] ?? css.types.color[name] ?? easing(name)],
  [/\d([a-z]+)\b/g, (name) => css.types.length[name]],
];

function easing(name) {
  return css.types["easing-function"][`${name}-function`];
}

function isIn(feature, engine) {
  return [feature.__compat.support[ENGINES[engine]]].flat().some(({ version_added, flags }) => {
    const [major, minor = 0] = String(version_added).replace("≤", "").split(".").map(Number);
    return version_added && !flags && major * 2 ** 16 + minor * 2 ** 8 <= targets[engine];
  });
}

function* unknownNames(text) {
  for (const [pattern, lookUp] of NAMES) {
    for (const [, name] of text.replace(/"[^"]*"/g, "").matchAll(pattern)) {
      const feature = !OPTIONAL.has(name) && lookUp(name);
      const lacking = feature?.__compat ? Object.keys(ENGINES).filter((engine) => !isIn(feature, engine)) : [];
      if (lacking.length) yield `${name} is too new for ${lacking.join(", ")}`;
    }
  }
}

function* problems(filename) {
  const print = (options) => transform({ filename, code: readFileSync(filename), ...options });
  const written = print({});
  const text = written.code.toString();
  const lines = new Set(text.split("\n"));
  // To lower light-dark() it would rewrite every color-scheme too, so that one is left to the look-up.
  const lowered = print({ targets, exclude: Features.LightDark }).code.toString().split("\n");
  yield* written.warnings.map(({ message }) => message);
  yield* lowered.filter((line) => !lines.has(line)).map((line) => `needs ${line.trim()}`);
  // A browser skips an @supports block whose test it fails.
  yield* unknownNames(text.replace(/^@supports .*?^}/gms, ""));
}

for (const sheet of sheets) {
  for (const problem of new Set(problems(sheet))) {
    console.log(`${sheet}: ${problem}`);
    process.exitCode = 1;
  }
}
