// Does every job in the studio: `check.mjs ADDRESS` for a running `nimpress studio .`, or `check.mjs FOLDER` for the static site.
// `NIMPRESS_JOB` names single jobs. With a second argument, it leaves a picture of each screen in that folder.
import { checkAccessibility, isFirefox, launch, withinMinutes } from "../support.mjs";
import { JOBS } from "./jobs.mjs";
import { FOLDER_JOBS, KEEPING_JOBS } from "./keeping.mjs";
import { idle, press, reach, shows, visit } from "./support.mjs";

const [place, pictures] = process.argv.slice(2);
const { address, site } = await reach(place);
const browser = await launch();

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
    await idle(page);
    // The pages in the preview have tests of their own.
    await checkAccessibility(page, { iframes: false });
    if (pictures) await page.screenshot({ path: `${pictures}/${tab}-${width}-${colorScheme}.png`, fullPage: true });
  }
  await context.close();
}

try {
  await lookAtEachScreen(1366, "light", "de");
  await lookAtEachScreen(360, isFirefox ? "light" : "dark", "de");
  if (pictures) await Promise.all([lookAtEachScreen(1366, "dark", "en"), lookAtEachScreen(768, "light", "en")]);
  const all = [...JOBS, ...KEEPING_JOBS, ...(site ? [workOffline] : FOLDER_JOBS)];
  const jobs = all.filter(({ name }) => name.match(process.env.NIMPRESS_JOB ?? ""));
  let done = 0;
  for (const job of jobs) {
    const context = await browser.newContext({ locale: "en" });
    await withinMinutes(2, job(await visit(context, address))).then(() => done++, (error) => console.error(job.name, error.stack));
    // After printing, Playwright waits in vain for the copy of the page that Firefox has made.
    await withinMinutes(0.05, context.close()).catch(() => {});
  }
  console.log(`${done} jobs done`);
  process.exitCode = done === jobs.length ? 0 : 1;
} finally {
  await browser.close();
  site?.close();
}
