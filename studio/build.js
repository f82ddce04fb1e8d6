// Builds the studio into dist/. `--serve` then serves it. `--page-only` keeps the engines as they are.

import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { build, context } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const LISTS = ["scowl-70-v1.txt", "scowl-70-v1-names.txt"];
const COPIES = {
  "page/index.html": "index.html",
  "page/icon.svg": "icon.svg",
  "page/games.svg": "games.svg",
  "../core/data/SCOWL-COPYRIGHT": "SCOWL-COPYRIGHT.txt",
  ...Object.fromEntries(LISTS.map((name) => [`../core/data/${name}`, name])),
};
const BUNDLING = /** @type {const} */ ({ bundle: true, format: "esm", minify: true });

/** @type {(words: string[], env?: Record<string, string>) => void} */
function cargo(words, env = {}) {
  execFileSync("cargo", words, { stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: "target", ...env } });
}

/** @param {number} place In the library's list of families. */
const folderOf = (place) => `target/engines/${place}`;

/** @param {number} count */
async function link(count) {
  cargo(["build", "--package", "bindgen", "--example", "bindgen"]);
  let binding = Promise.resolve({});
  for (let place = 0; place < count; place++) {
    const module = `${folderOf(place)}/linked.wasm`;
    cargo(["build", "--release", "--package", "family", "--target", TARGET], { FAMILY: String(place) });
    cpSync(`target/${TARGET}/release/family.wasm`, module);
    // One module gets its glue while the next is linked.
    await binding;
    binding = promisify(execFile)("target/debug/examples/bindgen", [module, folderOf(place)]);
  }
  await binding;
}

/**
 * Publishes an engine with its worker and the pictures of its book, and returns its catalogue.
 * @param {number} place
 */
async function publish(place) {
  const [glue, module] = [`./${folderOf(place)}/engine.js`, `${folderOf(place)}/engine_bg.wasm`];
  const { initSync, call } = await import(glue);
  initSync({ module: readFileSync(module) });
  const { figures, ...family } = JSON.parse(call(JSON.stringify({ ask: "catalogue" }))).ok;
  for (const [index, figure] of figures.entries()) {
    writeFileSync(`dist/book/${family.name}-${family.entries[index].name}.svg`, figure);
  }
  cpSync(module, `dist/engines/${family.name}.wasm`);
  const lengths = Object.fromEntries(LISTS.map((name) => [name, statSync(`dist/${name}`).size]));
  await build({
    ...BUNDLING,
    entryPoints: ["page/engine/worker.ts"],
    outfile: `dist/engines/${family.name}.js`,
    alias: { glue },
    define: { LIST_LENGTHS: JSON.stringify(lengths) },
  });
  return family;
}

const { values } = parseArgs({ options: { serve: { type: "boolean" }, "page-only": { type: "boolean" } } });
process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const count = readdirSync("../families").filter((name) => existsSync(`../families/${name}/Cargo.toml`)).length;
if (!values["page-only"]) await link(count);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/book", { recursive: true });
for (const [from, to] of Object.entries(COPIES)) cpSync(from, `dist/${to}`);
const families = await Promise.all(Array.from({ length: count }, (_, place) => publish(place)));
const page = await context({
  ...BUNDLING,
  entryPoints: { main: "page/main.ts", style: "page/style/index.css" },
  outdir: "dist",
  define: { CATALOGUE: JSON.stringify(families) },
});
await page.rebuild();
if (values.serve) {
  const { port } = await page.serve({ servedir: "dist", host: "127.0.0.1" });
  console.log(`The studio is at http://127.0.0.1:${port}/`);
} else {
  await page.dispose();
}
