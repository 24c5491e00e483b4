// The jobs in which work could be lost: going back, old links and drafts, a full browser, and the folder.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFile, readdir, writeFile } from "node:fs/promises";

import { addImage, addressOf, append, download, has, idle, png, press, preview, shows, visit } from "./support.mjs";

/** @import {Job} from "./jobs.mjs" */
/** @import {Page} from "./support.mjs" */

/** Opens `address` in a browser that has stored nothing. @param {Page} page @param {string} address @param {Job} look */
export async function elsewhere(page, address, look) {
  const other = await /** @type {import("playwright-core").Browser} */ (page.context().browser()).newContext({ locale: "en" });
  await look(await visit(other, address));
  await other.close();
}

/** @type {Job} */
async function goBackAndUndo(page) {
  await page.click("#tab-describe");
  await page.fill("#question-start", "40");
  await page.selectOption("#rules-1-amount", "prime");
  await shows(page, "prime");
  await elsewhere(page, await addressOf(page), (other) => shows(other, "prime"));
  await press(page, "Undo");
  await shows(page, "1, 3 or 4");
  await press(page, "Redo");
  await append(page, "\n\nThe newest words.");
  await addressOf(page);
  await page.click("#tab-choose");
  await page.locator("#gallery button", { hasText: "queen" }).click();
  await shows(page, "The queen");
  await addressOf(page);
  for (const text of ["The newest words.", "prime", "1, 3 or 4"]) {
    await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", () => setTimeout(resolve, 100)), history.back())));
    await shows(page, text);
    await addressOf(page);
  }
  await page.click("#tab-describe");
  await page.fill("#question-start", "41");
  await shows(page, "41 stones");
  await page.click("#tab-choose");
  assert.equal(await page.locator("#drafts li").count(), 2);
  await page.locator("#drafts li button").nth(2).click();
  await shows(page, "The newest words.");
}

/** @type {Job} */
async function openWhatAReleaseStored(page) {
  const { link, storage, assets } = JSON.parse(await readFile(new URL("../../fixtures/studio-1.json", import.meta.url), "utf8"));
  const address = page.url().split("#")[0];
  await elsewhere(page, address + link, async (other) => {
    await shows(other, "Blatt 5 · Satz 3 · Stufe 1");
    await other.click("#tab-describe");
    assert.deepEqual([await other.inputValue("#rules-goal"), await other.inputValue("#rules-2-action")], ["60", "multiply"]);
    await other.click('[data-view="solution"]');
    await other.fill("#rules-goal", "70");
    await shows(other, "Über 70 darf man nicht");
  });
  await page.evaluate(async ([storage, assets]) => {
    Object.assign(localStorage, storage);
    const opening = indexedDB.open("nimpress", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("assets");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("assets", "readwrite");
    for (const [id, own] of Object.entries(assets)) transaction.objectStore("assets").put(own, id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, [storage, assets]);
  await page.click("#tab-choose");
  await page.locator("#drafts button").first().click();
  await shows(page, "Für die 7b.");
  await preview(page).locator("img").waitFor();
}

/** @type {Job} */
async function sayWhatIsNotKept(page) {
  await page.click("#tab-source");
  await addImage(page, "large.png", png(1, randomBytes(100_000)));
  await elsewhere(page, await addressOf(page), (other) => has(other, "#status", "no room for large.png"));
  await preview(await visit(page.context(), await addressOf(page))).locator("img").waitFor();
  await page.bringToFront();
  await page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size > 0; count++) {
      try {
        localStorage.setItem(`ballast ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await append(page, "\n\nThese words find no room in the browser.");
  await has(page, "#not-kept", "cannot keep your work");
  assert.equal(await page.innerText("#kept"), "");
  await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("ballast")).forEach((key) => localStorage.removeItem(key)));
  await append(page, " Now they do.");
  await has(page, "#kept", "A draft in this browser");
  assert.ok(await page.isHidden("#not-kept"));
  await page.setInputFiles("#source-file", { name: "huge.md", mimeType: "text/plain", buffer: Buffer.alloc(3_000_000, "a ") });
  await has(page, "#status", "larger than the limit");
  await shows(page, "Now they do.");
}

/** @param {Page} page @param {string} name */
async function nameIt(page, name) {
  await page.fill("#question-input", name);
  await page.click("#question-yes");
}

/** @type {Job} */
async function saveInTheFolder(page) {
  await page.click("#tab-source");
  await addImage(page, "picture.jfif", png(1));
  await press(page, "Save");
  await nameIt(page, "ma:y");
  await has(page, "#question-text", "Choose a short name");
  await nameIt(page, "may");
  await has(page, "#status", "Saved as may.md");
  await append(page, "\n\nThe next problem.");
  await press(page, "Save");
  await has(page, "#question-text", "may.md holds what you saved last");
  await press(page, "Save as a new file");
  await nameIt(page, "june");
  await has(page, "#status", "Saved as june.md");
  assert.doesNotMatch(await readFile("may.md", "utf8"), /The next problem/);

  await writeFile("june.md", "Changed by another program.");
  await append(page, "\n\nChanged here.");
  await press(page, "Save");
  await has(page, "#question-text", "june.md has been changed elsewhere");
  await press(page, "Cancel");
  await has(page, "#status", "Nothing was saved");
  assert.match((await download(page, "docx")).name, /\.docx$/);
  await page.click("#tab-choose");
  await press(page, "june.md");
  await shows(page, "Changed by another program.");

  await press(page, "Describe a new game");
  await idle(page);
  await addImage(page, "picture.jfif", png(2));
  await press(page, "Save");
  await nameIt(page, "july");
  await has(page, "#status", "Saved as july.md");
  assert.deepEqual([await readFile("picture.jfif"), await readFile("july-picture.jfif")], [png(1), png(2)]);
  assert.match(await readFile("july.md", "utf8"), /\(july-picture\.jfif\)/);
}

/** It goes on with the files of `saveInTheFolder`. @type {Job} */
async function runTheColumn(page) {
  await page.click("#tab-column");
  await press(page, "Begin a column");
  const [may, july] = ["may.md", "july.md"].map((name) => page.locator("#entries li", { hasText: name }));
  await may.getByLabel("Problem from").fill("2020-05-01");
  await may.getByText("The problem is public. The solution follows").waitFor();
  await may.getByLabel("Solution from").fill("2020-06-01");
  await may.getByText("Problem and solution are public").waitFor();
  await may.getByLabel("Solution from").fill("2020-04-01");
  await may.locator(".fault").waitFor();
  await may.getByLabel("Solution from").fill("2920-06-01");
  await july.getByLabel("Problem from").fill("2920-07-01");
  await has(page, "#due", "1 June 2920: the solution of");
  await press(page, "Build the site");
  await has(page, "#built", "The site has 2 pages");
  assert.deepEqual(await readdir("site/en"), ["june", "may"]);
  assert.doesNotMatch(await readFile("site/en/may/may.html", "utf8"), /Proof\./);
  const site = await page.context().newPage();
  await site.goto(new URL((await page.getAttribute("#see-site", "href")) ?? "", page.url()).href);
  assert.deepEqual([await site.title(), await site.evaluate("origin")], ["Problem of the month", "null"]);
  await site.close();
  await writeFile("june.md", "Fine.\n\n{{ answr() }}");
  await press(page, "Build the site");
  await press(page, "Open june.md");
  await has(page, ".cm-lintRange-error", "answr");
}

export const KEEPING_JOBS = [goBackAndUndo, openWhatAReleaseStored, sayWhatIsNotKept];
export const FOLDER_JOBS = [saveInTheFolder, runTheColumn];
