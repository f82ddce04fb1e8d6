// Forms, answers, links, files and errors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, command, drop, LONG_RUN, open, press, saved, says, standing } from "./browser.ts";
import { visit } from "./shared.ts";

/** A puzzle of each family, and its known value. */
const KNOWN: Record<string, [words: string[], value: string]> = {
  coins: [["prove", "19"], "3"],
  blocks: [["ane-rouge"], "81"],
  tiles: [["8 6 7/2 5 4/3 0 1"], "31"],
  fold: [["10"], "14060"],
  crypt: [["TWO+TWO=FOUR", "--count"], "7"],
  words: [["CUBE", "UGLY", "BLUE", "EYE."], "CUBE UGLY BLUE EYES"],
  maze: [["S.#/..#/#.G"], "4"],
  jugs: [["gardner"], "14"],
  billiards: [["carroll"], "4"],
  hexagon: [["adams"], "1"],
  place: [["dudeney"], "50"],
  chess: [["--position", "8/8/8/8/3Q4/8/8/8"], "27"],
  chain: [["23"], "2"],
  clock: [["--hands", "1,12", "--count"], "11"],
  odds: [["pennies"], "1/2"],
  socks: [["10", "10", "10"], "4"],
  change: [["10^6"], "666793341266850001"],
  mobius: [["1/3"], "7"],
};

test("solves and checks a puzzle of each family, and fetches the word list only for words", () =>
  visit(address("puzzle", "coins"), async (page, requests) => {
    const families = await page.locator("#family option").allTextContents();
    assert.deepEqual(
      Object.keys(KNOWN).filter((name) => !families.includes(name)),
      [],
    );
    const hasWordList = () => requests.some((name) => name.startsWith("scowl"));
    for (const family of [...families.filter((name) => name !== "words"), "words"]) {
      assert.equal(hasWordList(), false);
      const [words, value] = KNOWN[family] ?? [[]];
      await open(page, address("puzzle", family, ...words));
      await press(page, "Solve");
      assert.equal(await standing(page), "confirmed", family);
      if (value) assert.equal(JSON.parse(await saved(page, "JSON")).value, value, family);
    }
    assert.equal(hasWordList(), true);
  }));

test("finds a puzzle in the book, steps through its answer, and saves the picture", () =>
  visit("", async (page) => {
    await page.getByRole("searchbox").fill("ane rouge");
    await page.locator(`a[href$="/ane-rouge"]:visible`).click();
    assert.equal(await command(page), "baron blocks ane-rouge");
    await press(page, "Solve");
    await says(page, "#headline", "81 moves");
    await press(page, "Next step");
    await page.keyboard.press("ArrowRight");
    await says(page, "#count", "2 / 81");
    assert.match(await saved(page, "SVG"), /^<svg[^]*81\. /);
  }));

test("a form makes the command, and its link opens the same puzzle elsewhere", async () => {
  const hash = await visit(address("puzzle", "jugs", "gardner"), async (page) => {
    await page.locator("#question").selectOption("reach");
    assert.equal(await page.locator("#field-want").count(), 0);
    await page.locator("#question").selectOption("want");
    assert.equal(await command(page), "baron jugs gardner");
    await page.locator("form input[type=text]").first().fill("5 3");
    await page.locator("#field-want").fill("4");
    await page.keyboard.press("Enter");
    await says(page, "#headline", "6 steps");
    return new URL(page.url()).hash;
  });
  await visit(hash, async (page) => {
    await says(page, "#headline", "6 steps");
    assert.equal(await command(page), "baron jugs 5 3 --want 4");
    assert.equal(await page.locator("#field-want").inputValue(), "4");
  });
});

test("a file as Windows saves it is read, and travels in the link", async () => {
  const hash = await visit(address("puzzle", "maze"), async (page) => {
    const buffer = Buffer.from("\ufeffS..\r\n##.\r\nG..\r\n", "utf16le");
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "my maze.txt", mimeType: "text/plain", buffer });
    await says(page, "#command", "baron maze 'my maze.txt'");
    await press(page, "Solve");
    await standing(page);
    return new URL(page.url()).hash;
  });
  await visit(hash, async (page) => assert.equal(JSON.parse(await saved(page, "JSON")).value, "6"));
});

test("lists solutions, and checks every row of a table", () =>
  visit(address("answer", "crypt", "TWO+TWO=FOUR", "--all"), async (page) => {
    await standing(page);
    assert.equal((await page.locator(".lines").textContent())?.trim().split("\n").length, 7);
    await open(page, address("answer", "fold", "1..8"));
    await says(page, ".check", "8 answers: 8 confirmed");
    await says(page, ".lines", "1392");
  }));

test("stops a long run with what it knows, and then solves another", () =>
  visit(address("check"), async (page) => {
    await open(page, LONG_RUN);
    await says(page, ".meter span", /: \d/);
    await press(page, "Stop");
    await page.locator("[data-badge=gave-up]").waitFor();
    await says(page, ".explanation", "interrupted");
    await page.locator(".meter").waitFor({ state: "hidden" });
    assert.equal(await page.locator("[data-badge=confirmed]").count(), 0);
    await page.locator("#start").selectOption({ label: "Dad's Puzzle" });
    await says(page, "h1", "Dad's Puzzle");
    await press(page, "Solve");
    await says(page, "#headline", "59 moves");
  }));

test("checks a dropped answer, refutes a forged one, and refuses what is none", () =>
  visit(address("answer", "jugs", "gardner"), async (page) => {
    const json = await saved(page, "JSON");
    await drop(page, "body", "jugs.json", json);
    await says(page, "h1", "Check an answer");
    assert.equal(await standing(page), "confirmed");
    await drop(page, "body", "forged.json", json.replace('"value":"14"', '"value":"13"'));
    await page.locator("[data-badge=refuted]").waitFor();
    await drop(page, "body", "notes.json", "eleven and seven");
    await says(page, ".problem", "notes.json is not an answer");
  }));

test("opens the answers that the first release saved", () =>
  visit(address("check"), async (page) => {
    await page.locator("input[type=file]").setInputFiles("../tests/fixtures/answers-format-1.jsonl");
    // On a slow machine, the checker's time may run out.
    await says(page, ".check p", /^27 answers: \d+ (not checked, \d+ )?confirmed/);
  }));

test("an error appears beside its field", () =>
  visit(address("puzzle", "blocks", "AB./...", "--goal", "..A/..."), async (page) => {
    for (const [field, text, error] of [
      ["goal", "..A/.?.", "the goal holds `?`"],
      ["puzzle", "AB./..", "row 2"],
      ["time-limit", "many", "many"],
    ]) {
      const input = page.locator(`#field-${field}`);
      if (!(await input.isVisible())) await page.getByText("More options").click();
      const before = await input.inputValue();
      await input.fill(text);
      await press(page, "Solve");
      await says(page, `#field-${field}-error`, error.replaceAll("`", ""));
      assert.equal(await input.getAttribute("aria-invalid"), "true");
      assert.equal(await page.locator(".problem").count(), 1);
      await input.fill(before);
    }
    await page.locator(".problem").waitFor({ state: "detached" });
  }));

test("says that a picture is abridged, and opens a solved puzzle on its answer", () =>
  visit(address("answer", "fold", "7"), async (page) => {
    await says(page, ".result", /first 240 of 462/i);
    await open(page, address("answer", "crypt", "TO+GO=OUT"));
    await says(page, "#count", /^(\d+) \/ \1$/);
  }));

test("the book is light, and is searched by the names that people know", () =>
  visit("", async (page, requests) => {
    for (const name of ["klotski", "rush hour", "cryptarithm"]) {
      await page.getByRole("searchbox").fill(name);
      await page.locator(".found .card:visible, .chapter .card:visible").first().waitFor();
    }
    assert.ok(!requests.some((name) => name.startsWith("engines")));
  }));

test("a bad link says what is wrong with it", () =>
  visit("#/puzzle/blocks/%E0%A4", async (page) => {
    await says(page, ".problem", "damaged");
    await open(page, address("puzzle", "sudoku"));
    await says(page, ".problem", "no family");
    await open(page, address("play", "jugs", "gardner") + "?moves=drink+11");
    await says(page, ".problem", "not a move");
  }));

test("text from a link or a file stays text", () => {
  const markup = "</script><img id=intruder src=x>";
  return visit(address("answer", "blocks", `title: ${markup}\nA.\n\n.A`), async (page) => {
    const isText = async (selector: string) => {
      await says(page, selector, "<img id=intruder");
      assert.equal(await page.locator("#intruder").count(), 0);
    };
    await isText("#headline");
    await drop(page, "body", `${markup}.json`, await saved(page, "JSON"));
    await says(page, "h1", "Check an answer");
    await isText("#headline");
    const node = "<img id=intruder>";
    await open(page, address("answer", "maze", `${node},B,1\nB,C,2`, "--from", node, "--to", "C"));
    await standing(page);
    await isText("#stage");
    await open(page, address("answer", "chain", markup));
    await isText(".problem");
  });
});
