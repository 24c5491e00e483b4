// Edits, switches the language, reloads, saves and opens further tabs at random, and finds no text or image lost.
// `wander.mjs PLACE FIRST_SEED LAST_SEED`, with PLACE as for `check.mjs`.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { dice, launch, withinMinutes } from "../support.mjs";
import { elsewhere } from "./keeping.mjs";
import { addImage, addressOf, append, drop, idle, png, reach, receive, visit } from "./support.mjs";

/** @import {Page} from "./support.mjs" */
/** What the page of one problem must show. @typedef {{texts: string[], images: Buffer[], start?: string}} Work */
/** @typedef {{page: Page, work: Work}} Tab */

const STEPS = 30;
const [place, firstSeed, lastSeed] = process.argv.slice(2);
const { address, site } = await reach(place);
const browser = await launch();

/** @param {Work} work */
const parts = ({ texts, images, start }) => [...texts, ...images.map((image) => image.toString("base64")), ...(start ? [start] : [])];

/** @param {Page} page */
const shown = async (page) => (await idle(page), (await page.getAttribute("#preview", "srcdoc")) ?? "");

/** @param {Page} page @param {Work} work */
const holds = (page, work) =>
  page.waitForFunction((parts) => {
    const html = document.querySelector('#result[aria-busy="false"]:not(.stale) #preview')?.getAttribute("srcdoc");
    return html && parts.every((part) => html.includes(part));
  }, parts(work), { polling: 50 }).catch(async (error) => {
    const html = await page.getAttribute("#preview", "srcdoc");
    assert.fail(`${error.message} ${await page.innerText("#fault")} The page lacks ${parts(work).filter((part) => !html?.includes(part))}`);
  });

/** Firefox drops a reload if the address changes at that moment, and Playwright's own then fails. @param {Page} page */
async function reload(page) {
  const began = await page.evaluate("performance.timeOrigin");
  for (let tries = 0; (await page.evaluate("performance.timeOrigin").catch(() => began)) === began; tries++) {
    if (tries % 20 === 0) await page.evaluate("location.reload()").catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** @param {number} seed */
async function wander(seed) {
  const { between, oneOf } = dice(seed);
  const context = await browser.newContext({ locale: oneOf(["de", "en"]) });
  /** @type {Tab[]} */
  const tabs = [{ page: await visit(context, address), work: { texts: [], images: [] } }];
  /** What was left behind in a closed tab or for another problem, and what each file was saved with. */
  const [left, saved] = [/** @type {Work[]} */ ([]), /** @type {Map<string, Work>} */ (new Map())];
  let count = seed * 100;

  /** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
  const actions = {
    async write(tab) {
      const text = `Satz${++count}x`;
      await append(tab.page, `\n\n${text}`);
      tab.work = { ...tab.work, texts: [...tab.work.texts, text] };
      // A reload may come before anything else has caught up.
      if (between(0, 2) === 0) await reload(tab.page);
    },
    async image(tab) {
      const image = png(++count);
      await addImage(tab.page, oneOf(["bild.png", "Bild.png", "foto.jfif"]), image);
      await tab.page.locator("#kept:not(:empty)").waitFor();
      tab.work = { ...tab.work, images: [...tab.work.images, image] };
    },
    async start(tab) {
      await tab.page.click("#tab-describe");
      await tab.page.fill("#question-start", `7 ${String(++count).padStart(6, "0").replace(/^\d{3}/, "$& ")}`);
      tab.work = { ...tab.work, start: `7${String(count).padStart(6, "0")}` };
    },
    async items(tab) {
      if (tab.work.texts.includes("Zwetschgen")) return;
      await tab.page.click("#tab-describe");
      await tab.page.selectOption("#words-item", "own");
      await tab.page.fill("#words-one", "die Zwetschge");
      await tab.page.fill("#words-many", "Zwetschgen");
      tab.work = { ...tab.work, texts: [...tab.work.texts, "Zwetschgen"] };
    },
    language: ({ page }) => page.click("#language"),
    reload: ({ page }) => reload(page),
    undoAndRedo: async ({ page }) => (await page.click("#undo", { force: true }), page.click("#redo", { force: true })),
    async secondTab({ page, work }) {
      if (tabs.length < 3) tabs.push({ page: await visit(context, await addressOf(page)), work });
    },
    async close(tab) {
      if (tabs.length === 1) return;
      await tab.page.close();
      left.push(tabs.splice(tabs.indexOf(tab), 1)[0].work);
    },
    async next(tab) {
      await tab.page.click("#tab-choose");
      await tab.page.click("#new-game");
      await tab.page.locator("#describe").waitFor();
      left.push(tab.work);
      tab.work = { texts: [], images: [] };
    },
    share: async ({ page, work }) => elsewhere(page, await addressOf(page), (other) => holds(other, work).then(() => {})),
    async save({ page, work }) {
      if (site) {
        const { name, buffer } = await receive(page, () => page.click("#save"));
        return elsewhere(page, address, (other) => drop(other, "#editor", name, buffer).then(() => holds(other, work)).then(() => {}));
      }
      await page.evaluate(() => document.getElementById("status")?.replaceChildren());
      await page.click("#save");
      const [question, news] = [page.locator("#question[open]"), page.locator("#status:not(:empty)")];
      while ((await question.or(news).waitFor(), await question.isVisible())) {
        const isForName = await page.isVisible("#question-input");
        if (isForName) await page.fill("#question-input", `seed${seed}-${oneOf(["a", "b", "c"])}`);
        await page.click(isForName || between(0, 1) ? "#question-yes" : "#question-other");
      }
      saved.set(/seed\S+md/.exec(await news.innerText())?.[0] ?? "", work);
    },
  };

  const done = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      const [tab, name] = [oneOf(tabs), oneOf([...Object.keys(actions), "write", "write", "image", "save", "secondTab"])];
      done.push(`${tabs.indexOf(tab)}:${name}`);
      await tab.page.bringToFront();
      await actions[name](tab);
      if (!tab.page.isClosed()) await holds(tab.page, tab.work);
    }
    for (const { page } of tabs) await page.close();
    const page = await visit(context, address);
    await page.click("#tab-choose");
    const pages = [];
    for (const id of await page.evaluate(() => Object.keys(localStorage).flatMap((key) => key.match(/^nimpress draft (.*)/)?.[1] ?? []))) {
      const own = await visit(context, `${address}#draft=${id}`);
      if (await own.locator('#drafts [aria-current="true"]').count()) pages.push(await shown(own));
      await own.close();
    }
    for (const work of [...left, ...tabs.map(({ work }) => work)]) {
      assert.ok(parts(work).length === 0 || pages.some((html) => parts(work).every((part) => html.includes(part))), `no draft has ${parts(work)}`);
    }
    for (const [file, { texts, images, start }] of saved) {
      const source = await readFile(file, "utf8");
      const own = await Promise.all([...source.matchAll(/\]\((.*?)\)/g)].map(([, name]) => readFile(name)));
      assert.ok([...texts, start ?? ""].every((text) => source.includes(text)) && images.every((image) => own.some((other) => other.equals(image))), file);
    }
  } catch (error) {
    console.error(`seed ${seed}: ${done.join(" ")}`);
    throw error;
  }
  await context.close();
}

try {
  for (let seed = Number(firstSeed); seed <= Number(lastSeed); seed++) await withinMinutes(5, wander(seed));
  console.log("nothing lost");
} finally {
  await browser.close();
  site?.close();
}
