// Each download fails once, and then comes.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Route } from "playwright-core";
import { address, open, press, says, standing } from "./browser.ts";
import { visit } from "./shared.ts";

const FAILURES = {
  "is cut off": (route: Route) => route.abort(),
  "is a sign-in page": (route: Route) => route.fulfill({ contentType: "text/html", body: "<!doctype html><p>Sign in" }),
};

for (const [failure, fail] of Object.entries(FAILURES)) {
  for (const [file, action] of [
    ["engines/words.wasm", "Try again"],
    ["engines/words.js", "Try again"],
    ["scowl-70-v1.txt", "Solve"],
  ]) {
    test(`${file} ${failure}`, () =>
      visit("", async (page) => {
        await page.context().route(`**/${file}`, fail);
        await open(page, address("answer", "words", "CUBE", "UGLY", "BLUE", "EYE."));
        await says(page, ".problem", "No connection");
        assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
        await page.context().unrouteAll();
        await press(page, action);
        assert.equal(await standing(page), "confirmed");
      }));
  }

  test(`the adviser's worker ${failure}`, () =>
    visit("", async (page) => {
      let asked = 0;
      await page.context().route("**/engines/jugs.js", (route) => (++asked === 2 ? fail(route) : route.continue()));
      await open(page, address("play", "jugs", "tartaglia"));
      await says(page, ".problem", "No connection");
      await press(page, "Hint");
      await page.locator("#advice").waitFor();
    }));
}
