// Opens the studio, and works it as a user does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @typedef {import("playwright-core").Page} Page */

/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves `folder` below a path, as GitHub Pages does. @param {string} folder @returns {Promise<{address: string, close(): void}>} */
export async function serveSite(folder) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", "http://127.0.0.1").pathname.replace("/nimpress/", "") || "index.html";
    const content = await readFile(join(folder, name)).catch(() => null);
    response.writeHead(content ? 200 : 404, { "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream" }).end(content);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/nimpress/`, close: () => (server.close(), server.closeAllConnections()) };
}

/** A tab that fails on any error, and on any request to another place. @param {import("playwright-core").BrowserContext} context @param {string} address */
export async function visit(context, address) {
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(`${error.message}\n${error.stack}`));
  page.on("request", (request) => assert.ok([new URL(address).origin, "data:", "blob:"].some((own) => request.url().startsWith(own)), request.url()));
  await page.goto(address);
  await page.locator('#result[aria-busy="false"]').waitFor();
  return page;
}

/** @param {Page} page */
export const preview = (page) => page.frameLocator("#preview");

/** Waits until the preview has `text`. @param {Page} page @param {string} text */
export async function shows(page, text) {
  await preview(page).locator("body", { hasText: text }).waitFor();
  await page.locator('#result[aria-busy="false"]').waitFor();
}

/** @param {Page} page @param {string} selector @param {string} text */
export const has = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {() => Promise<unknown>} click @returns {Promise<{name: string, buffer: Buffer}>} */
export async function receive(page, click) {
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

/** @param {Page} page @param {string} format */
export async function download(page, format) {
  await page.click("#downloads summary");
  return receive(page, () => press(page, format));
}

/** Pastes `text` at the end of the source. @param {Page} page @param {string} text */
export async function append(page, text) {
  await page.click("#tab-source");
  await page.click(".cm-content");
  await page.keyboard.press("Control+End");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
