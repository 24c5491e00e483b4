// Plays the game of a page as a reader would: by mouse, by touch and by keyboard.
import assert from "node:assert/strict";

/** @import {Locator, Page} from "playwright-core" */
/** @typedef {"mouse" | "touch" | "keyboard"} Hand */

const WON = /You have won!|Du hast gewonnen!|The score is|Die Punktzahl ist/;
const HOLDS_THE_DRAW = /hold the draw|hältst das Unentschieden/;
/** A game that may never end is followed for so many moves. */
const LONG_ENOUGH = 12;

/** Lets the computer answer. @param {Page} page */
const wait = (page) => page.clock.runFor(1000);

/** @param {Locator} target @param {Hand} hand */
const press = (target, hand) => (hand === "keyboard" ? target.press("Enter") : hand === "touch" ? target.tap() : target.click());

/** @param {Locator} game */
const picture = (game) => game.locator(".board").getAttribute("aria-label");

/** @param {Locator} game */
const isOver = async (game) => (await game.locator(".moves button:not(.to-mistake)").count()) === 0;

/** Any legal move, or the hinted one where moves are typed. @param {Locator} game */
async function someMove(game) {
  if ((await game.locator(".moves form").count()) === 0) return game.locator(".moves button").last();
  if ((await game.locator(".hint-button").count()) > 0) await game.locator(".hint-button").click();
  return game.locator(".moves .hinted");
}

/** A double click makes one move, which is seen before the reply. After Undo, Enter never plays.
 * @param {Page} page @param {Locator} game */
export async function checkSlips(page, game) {
  const [opening, button] = [await picture(game), await someMove(game)];
  if ((await button.count()) === 0) return;
  await button.dblclick();
  assert.equal(await game.locator(".log p").count(), 1);
  assert.notEqual(await picture(game), opening);
  await wait(page);
  assert.ok((await game.locator(".log p").count()) <= 2);
  await game.locator(".undo").click();
  for (let again = 0; again < 2; again++) await page.keyboard.press("Enter");
  await wait(page);
  assert.equal(await picture(game), opening);
  assert.equal(await game.locator(".log p").count(), 0);
}

/** Finds a move by touching the board alone, if it has anything to touch. @param {Page} page @param {Locator} game @param {Hand} hand */
export async function moveOnTheBoard(page, game, hand) {
  const things = await game.locator(".board .target, .board i:not(.gone), .board.strip .occupied, .board.chocolate b, .tray b:not(.gone)").all();
  const opening = await picture(game);
  for (const thing of things.reverse()) {
    await press(thing, hand);
    if ((await picture(game)) !== opening) break;
    const next = game.locator(".board.strip .target, .proposed button").first();
    if ((await next.count()) > 0) await press(next, hand);
    if ((await picture(game)) !== opening) break;
    await press(thing, hand);
  }
  assert.ok(things.length === 0 || (await picture(game)) !== opening, "no touch on the board made a move");
  await wait(page);
  await press(game.locator(".restart"), hand);
}

/** Follows the hints to the end, or through a draw that has none. @param {Page} page @param {Locator} game @param {Hand} hand */
export async function win(page, game, hand) {
  const shorter = game.locator(".other-start");
  if ((await shorter.count()) > 0) {
    await press(game.locator(".hint-button"), hand);
    assert.ok((await game.locator(".hinted").count()) > 0 || /No move wins|kein Zug/.test(await game.locator(".status").innerText()));
    await press(shorter, hand);
  }
  await press(game.locator(".hint-button"), hand);
  // From a lost start, the computer has to begin.
  if ((await game.locator(".hinted").count()) === 0) await press(game.locator(".pass"), hand);
  await wait(page);
  for (let moves = 0; !(await isOver(game)); moves++) {
    await press(game.locator(".hint-button"), hand);
    if (moves >= LONG_ENOUGH && HOLDS_THE_DRAW.test(await game.locator(".status").innerText())) return;
    await (hand === "keyboard" ? page.keyboard.press("Enter") : press(game.locator(".hinted"), hand));
    await wait(page);
  }
  assert.match(await game.locator(".status").innerText(), WON);
}

/** Plays on without thought. After a loss, the page must lead back to a position that is won.
 * @param {Page} page @param {Locator} game */
export async function playBlindly(page, game) {
  await game.locator(".restart").click();
  for (let moves = 0; moves < 20 * LONG_ENOUGH && !(await isOver(game)) && (await game.locator(".moves form").count()) === 0; moves++) {
    await game.locator(".moves button").last().click();
    await wait(page);
  }
  if ((await game.locator(".to-mistake").count()) === 0) return;
  await game.locator(".to-mistake").click();
  await game.locator(".hint-button").click();
  assert.equal(await game.locator(".hinted").count(), 1);
}
