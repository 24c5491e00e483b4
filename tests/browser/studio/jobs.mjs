// What one does in the studio, whichever way it runs. Each job gets a fresh browser profile.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";

import { addImage, append, download, drop, has, idle, png, press, preview, receive, shows, visit } from "./support.mjs";

/** @typedef {(page: import("./support.mjs").Page) => Promise<void>} Job */

/** @type {Job} */
async function chooseAndDescribe(page) {
  await page.locator("#gallery button", { hasText: "at most half" }).click();
  await shows(page, "Clara first leaves 63");
  await page.click("#tab-describe");
  await page.getByLabel("Share", { exact: true }).fill("1/3");
  await has(page, "#rules", "at most a third");
  await page.click("#tab-choose");
  await press(page, "Describe a new game");
  await has(page, "#rules", "1, 3 or 4");
  await page.getByLabel("Which?").fill("1-3, 7");
  await page.locator("#words-title").pressSequentially("Typed while pages come and go", { delay: 25 });
  await shows(page, "Typed while pages come and go");
  await page.fill("#words-first", "Lena");
  await page.fill("#question-start", "1.000");
  await has(page, "#rules", "A heap of 1000 stones lies on the table. Lena and Ben");
  await page.getByLabel("The game is played with").selectOption("total");
  await page.getByLabel("Goal", { exact: true }).fill("50");
  await page.getByLabel("How much?").selectOption("range");
  await page.locator("#form").getByLabel("to", { exact: true }).fill("6");
  await has(page, "#fault-question-start", "outside the limits");
  assert.equal(await page.inputValue("#question-start"), "1.000");
  await page.locator("#fault-question-start button", { hasText: "Start with 0" }).click();
  await has(page, "#rules", "a whole number from 1 to 6. No one may go beyond 50");
  assert.equal(await page.inputValue("#notation-game"), "moves:n where n <= 50 -> n+t if t <= 6");
  await shows(page, "Move and answer always add up to 7");
  await page.fill("#notation-game", "rule:t <= n/");
  await page.locator("#fault-notation-game mark").waitFor();
  await page.click("#language");
  await has(page, "#fault-notation-game", "erwartet");
  await page.fill("#notation-game", "take:4");
  await page.fill("#question-start", "20");
  await page.selectOption("#words-lang", "de");
  await shows(page, "Zug und Antwort ergeben zusammen immer 5");
  assert.equal(await page.inputValue("#rules-1-high"), "4");
  assert.equal(await page.locator(".fault:visible").count(), 0);
}

/** @type {Job} */
async function askAndFindAShortProof(page) {
  await page.click("#tab-describe");
  await has(page, "#proof", "has a short proof");
  await page.selectOption("#question-ask", "count");
  await page.locator("#fault-question-ask button").click();
  await page.fill("#question-greatest", "700");
  await shows(page, "200 values");
  await page.selectOption("#question-ask", "winner");
  await page.fill("#notation-game", "dawson-chess");
  await page.fill("#question-start", "100");
  await has(page, "#proof", "No short proof");
  await page.click("#proof button");
  await has(page, "#proof", "has a short proof");
  await page.fill("#notation-game", "sub:squares");
  await page.fill("#question-start", "10^17");
  await has(page, "#fault-question-start", "smaller numbers");
  assert.doesNotMatch(await page.innerText("#fault"), /--|rule:/);
}

/** @type {Job} */
async function solveAndPlay(page) {
  await shows(page, "Proof.");
  await preview(page).getByRole("button", { name: "Take 3" }).click();
  await preview(page).locator(".play", { hasText: "You took 3" }).waitFor();
  await page.click("#tab-describe");
  await page.selectOption("#rules-1-amount", "at_most");
  await page.fill("#question-start", "100");
  await shows(page, "100 stones");
  await preview(page).getByLabel("How many do you take?").fill("37");
  await preview(page).getByRole("button", { name: "Move", exact: true }).click();
  await preview(page).locator(".play", { hasText: "You took 37" }).waitFor();
}

/** @type {Job} */
async function printAndDownload(page) {
  assert.equal((await download(page, "html")).name, "take-1-3-or-4-solution.html");
  assert.equal(await page.evaluate("document.activeElement.tagName"), "SUMMARY");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#formats"));
  await press(page, "Problem only");
  const problem = await download(page, "html");
  assert.ok(problem.name === "take-1-3-or-4-problem.html" && !problem.buffer.includes("Proof."));
  await drop(page, "#editor", problem.name, `${problem.buffer} `);
  await has(page, "#status", "is a finished page");
  await page.locator("#gallery button", { hasText: "queen" }).click();
  await shows(page, "The queen");
  await page.setInputFiles("#source-file", { ...problem, mimeType: "text/html" });
  await shows(page, "Take 1, 3 or 4");
  await press(page, "Class set");
  await page.fill("#class-copies", "31");
  await shows(page, "Sheet 31");
  await writeFile("sheets.pdf", await page.pdf({ preferCSSPageSize: true }));
  await page.evaluate("window.print = () => (document.title = 'The dialog is open.'); 0");
  await press(page, "Print or PDF");
  await page.waitForFunction(() => document.title === "The dialog is open.");
  assert.match((await download(page, "tex")).buffer.toString("latin1"), /^(PK|\\documentclass)/);
  await press(page, "Its key");
  await shows(page, "Sheet 31");
  await press(page, "Table");
  await page.fill("#to", "8");
  await shows(page, "Table 1");
  assert.match(String((await download(page, "csv")).buffer), /,7,loss/);
  assert.match(String((await download(page, "md")).buffer), /\| +7 \| loss/);
  assert.match(String((await download(page, "html")).buffer), /<table/);
  assert.match((await download(page, "xlsx")).name, /\.xlsx$/);
}

/** Leaves the source and its files for a comparison with the command line. @type {Job} */
async function editTheSource(page) {
  await append(page, "\n\nGrüße {{ answr() }}");
  await has(page, "#fault", "answer");
  assert.match(await page.locator(".cm-lintRange-error").first().innerText(), /answr/);
  await page.keyboard.press("Control+z");
  await append(page, "\n\nMy own last word.");
  await addImage(page, "my picture.jfif", png(1));
  await shows(page, "My own last word.");
  await page.fill("#name", "game");
  await writeFile("source.zip", (await download(page, "source")).buffer);
  await writeFile("built.zip", (await download(page, "all")).buffer);
  await press(page, "Class set");
  await page.fill("#class-copies", "3");
  await press(page, "Other numbers");
  await shows(page, "Set 2");
  const [sheets, source] = [await download(page, "html"), await download(page, "source")];
  const other = await /** @type {import("playwright-core").Browser} */ (page.context().browser()).newContext({ locale: "en" });
  const reopened = await visit(other, page.url().split("#")[0]);
  await drop(reopened, "#editor", source.name, source.buffer);
  await shows(reopened, "My own last word.");
  await preview(reopened).locator("img").waitFor();
  await press(reopened, "Class set");
  assert.deepEqual(await download(reopened, "html"), sheets);
  await other.close();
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
  await drop(page, "body", "dropped.csv", "n,result\n9,loss\n");
  await has(page, "#marks .right", "dropped.csv");
  await page.setInputFiles("#table-files", [table("a.csv", "n;result\n1;loss\n"), files[1]]);
  await has(page, "#tally", "Right: 2. Wrong: 2. Unreadable: 1. Unfinished: 1.");
  await has(page, "#marks .wrong", "a.csv (2)");
  await page.getByRole("button", { name: "Remove c.txt" }).click();
  await has(page, "#tally", "Unreadable: 0.");
  assert.equal((await receive(page, () => page.click("#save-results"))).name, "take-1-3-or-4-results.xlsx");
}

/** @type {Job} */
async function shareAndReturn(page) {
  const script = "try { top.document.title = 'reached' } catch {}";
  await append(page, `\n\nFor 7b only.\n\n<script>${script}</script><details open ontoggle="${script}"><summary>More</summary></details>`);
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
  assert.deepEqual(await preview(received).locator("body").evaluate(reach), ["rejected", "rejected", "rejected"]);
  await received.evaluate(() => ["beforeprint", "afterprint"].forEach((name) => dispatchEvent(new Event(name))));
  await received.locator("#paper summary", { hasText: "More" }).waitFor({ state: "attached" });
  assert.equal(await received.locator("#paper script, #paper [ontoggle]").count(), 0);
  assert.equal(await received.title(), "nimpress studio");
  await has(await visit(other, link.slice(0, -30)), "#status", "damaged");
  await other.close();
}

/** @type {Job} */
async function stopLongWork(page) {
  await append(page, '\n\n{{ period(game="0.{0..7}{0..7}{0..7}", limit=900000) | length }}');
  await press(page, "Stop");
  await has(page, "#stopped", "Stopped");
  await page.click(".cm-content");
  await page.keyboard.press("Control+z");
  await append(page, "\n\nIt goes on.");
  await shows(page, "It goes on.");
  await idle(page);
  assert.ok(await page.isHidden("#stopped"));
}

export const JOBS = [chooseAndDescribe, askAndFindAShortProof, solveAndPlay, printAndDownload, editTheSource, markTables, shareAndReturn, stopLongWork];
