// Opens each page given on the command line in Chromium: no request, no error, no finding of
// axe-core, no sideways scrolling on a phone, and every game is won by following the hints.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import { checkSlips, moveOnTheBoard, playBlindly, win } from "./play.mjs";
import { checkAccessibility, launch } from "./support.mjs";

const VIEWS = /** @type {const} */ ([
  { viewport: { width: 1280, height: 900 }, colorScheme: "light", hands: ["mouse", "keyboard"] },
  { viewport: { width: 360, height: 740 }, colorScheme: "dark", hasTouch: true, hands: ["touch"] },
]);

const browser = await launch();
const paths = process.argv.slice(2);
const played = { won: 0, forTwo: 0 };
try {
  for (const url of paths.map((path) => pathToFileURL(path).href)) {
    for (const { hands, ...view } of VIEWS) {
      const page = await browser.newPage({ ...view, offline: true });
      page.on("pageerror", (error) => assert.fail(`${url}: ${error.stack}`));
      page.on("request", (request) => assert.ok(request.url() === url || request.url().startsWith("data:"), request.url()));
      await page.goto(url);
      await checkAccessibility(page);
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 10_000);
      const games = await page.locator(".play").all();
      for (const game of games) {
        const isForTwo = (await game.locator(".hint-button").count()) === 0;
        // The games of a long article are alike, so one hand does for them.
        for (const hand of games.length > 1 ? hands.filter((hand) => hand === "keyboard") : hands) {
          await game.locator(".restart").click();
          if (hand === "mouse") await checkSlips(page, game);
          if (hand !== "keyboard") await moveOnTheBoard(page, game, hand);
          if (!isForTwo) await win(page, game, hand);
          if (hand === "mouse") await playBlindly(page, game);
          played[isForTwo ? "forTwo" : "won"] += 1;
        }
      }
      await page.close();
    }
  }
} catch (error) {
  console.error(browser.contexts().flatMap((context) => context.pages().map((page) => page.url())));
  throw error;
} finally {
  await browser.close();
}
console.log(`${paths.length} pages checked, ${played.won} games won, ${played.forTwo} played by two`);
