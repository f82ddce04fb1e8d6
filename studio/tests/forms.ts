// Filling in forms, as someone does who has never seen a terminal.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, command, drop, open, press, saved, says, standing } from "./browser.ts";
import { visit } from "./shared.ts";

const puzzleField = (page: Page) => page.locator("form :is(textarea, input[type=text])").first();

async function solved(page: Page): Promise<string> {
  await press(page, "Solve");
  assert.equal(await standing(page), "confirmed");
  return JSON.parse(await saved(page, "JSON")).value;
}

test("a field takes spaces, commas and signs as people type them", () =>
  visit("", async (page) => {
    for (const [words, text, fields, value] of [
      [
        ["maze", "A,B,1"],
        "Milton Keynes,Luton,30\nLuton,St Albans,17",
        { from: "Milton Keynes", to: "St Albans" },
        "47",
      ],
      [["socks"], "10, 10", {}, "3"],
      [["change"], "$1.00", {}, "292"],
      [["crypt"], "TO + GO = OUT", {}, "21+81=102"],
      [["coins", "verify", "3", "1<2"], "3", { weighings: "1 + 2 = 3\n1 < 2" }, "proof"],
      [["jugs", "7", "2", "--want", "1"], "5, 3", { want: "4" }, "6"],
    ] as const) {
      await open(page, address("puzzle", ...words));
      await puzzleField(page).fill(text);
      for (const [name, typed] of Object.entries(fields)) await page.locator(`#field-${name}`).fill(typed);
      assert.equal(await solved(page), value, text);
    }
  }));

test("every example opens with no error, and no field or message names a flag", () =>
  visit(address("puzzle", "socks"), async (page) => {
    for (const family of await page.locator("#family option").allTextContents()) {
      await open(page, address("puzzle", family));
      const examples = await page
        .locator("optgroup[label=Examples] option")
        .evaluateAll((options: HTMLOptionElement[]) => options.map(({ value }) => JSON.parse(value)));
      for (const words of examples) {
        await open(page, address("puzzle", ...words));
        await page.locator("main:not([inert])").waitFor();
        assert.deepEqual(await page.locator(".problem").allTextContents(), [], String(words));
        const texts = await page.locator("form :is(.help, label, option), .result").allTextContents();
        assert.doesNotMatch(texts.join("\n"), /--[a-z]/, String(words));
      }
    }
  }));

test("a question brings its own example, and what was made is the same after a reload", () =>
  visit(address("puzzle", "maze"), async (page) => {
    await page.locator("#question").selectOption("make");
    await solved(page);
    const { puzzle, result } = JSON.parse(await saved(page, "JSON"));
    await page.reload();
    const again = JSON.parse(await saved(page, "JSON"));
    assert.deepEqual([again.puzzle, again.result], [puzzle, result]);
  }));

test("a file's own goal is not overridden by the example's", () =>
  visit(address("puzzle", "blocks"), async (page) => {
    await drop(page, "#field-puzzle", "mine.txt", "AB.\n...\n\n...\n..A\n");
    await says(page, "#command", /^baron blocks mine.txt$/);
    assert.equal(await solved(page), "1");
  }));

test("a tab follows the last keystroke, and a changed puzzle loses the book's heading", () =>
  visit(address("puzzle", "jugs", "gardner"), async (page) => {
    await page.locator("#tab-play").waitFor();
    await page.locator("#field-want").fill("3");
    await page.locator("#tab-play").dispatchEvent("click");
    await page.locator("#made").waitFor();
    assert.equal(await command(page), "baron jugs 11 7 --want 3");
    assert.equal(await page.locator("h1").textContent(), "Jugs");
  }));

test("clicks set a maze's start and goal", () =>
  visit(address("puzzle", "maze", "S.../###./G..."), async (page) => {
    for (const [across, down, said] of [
      [3.5, 0.5, "--from 3,0"],
      [1.5, 2.5, "--to 1,2"],
    ] as const) {
      await page.locator("#headline").filter({ hasText: /./ }).waitFor();
      const box = await page.locator("#stage [data-cells]").boundingBox();
      assert.ok(box);
      await page.mouse.click(box.x + (box.width * across) / 4, box.y + (box.height * down) / 3);
      await says(page, "#command", said);
    }
    assert.equal(await solved(page), "4");
  }));

test("saving is a button", () =>
  visit(address("answer", "maze", "5x5", "--make", "--seed", "1"), async (page) => {
    await standing(page);
    assert.match(await saved(page, "drawing"), /^\+-/);
  }));

test("a file too large for a link survives a reload", () =>
  visit(address("puzzle", "maze"), async (page) => {
    await drop(page, "#field-maze", "long.txt", `S${".".repeat(40_000)}G\n`);
    await says(page, "#command", "long.txt");
    assert.equal(await solved(page), "40001");
    await page.reload();
    assert.equal(JSON.parse(await saved(page, "JSON")).value, "40001");
  }));

test("makes a worksheet, swaps a puzzle, and keeps it through a reload", () =>
  visit("#/sheet", async (page) => {
    const pictures = () =>
      page.locator(".worksheet img").evaluateAll((all: HTMLImageElement[]) => all.map(({ src }) => src));
    await page.locator("#swap-8").waitFor();
    const before = await pictures();
    await page.locator("#swap-2").click();
    await page.waitForFunction(
      (old) => document.querySelectorAll<HTMLImageElement>(".worksheet img")[1].src !== old,
      before[1],
    );
    const after = await pictures();
    assert.deepEqual(after.toSpliced(1, 1), before.toSpliced(1, 1));
    await page.locator("#title").fill("<i>Friday");
    await page.locator("#title").blur();
    await page.reload();
    await page.locator("#swap-8").waitFor();
    assert.deepEqual(await pictures(), after);
    const [sheet, key] = [await saved(page, "the sheet"), await saved(page, "the key")];
    assert.ok(sheet.includes("Friday") && !sheet.includes("<i>Friday"));
    assert.deepEqual([sheet.includes("possible"), key.includes("possible")], [false, true]);
  }));
