// Builds pages of random games, and makes random legal moves on them at a phone's width: `random-play.mjs NIMPRESS SEED COUNT`.
// Each move must be accepted, by the board wherever it shows the move, and the game must end exactly when no move is left.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { randomGame } from "./random-games.mjs";
import { dice, launch } from "./support.mjs";

/** @import {Page} from "playwright-core" */

const MOST_MOVES = 6;
const [program, seed, count] = process.argv.slice(2);
const made = { board: 0, buttons: 0, form: 0 };

/** @param {Page} page */
const position = async (page) => (await page.getAttribute(".board", "aria-label"))?.match(/\d+/g)?.map(Number) ?? [];

/** Touches what the move `to` takes, or where it leads. Says whether the board shows it. @param {Page} page @param {number[]} from @param {number[]} to */
async function touch(page, from, to) {
  const [board, place] = [await page.getAttribute(".board", "class"), from.findIndex((heap, place) => to[place] !== heap)];
  const lowered = from.findIndex((heap, place) => to[place] < heap);
  const sum = (/** @type {number[]} */ heaps) => heaps.reduce((a, b) => a + b, 0);
  /** @type {import("playwright-core").Locator[]} */
  let things = [];
  if (board?.includes("rows")) {
    const row = from.findIndex((size, row) => to[row] + to[row + 1] < size && String([from.slice(0, row), from.slice(row + 1)]) === String([to.slice(0, row), to.slice(row + 2)]));
    const first = sum(from.slice(0, row)) + to[row];
    things = Array.from({ length: sum(from) - sum(to) }, (_, pin) => page.locator(".board i:not(.gone)").nth(first + pin));
  } else if (board?.includes("heaps")) {
    const isShared = await page.evaluate("isShared");
    const heap = isShared ? from.indexOf(sum(from) - sum(to)) : lowered;
    things = [page.locator(".heap").nth(heap).locator("i:not(.gone)").nth(isShared ? 0 : to[heap])];
  } else if (board?.includes("piece") || board?.includes("chocolate")) {
    const [all, across] = [await page.locator(".plane b").count(), Number(await page.evaluate("document.querySelector('.plane')?.style.getPropertyValue('--across')"))];
    const [column, row] = board.includes("piece") ? to : place === 0 ? [to[0], 0] : [0, to[1]];
    things = all > 0 ? [page.locator(".plane b").nth(all - (row + 1) * across + column)] : [];
  }
  if (things.length === 0 || (await things[0].count()) === 0) return false;
  for (const thing of things) await thing.click();
  return true;
}

/** @param {Page} page @param {number[]} from @param {number[]} to */
async function move(page, from, to) {
  const isTouched = await touch(page, from, to);
  const isThere = async () => String(await position(page)) === String(to);
  const fields = await page.locator(".moves form label").all();
  made[isTouched ? "board" : fields.length > 0 ? "form" : "buttons"]++;
  if (await isThere()) return;
  for (const [place, label] of fields.entries()) await label.locator("input").fill(String(/How m/.test(await label.innerText()) ? Math.abs(to[0] - from[0]) : to[place]));
  if (fields.length > 0) await page.click(".moves form button");
  for (let button = 0; fields.length === 0 && button < (await page.locator(".moves button").count()); button++) {
    await page.locator(".moves button").nth(button).click();
    if (await isThere()) return;
    await page.click(".undo");
    await touch(page, from, to);
  }
  assert.deepEqual(await position(page), to, `from ${from}: ${await page.innerText(".status")}`);
}

/** @param {Page} page @param {import("./random-games.mjs").Sample} sample @param {import("./random-games.mjs").Dice} dice */
async function play(page, sample, { oneOf }) {
  const [start, controls] = [await position(page), await page.locator(".restart").evaluate((button) => /** @type {HTMLElement} */ (button).offsetTop)];
  const isSmaller = (await page.locator(".play-notice").count()) > 0;
  assert.ok(isSmaller ? start.length === sample.start.length : String(start) === String(sample.start), `it begins at ${start}`);
  await page.evaluate(`window.isShared = ${sample.game.includes("(t,a-t)")}`);
  for (let turn = 0; turn < MOST_MOVES; turn++) {
    const from = await position(page);
    const moves = sample.moves(from);
    assert.equal(/has won|have won/.test(await page.innerText(".status")), moves.length === 0, `at ${from}`);
    if (moves.length === 0) break;
    await move(page, from, oneOf(moves));
    await page.clock.runFor(1000);
    assert.equal(await page.locator(".restart").evaluate((button) => /** @type {HTMLElement} */ (button).offsetTop), controls);
  }
  const end = await position(page);
  await page.click(".restart");
  await page.click(".undo", { force: true });
  assert.deepEqual(await position(page), end);
}

const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  page.on("pageerror", (error) => assert.fail(error.stack));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (let number = Number(seed); number < Number(seed) + Number(count); number++) {
    const own = dice(number);
    const sample = randomGame(own);
    const source = `+++\nstory = "${sample.story ?? ""}"\n+++\n{{ play(game="${sample.game}", position="${sample.start}", shrink=true) }}\n`;
    await writeFile("game.md", source);
    for (const edition of ["problem", "solution"]) {
      execFileSync(program, ["build", "game.md", "--format", "html", "--edition", edition, "--out", `${number}-${edition}`], { stdio: "pipe" });
      await page.goto(pathToFileURL(resolve(`${number}-${edition}/en/game/game.html`)).href);
      await play(page, sample, own).catch((error) => {
        console.error(`seed ${number}, ${edition}: ${sample.game} at ${sample.start}: ${error.message}`);
        process.exitCode = 1;
      });
    }
  }
  console.log(`${count} games played; moves by ${JSON.stringify(made)}`);
} finally {
  await browser.close();
}
