// What one does in the studio, whichever way it runs. Each job gets a fresh browser profile.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";

import { append, download, has, press, preview, receive, shows, visit } from "./support.mjs";

/** @typedef {(page: import("./support.mjs").Page) => Promise<void>} Job */

const PIXEL = Buffer.from("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==", "base64");

/** @type {Job} */
async function chooseAndDescribe(page) {
  await page.locator("#gallery button", { hasText: "at most half" }).click();
  await shows(page, "Clara first leaves 63");
  await page.click("#tab-describe");
  await page.getByLabel("divided by").fill("3");
  await has(page, "#rules", "at most a third");
  await page.click("#tab-choose");
  await press(page, "Describe a new game");
  await page.getByLabel("Which?").fill("1-3, 7");
  await page.fill("#first-player", "Lena");
  await page.fill("#set-start", "1.000");
  await has(page, "#rules", "A heap of 1000 stones lies on the table. Lena and Ben");
  await page.getByLabel("The game is played with").selectOption("total");
  await page.getByLabel("Goal", { exact: true }).fill("50");
  await page.locator("#form").getByLabel("to", { exact: true }).fill("6");
  await has(page, "#rules", "a whole number from 1 to 6. No one may go beyond 50");
  assert.equal(await page.inputValue("#set-game"), "moves:n where n <= 50 -> n+t if t <= 6");
  await shows(page, "Move and answer always add up to 7");
  await page.fill("#set-game", "rule:t <= n/");
  await page.locator("#rules-fault mark").waitFor();
  await page.click("#language");
  await has(page, "#rules-fault", "erwartet");
  await page.fill("#set-game", "take:4");
  await page.fill("#set-start", "20");
  await shows(page, "Zug und Antwort ergeben zusammen immer 5");
}

/** @type {Job} */
async function solveAndPlay(page) {
  await shows(page, "Proof.");
  await preview(page).getByRole("button", { name: "Take 3" }).click();
  await preview(page).locator(".play", { hasText: "You took 3" }).waitFor();
}

/** @type {Job} */
async function printAndDownload(page) {
  await press(page, "Problem only");
  await preview(page).locator("body", { hasNotText: "Proof." }).waitFor();
  await press(page, "Class set");
  await page.fill("#copies", "31");
  await shows(page, "Sheet 31");
  await page.frames()[1].evaluate("window.print = () => document.body.append('The dialog is open.'); 0");
  await press(page, "Print or PDF");
  await shows(page, "The dialog is open.");
  assert.match((await download(page, "LaTeX")).buffer.toString("latin1"), /^(PK|\\documentclass)/);
  await press(page, "Its key");
  await shows(page, "Sheet 31");
  await press(page, "Table");
  await page.fill("#to", "8");
  await shows(page, "Table 1");
  assert.match(String((await download(page, "Its tables as CSV")).buffer), /,7,loss/);
  assert.match(String((await download(page, "Markdown")).buffer), /\| +7 \| loss/);
  assert.match(String((await download(page, "Web page (HTML)")).buffer), /<table/);
  assert.match((await download(page, "Its tables for Excel")).name, /\.xlsx$/);
}

/** Leaves the source and its files for a comparison with the command line. @type {Job} */
async function editTheSource(page) {
  await append(page, "\n\nGrüße {{ answr() }}");
  await has(page, "#fault", "answer");
  assert.match(await page.locator(".cm-lintRange-error").first().innerText(), /answr/);
  await page.keyboard.press("Control+z");
  await append(page, "\n\nMy own last word.");
  await page.setInputFiles("#image-file", { name: "my picture.png", mimeType: "image/png", buffer: PIXEL });
  await preview(page).locator("img").waitFor();
  await shows(page, "My own last word.");
  await writeFile("source.zip", (await download(page, "Source, to go on later")).buffer);
  await writeFile("built.zip", (await download(page, "HTML, Markdown, LaTeX, CSV")).buffer);
  await page.reload();
  await preview(page).locator("img").waitFor();
}

/** @type {Job} */
async function markTables(page) {
  await page.click("#tab-mark");
  const blank = await receive(page, () => page.click("#blank-table"));
  const table = (/** @type {string} */ name, /** @type {string} */ text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  const files = [table("a.csv", "n;result\n1;win\n2;loss\n"), table("b.csv", "n;result\n1;win\n7;win\n"), table("c.txt", "Hello")];
  await page.setInputFiles("#table-files", [...files, { ...blank, mimeType: "" }]);
  await has(page, "#tally", "Right: 1. Wrong: 1. Unreadable: 1. Unfinished: 1.");
  await has(page, "#marks .wrong", "n = 7");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["n,result\n9,loss\n"], "dropped.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await has(page, "#marks .right", "dropped.csv");
  await page.setInputFiles("#table-files", [table("a.csv", "n;result\n1;loss\n"), files[1]]);
  await has(page, "#tally", "Right: 2. Wrong: 2. Unreadable: 1. Unfinished: 1.");
  await has(page, "#marks .wrong", "a.csv (2)");
  await page.getByRole("button", { name: "Remove c.txt" }).click();
  await has(page, "#tally", "Unreadable: 0.");
  assert.equal((await receive(page, () => page.click("#save-results"))).name, "results.xlsx");
}

/** @type {Job} */
async function shareAndReturn(page) {
  await append(page, "\n\nFor 7b only.\n\n<script>try { parent.document.title = 'reached' } catch {}</script>");
  await press(page, "Problem only");
  await press(page, "Share a link");
  await page.locator("#question-input").waitFor();
  const [link, context] = [await page.inputValue("#question-input"), page.context()];
  await page.close();
  const returned = await visit(context, link.split("#")[0]);
  await press(returned, "Solution");
  await shows(returned, "For 7b only.");

  const other = await /** @type {import("playwright-core").Browser} */ (context.browser()).newContext({ locale: "en" });
  const received = await visit(other, link);
  await has(received, '#views [aria-pressed="true"]', "Problem only");
  await press(received, "Solution");
  await shows(received, "For 7b only.");
  const reach = async () => {
    const attempts = [() => parent.document.title, () => localStorage.length, () => fetch("host.json")];
    return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(({ status }) => status);
  };
  assert.deepEqual(await received.frames()[1].evaluate(reach), ["rejected", "rejected", "rejected"]);
  assert.equal(await received.title(), "nimpress studio");
  await has(await visit(other, link.slice(0, -30)), "#status", "damaged");
  await other.close();
}

/** @type {Job} */
async function stopLongWork(page) {
  await append(page, '\n\n{{ period(game="0.{0..7}{0..7}{0..7}", limit=900000) | length }}');
  await press(page, "Stop");
  await has(page, "#status", "Stopped");
  await page.click(".cm-content");
  await page.keyboard.press("Control+z");
  await append(page, "\n\nIt goes on.");
  await shows(page, "It goes on.");
}

export const JOBS = [chooseAndDescribe, solveAndPlay, printAndDownload, editTheSource, markTables, shareAndReturn, stopLongWork];
