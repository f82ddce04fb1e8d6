// The board editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, cellsOf, command, drag, exactly, press, says } from "./browser.ts";
import { visit } from "./shared.ts";

const SIXTY_MOVES = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM";

test("draws a board with the mouse, and plays it by keyboard", () =>
  visit(address("draw"), async (page) => {
    const cell = await cellsOf(page);
    await drag(page, [cell(0, 0), cell(1, 0)]);
    await drag(page, [cell(3, 0), cell(3, 2)]);
    await press(page, "Wall");
    await drag(page, [cell(2, 4), cell(3, 4)]);
    await press(page, "Goal");
    await drag(page, [cell(0, 0), cell(1, 1)]);
    await says(page, "#command", "baron blocks 'AA.B/...B/...B/..../..##' --goal ..../.AA./..../..../....");
    await press(page, "Play");
    await says(page, "#left", exactly(1));
    await page.locator("[data-piece=A]").focus();
    for (const key of ["ArrowUp", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    await says(page, ".victory", "1 move, the fewest possible");
  }));

test("draws by keyboard, and is told of a piece in two parts", () =>
  visit(address("draw"), async (page) => {
    await page.locator(".canvas").focus();
    for (const key of ["Space", "ArrowDown", "Space", "ArrowRight", "ArrowRight", "A"]) await page.keyboard.press(key);
    await press(page, "Goal");
    await page.locator(".canvas").focus();
    for (const key of ["Space", "Space"]) await page.keyboard.press(key);
    await says(page, ".problem", "not connected");
  }));

test("cars keep their lanes through a tap, a change and an undo", () =>
  visit(address("draw", "blocks", "--rush", SIXTY_MOVES), async (page) => {
    const [cell, before] = [await cellsOf(page), await command(page)];
    await page.mouse.click(...cell(1, 0));
    assert.equal(await command(page), before);
    await press(page, "Wall");
    await page.mouse.click(...cell(5, 0));
    await says(page, "#command", /#.*--rush/);
    await press(page, "Undo");
    await press(page, "Solve");
    await says(page, "#headline", "60 moves");
  }));

test("goals that overlap get a message, and survive a reload", () =>
  visit(address("draw", "blocks", "AB./...", "--goal", "..A/..."), async (page) => {
    const cell = await cellsOf(page);
    await press(page, "Goal");
    await drag(page, [cell(1, 0), cell(2, 0)]);
    await says(page, ".problem", "goals of A and B overlap");
    await page.reload();
    await says(page, ".problem", "goals of A and B overlap");
    await press(page, "Goal");
    await drag(page, [cell(1, 0), cell(2, 1)]);
    await says(page, "#command", "--goal ..A/..B");
  }));
