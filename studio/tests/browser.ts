// The built studio, served as plain files to headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { context } from "esbuild";
import { readFile } from "node:fs/promises";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export const onPath = (program: string) => execFileSync("which", [program], { encoding: "utf8" }).trim();
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export async function serve() {
  const server = await context({});
  const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1", port: 0 });
  return { site: `http://127.0.0.1:${port}/`, stop: () => server.dispose() };
}

export async function launch() {
  const { site, stop } = await serve();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: QUIET });

  /** Works in a new profile. Fails if the page throws, breaks its policy, or asks another site. */
  async function visit<T>(
    hash: string,
    work: (page: Page, requests: string[]) => Promise<T>,
    options: BrowserContextOptions = {},
  ) {
    const profile = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      reducedMotion: "reduce",
      ...options,
    });
    profile.setDefaultTimeout(60_000);
    const [faults, requests]: string[][] = [[], []];
    profile.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url().replace(site, "")),
    );
    profile.on("weberror", (error) => faults.push(String(error.error())));
    profile.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
    );
    try {
      const page = await profile.newPage();
      await page.goto(site + hash);
      await page.locator("h1").waitFor();
      const result = await work(page, requests);
      assert.deepEqual([...faults, ...requests.filter((address) => address.includes("://"))], []);
      return result;
    } finally {
      await profile.close();
    }
  }
  return { visit, close: () => Promise.all([browser.close(), stop()]) };
}

export const address = (mode: string, ...words: string[]) => `#/${[mode, ...words].map(encodeURIComponent).join("/")}`;

export const LONG_RUN = address("answer", "blocks", "climb-12", "--make", "--turn");

/** Moves within the page, and waits for the new view. */
export async function open(page: Page, hash: string): Promise<void> {
  await page.evaluate((to) => {
    document.querySelector("main")?.replaceChildren();
    if (location.hash === to) dispatchEvent(new HashChangeEvent("hashchange"));
    location.hash = to;
  }, hash);
  await page.locator("h1").waitFor();
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** Waits until an element says this. */
export async function says(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(selector).filter({ hasText: text }).first().waitFor();
}

export async function middle(locator: Locator): Promise<[number, number]> {
  const box = await locator.boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Presses the mouse at the first point, and lets go at the last. */
export async function drag(page: Page, [first, ...rest]: [number, number][]): Promise<void> {
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 2 });
  await page.mouse.up();
}

export const exactly = (count: number) => new RegExp(`^${count}$`);
export const piece = (page: Page, name: string) => page.locator(`[data-piece="${name}"] text`);
export const standing = (page: Page) => page.locator(".standing [data-badge]").getAttribute("data-badge");
export const command = (page: Page) => page.locator("#command").textContent();

/** From a cell of the main tray to the middle of it on the screen. */
export async function cellsOf(page: Page): Promise<(x: number, y: number) => [number, number]> {
  const tray = page.locator("svg.tray").first();
  const [side, left, top] = await tray.evaluate((node: SVGSVGElement) => {
    const { a, e, f } = node.getScreenCTM() as DOMMatrix;
    return [a, e, f];
  });
  return (x, y) => [left + (x + 0.5) * side, top + (y + 0.5) * side];
}

export async function saved(page: Page, label: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Save ${label}`)]);
  return readFile(await download.path(), "utf8");
}

export async function drop(page: Page, selector: string, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([own, contents]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], own));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}
