// The engine, stopping and the pointer, in a stock Firefox over WebDriver BiDi.

import { test } from "node:test";
import { launch } from "puppeteer-core";
import { address, LONG_RUN, onPath, serve } from "./browser.ts";

test("Firefox solves, stops and drags", async (context) => {
  const { site, stop } = await serve();
  context.after(stop);
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    defaultViewport: { width: 1280, height: 900 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const says = (selector: string, text: string) => page.waitForSelector(`${selector}::-p-text(${text})`);

  await page.goto(site + address("answer", "blocks", "ane-rouge"));
  await says("#headline", "81 moves");

  await page.goto(site + LONG_RUN);
  await says(".meter span", ": ");
  await page.click(".meter button");
  await says(".explanation", "interrupted");

  await page.goto(site + address("play", "blocks", "A../...", "--goal", "..A/..."));
  await says("#left", "1");
  const { x, y, width } = await page.$eval("[data-piece=A]", (piece) => piece.getBoundingClientRect().toJSON());
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 2.7, y + width / 2, { steps: 4 });
  await page.mouse.up();
  await says(".victory", "1 move");
});
