// The benchmark of the static site: its size, and the time from a keystroke to the new page. `speed.mjs FOLDER`
import { readFileSync, readdirSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { launch } from "../support.mjs";
import { append, serveSite, shows, visit } from "./support.mjs";

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`).filter((path) => statSync(path).isFile());
console.log(`${(files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1e6).toFixed(2)} MB gzipped`);

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Runs in the page. @returns {Promise<number>} */
const nextChange = () =>
  new Promise((resolve) => {
    const wait = (/** @type {Event} */ { timeStamp }) =>
      document.getElementById("frames")?.addEventListener("load", () => resolve(performance.now() - timeStamp), { once: true, capture: true });
    addEventListener("keydown", wait, { once: true, capture: true });
  });

const [site, browser] = [await serveSite(folder), await launch()];
const page = await visit(await browser.newContext({ locale: "en" }), site.address);
const medians = [];
for (const card of await page.locator("#gallery button").all()) {
  await page.click("#tab-choose");
  const title = await card.locator("b").innerText();
  await card.click();
  await append(page, `\n\nNumber ${medians.length}.`);
  await shows(page, `Number ${medians.length}.`);
  const times = [];
  for (const key of "abcde") {
    const waiting = await page.evaluateHandle(`[(${nextChange})()]`);
    await page.keyboard.press(key);
    times.push(await waiting.evaluate((/** @type {any} */ [time]) => time));
  }
  medians.push(median(times));
  console.log(`${median(times).toFixed(0).padStart(5)} ms  ${title}`);
}
console.log(`${median(medians).toFixed(0).padStart(5)} ms  Median`);
await browser.close();
site.close();
