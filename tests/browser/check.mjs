// Opens each page given on the command line in Chromium: no request, no error, no finding of
// axe-core, no sideways scrolling on a phone, and every game is won by following the hints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

const VIEWS = /** @type {const} */ ([
  { viewport: { width: 1280, height: 900 }, colorScheme: "light" },
  { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
]);

/** @param {Page} page */
async function checkAccessibility(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${page.url()} is too wide`);
}

/** Plays by keyboard. @param {Page} page @param {Locator} game */
async function win(page, game) {
  const status = game.locator(".status");
  const opening = await game.innerText();
  await game.locator(".moves button").first().click();
  await game.locator(".undo").click();
  assert.equal(await game.innerText(), opening);

  await game.locator(".hint-button").click();
  // From a lost start, the computer has to begin.
  if ((await game.locator(".hinted").count()) === 0) await game.locator(".pass").click();
  while ((await game.locator(".moves button").count()) > 0) {
    await game.locator(".hint-button").press("Enter");
    await page.keyboard.press("Enter");
  }
  assert.match(await status.innerText(), /You have won!|Du hast gewonnen!/);
}

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
const paths = process.argv.slice(2);
let games = 0;
try {
  for (const url of paths.map((path) => pathToFileURL(path).href)) {
    for (const view of VIEWS) {
      const page = await browser.newPage({ ...view, offline: true });
      page.on("pageerror", (error) => assert.fail(error));
      page.on("request", (request) => assert.ok(request.url() === url || request.url().startsWith("data:"), request.url()));
      await page.goto(url);
      await checkAccessibility(page);
      for (const game of view.colorScheme === "light" ? await page.locator(".play").all() : []) {
        await win(page, game);
        games += 1;
      }
      await page.close();
    }
  }
} finally {
  await browser.close();
}
console.log(`${paths.length} pages checked, ${games} games won`);
