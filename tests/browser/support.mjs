// What all the browser tests need.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

/** `NIMPRESS_BROWSER=firefox` runs a test in Firefox, and otherwise it runs in Chromium. */
export const isFirefox = process.env.NIMPRESS_BROWSER === "firefox";

export function launch() {
  const executablePath = execFileSync("sh", ["-c", `command -v ${isFirefox ? "firefox-esr" : "chromium"}`], { encoding: "utf8" }).trim();
  return isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath });
}

/** Some of Playwright's calls would wait for ever. @param {number} minutes @param {Promise<unknown>} work */
export const withinMinutes = (minutes, work) =>
  Promise.race([work, new Promise((_, reject) => setTimeout(() => reject(new Error("It hangs.")), minutes * 60_000).unref())]);

/** Draws the same numbers for the same `seed`. @param {number} seed */
export function dice(seed) {
  /** @param {number} least @param {number} most */
  const between = (least, most) => least + (createHash("sha256").update(`${seed} ${count++}`).digest().readUIntBE(0, 6) % (most - least + 1));
  /** @template T @param {readonly T[]} all */
  const oneOf = (all) => all[between(0, all.length - 1)];
  let count = 0;
  return { between, oneOf };
}

/** No finding of axe-core, and no sideways scrolling. @param {import("playwright-core").Page} page @param {object} options */
export async function checkAccessibility(page, options = {}) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), `${page.url()} is too wide`);
}
