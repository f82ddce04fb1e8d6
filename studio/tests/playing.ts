// The four games, by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { address, cellsOf, command, drag, exactly, middle, open, PHONE, piece, press, says } from "./browser.ts";
import { visit } from "./shared.ts";

const STEPS: Record<string, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

test("plays Dad's Puzzle to the end by dragging", () =>
  visit(address("play", "blocks", "dads"), async (page) => {
    const cell = await cellsOf(page);
    const side = cell(1, 0)[0] - cell(0, 0)[0];
    await drag(page, [cell(0, 0), cell(0, 4)]);
    await drag(page, [cell(1, 2), cell(3, 2)]);
    await says(page, "#made", exactly(1));
    await press(page, "Undo");
    for (let made = 0; made < 59; made++) {
      await says(page, "#made", exactly(made));
      await says(page, "#left", exactly(59 - made));
      await page.getByRole("button", { name: "Hint" }).dispatchEvent("click");
      const move = (await page.locator("#advice").textContent()) ?? "";
      const route = [await middle(piece(page, move[0]))];
      for (const [, word, cells] of move.matchAll(/([a-z]+) ?(\d*)/g)) {
        const [[x, y], [dx, dy], length] = [route[route.length - 1], STEPS[word], side * Number(cells || 1)];
        route.push([x + dx * length, y + dy * length]);
      }
      await drag(page, route);
    }
    await says(page, ".victory", "59 moves, the fewest possible");
  }));

test("a piece that is half way moves on for free", () =>
  visit(address("play", "blocks", "ane-rouge"), async (page) => {
    const [cell, [x, y]] = [await cellsOf(page), await middle(piece(page, "I"))];
    await drag(page, [
      [x, y],
      [x + 2 * (cell(1, 0)[0] - cell(0, 0)[0]), y],
    ]);
    await says(page, "#made", exactly(1));
    await says(page, "#left", exactly(80));
  }));

test("a game is kept through the tabs, and can be undone and redone", () =>
  visit(address("play", "tiles", "1 2 3/4 0 6/7 5 8"), async (page) => {
    await piece(page, "5").click();
    await says(page, "#made", exactly(1));
    await page.locator("#tab-play").click();
    await page.locator("#tab-puzzle").click();
    await press(page, "Solve");
    await says(page, "#headline", "2 moves");
    await page.locator("#tab-play").click();
    await says(page, "#made", exactly(1));
    await press(page, "Undo");
    await says(page, "#made", exactly(0));
    await press(page, "Redo");
    await says(page, "#left", exactly(1));
  }));

test("a dealt board is the same after a reload, and its Solve tab solves it", () =>
  visit(address("play", "tiles", "3x3", "--make"), async (page) => {
    await says(page, "#left", /\d/);
    const [board, moves] = [await command(page), await page.locator("#left").textContent()];
    await page.reload();
    assert.equal(await command(page), board);
    await page.locator("#tab-puzzle").click();
    await press(page, "Solve");
    await says(page, "#headline", `${moves} moves`);
  }));

test("every game deals a new puzzle at a level", () =>
  visit("", async (page) => {
    for (const [words, most] of [
      ["play tiles loyd", 8],
      ["play jugs gardner", 6],
      ["play blocks dads", 12],
      ["play coins prove 9", 2],
      ["new blocks --rush", 12],
    ] as const) {
      const [mode, ...rest] = words.split(" ");
      await open(page, address(mode, ...rest));
      const before = (await command(page)) ?? "";
      await page.locator("#level").selectOption("easy");
      await press(page, "New puzzle");
      await page.locator("#command").filter({ hasNotText: before }).waitFor();
      await says(page, "#left", /^\d+$/);
      assert.ok(Number(await page.locator("#left").textContent()) <= most, words);
      assert.equal((await command(page))?.includes("--rush"), mode === "new");
    }
  }));

test("the two jugs that a hint names make its pouring", () =>
  visit(address("play", "jugs", "tartaglia"), async (page) => {
    await press(page, "Hint");
    const names = (await page.locator("#advice").textContent())?.match(/\d+/g) ?? [];
    for (const name of names) await page.locator(`[data-jug="${name}"]`).click();
    await says(page, "#left", exactly(6));
  }));

test("on a phone, the counts and the hint are in sight", () =>
  visit(
    "",
    async (page) => {
      for (const words of [
        ["blocks", "ane-rouge"],
        ["jugs", "loyd"],
        ["coins", "moscow-1991"],
      ]) {
        await open(page, address("play", ...words));
        await press(page, "Hint");
        await page.locator("#advice").waitFor();
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of ["#made", "#advice"])
          assert.ok((await middle(page.locator(part)))[1] < 730, `${words} ${part}`);
      }
    },
    PHONE,
  ));

test("slides tiles and blocks by touch", () =>
  visit(
    address("play", "tiles", "1 2 3/4 0 6/7 5 8"),
    async (page) => {
      await says(page, "#left", exactly(2));
      await piece(page, "5").tap();
      await says(page, "#left", exactly(1));
      await piece(page, "8").tap();
      await says(page, ".victory", "2 moves");

      await open(page, address("play", "blocks", "A../...", "--goal", ".../..A"));
      await piece(page, "A").scrollIntoViewIfNeeded();
      const [cell, screen] = [await cellsOf(page), await page.context().newCDPSession(page)];
      for (const [type, points] of [
        ["touchStart", [cell(0, 0)]],
        ["touchMove", [cell(1, 0)]],
        ["touchMove", [cell(2, 1)]],
        ["touchEnd", []],
      ] as const) {
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      }
      await says(page, ".victory", "1 move");

      await open(page, address("play", "tiles", "loyd"));
      await says(page, ".message", "cannot be reached");
    },
    PHONE,
  ));

test("pours jugs, and a link resumes the game", async () => {
  const jug = (page: Page, name: number) => page.locator(`[data-jug="${name}"]`);
  const hash = await visit(address("play", "jugs", "5", "3", "--want", "4"), async (page) => {
    await press(page, "Fill 5");
    await says(page, "#left", exactly(5));
    await drag(page, [await middle(jug(page, 5)), await middle(jug(page, 3))]);
    await says(page, "#left", exactly(4));
    await press(page, "Empty 3");
    await says(page, "#left", exactly(3));
    return new URL(page.url()).hash;
  });
  await visit(hash, async (page) => {
    await jug(page, 5).click();
    await jug(page, 3).press("Enter");
    await says(page, "#left", exactly(2));
    for (const left of [1, 0]) {
      await press(page, "Hint");
      await press(page, "Play it");
      await says(page, "#left", exactly(left));
    }
    await says(page, ".victory", "6 steps, the fewest possible");
  });
});

test("weighs coins until the Baron is believed", () =>
  visit(address("play", "coins", "prove", "6"), async (page) => {
    const coin = (label: number) => page.locator(`[data-coin="${label}"]`);
    await says(page, "#survivors", exactly(720));
    for (const label of [1, 2, 3]) await coin(label).click();
    await drag(page, [await middle(coin(6)), await middle(page.locator(".spot.right"))]);
    await press(page, "Weigh");
    await says(page, "#survivors", exactly(12));
    await says(page, "#left", exactly(1));
    await press(page, "Clear the pans");
    for (const label of [1, 6]) await coin(label).press("ArrowLeft");
    for (const label of [3, 5]) await coin(label).press("ArrowRight");
    await press(page, "Weigh");
    await says(page, ".victory", "The Baron is believed, in 2 weighings, the fewest possible");
    assert.equal(await page.locator(".chances .proved").count(), 6);
  }));

test("every view fits a phone, and names its controls", () =>
  visit(
    "",
    async (page) => {
      const views = [
        "#/",
        "#/answer/blocks/dads",
        "#/answer/coins/prove/19",
        "#/play/blocks/dads",
        "#/play/jugs/loyd",
        "#/play/coins/prove/12",
        "#/draw",
        "#/check",
        "#/sheet",
      ];
      for (const hash of views) {
        await open(page, hash);
        if (hash.includes("answer")) await page.locator(".standing").waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, hash);
        const tree = await page.locator("body").ariaSnapshot();
        assert.doesNotMatch(tree, /- (button|link|textbox|searchbox|checkbox|combobox|slider|application)(?! ")/, hash);
      }
    },
    { ...PHONE, colorScheme: "dark" },
  ));
