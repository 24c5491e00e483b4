// Does every job in the studio: `check.mjs ADDRESS` for a running `nimpress studio .`, or `check.mjs FOLDER` for the static site.
// With a second argument, it leaves a picture of each screen in that folder.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";

import { checkAccessibility, launch } from "../support.mjs";
import { JOBS } from "./jobs.mjs";
import { append, download, has, press, serveSite, shows, visit } from "./support.mjs";

const [place, pictures] = process.argv.slice(2);
const site = place.startsWith("http") ? null : await serveSite(place);
const address = site?.address ?? place;
const browser = await launch();

/** @type {import("./jobs.mjs").Job} */
async function saveInTheFolder(page) {
  await press(page, "Save");
  await page.fill("#question-input", "may");
  await page.click("#question-yes");
  await has(page, "#status", "Saved as may.md");
  await writeFile("may.md", "Changed by another program.");
  await append(page, "\n\nChanged here.");
  await press(page, "Save");
  await page.click("#question-yes");
  await has(page, "#question-text", "Overwrite it?");
  await press(page, "Cancel");
  await has(page, "#status", "Nothing was saved");
  assert.equal(await readFile("may.md", "utf8"), "Changed by another program.");
  assert.match((await download(page, "Word")).name, /\.docx$/);
  await page.click("#tab-choose");
  await press(page, "may.md");
  await shows(page, "Changed by another program.");
}

/** @type {import("./jobs.mjs").Job} */
async function workOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site?.close();
  await page.reload();
  await press(page, "Class set");
  await shows(page, "Sheet 28");
}

/** @param {number} width @param {"light" | "dark"} colorScheme @param {string} locale */
async function lookAtEachScreen(width, colorScheme, locale) {
  const context = await browser.newContext({ viewport: { width, height: 860 }, colorScheme, locale, hasTouch: width < 1000 });
  const page = await visit(context, address);
  for (const [tab, view] of Object.entries({ choose: "solution", describe: "sheets", source: "key", mark: "table" })) {
    await page.click(`#tab-${tab}`);
    await page.click(`[data-view="${view}"]`);
    await page.locator('#result[aria-busy="false"]').waitFor();
    // The pages in the preview have tests of their own.
    await checkAccessibility(page, { iframes: false });
    if (pictures) await page.screenshot({ path: `${pictures}/${tab}-${width}-${colorScheme}.png`, fullPage: true });
  }
  await context.close();
}

try {
  await lookAtEachScreen(1366, "light", "de");
  await lookAtEachScreen(360, "dark", "de");
  if (pictures) await Promise.all([lookAtEachScreen(1366, "dark", "en"), lookAtEachScreen(768, "light", "en")]);
  const jobs = [...JOBS, site ? workOffline : saveInTheFolder];
  let done = 0;
  for (const job of jobs) {
    const context = await browser.newContext({ locale: "en" });
    await job(await visit(context, address)).then(() => done++, (error) => console.error(job.name, error.stack));
    await context.close();
  }
  console.log(`${done} jobs done`);
  process.exitCode = done === jobs.length ? 0 : 1;
} finally {
  await browser.close();
  site?.close();
}
