// Builds the studio into dist/. `--serve` then serves it; `--quick` optimises only lightly.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { context } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const COPIES = {
  "target/small/engine_bg.wasm": "small.wasm",
  "target/fast/engine_bg.wasm": "fast.wasm",
  "page/index.html": "index.html",
  "page/icon.svg": "icon.svg",
  "page/games.svg": "games.svg",
  "../families/words/data/scowl-70-v1.txt": "scowl-70-v1.txt",
  "../families/words/data/SCOWL-COPYRIGHT": "SCOWL-COPYRIGHT.txt",
};

/** @param {string[]} words */
function cargo(...words) {
  execFileSync("cargo", words, { stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: "target" } });
}

/** @type {(profile: string, folder: string) => void} */
function engine(profile, folder) {
  cargo("build", "--profile", profile, "--target", TARGET);
  cargo("run", "--package", "bindgen", "--example", "bindgen", `target/${TARGET}/${profile}/engine.wasm`, folder);
}

const { values } = parseArgs({ options: { serve: { type: "boolean" }, quick: { type: "boolean" } } });
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

if (values.quick) {
  engine("quick", "target/small");
  cpSync("target/small", "target/fast", { recursive: true });
} else {
  engine("release", "target/small");
  engine("fast", "target/fast");
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [from, to] of Object.entries(COPIES)) cpSync(from, `dist/${to}`);
const page = await context({
  entryPoints: {
    main: "page/main.ts",
    small: "page/engine/small.ts",
    fast: "page/engine/fast.ts",
    style: "page/style/index.css",
  },
  outdir: "dist",
  bundle: true,
  format: "esm",
  minify: true,
});
await page.rebuild();
if (values.serve) {
  const { port } = await page.serve({ servedir: "dist", host: "127.0.0.1" });
  console.log(`The studio is at http://127.0.0.1:${port}/`);
} else {
  await page.dispose();
}
