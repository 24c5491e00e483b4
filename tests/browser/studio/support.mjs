// Opens the studio, and works it as a user does.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { crc32, deflateSync } from "node:zlib";

import { isFirefox } from "../support.mjs";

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

/** The studio at an address, or else the static site in a folder. @param {string} place */
export async function reach(place) {
  const site = place.startsWith("http") ? null : await serveSite(place);
  return { address: site?.address ?? place, site };
}

/** Waits until the page shows all that was entered. @param {Page} page */
export const idle = (page) => page.locator('#result[aria-busy="false"]').waitFor();

/** A tab that fails on any error, and on any request to another place. @param {import("playwright-core").BrowserContext} context @param {string} address */
export async function visit(context, address) {
  const page = await context.newPage();
  // Firefox counts it as an error when the sandbox holds, and when a damaged link is refused.
  page.on("pageerror", (error) => assert.match(error.message, /blocked the loading .*default-src|without reaching the stream end/, error.stack));
  page.on("request", (request) => assert.ok([new URL(address).origin, "data:", "blob:"].some((own) => request.url().startsWith(own)), request.url()));
  await page.goto(address);
  await idle(page);
  return page;
}

/** @param {Page} page */
export const preview = (page) => page.frameLocator("#preview");

/** Waits until the preview has `text`. @param {Page} page @param {string} text */
export async function shows(page, text) {
  const has = (/** @type {string} */ text) => {
    const html = document.querySelector('#result[aria-busy="false"]:not(.stale) #preview')?.getAttribute("srcdoc") ?? "";
    return new DOMParser().parseFromString(html, "text/html").querySelector("main")?.textContent?.replace(/\s+/g, " ").includes(text);
  };
  await page.waitForFunction(has, text, { polling: 50 });
}

/** The address, once it has caught up. @param {Page} page @returns {Promise<string>} */
export async function addressOf(page) {
  await idle(page);
  await page.waitForFunction(() => {
    const { id, revision, pending = {} } = history.state?.draft ?? {};
    return id === sessionStorage.getItem("nimpress draft") && String(revision) === sessionStorage.getItem("nimpress revision") && Object.keys(pending).length === 0;
  });
  return page.evaluate(() => location.href);
}

/** An image of one pixel, or of many bytes. @param {number} shade From 0 to 65535. @param {Buffer} padding */
export function png(shade, padding = Buffer.alloc(0)) {
  const number = (/** @type {number} */ value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (/** @type {string} */ name, /** @type {Buffer} */ data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return [number(data.length), body, number(crc32(body))];
  };
  const [header, pixel] = [Buffer.from("00000001000000010802000000", "hex"), deflateSync(Buffer.from([0, shade >> 8, shade, 0]))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunk("IHDR", header), ...chunk("paDd", padding), ...chunk("IDAT", pixel), ...chunk("IEND", Buffer.alloc(0))]);
}

/** @param {Page} page @param {string} name @param {Buffer} buffer */
export async function addImage(page, name, buffer) {
  await page.setInputFiles("#image-file", { name, mimeType: "image/png", buffer });
  await page.locator(`#preview[srcdoc*="${buffer.toString("base64").slice(-40)}"]`).waitFor({ state: "attached" });
  await idle(page);
}

/** @param {Page} page @param {string} selector @param {string} name @param {Buffer | string} content */
export const drop = (page, selector, name, content) =>
  page.locator(selector).evaluate((target, [name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0))], name));
    target.dispatchEvent(Object.defineProperty(new Event("drop", { bubbles: true, cancelable: true }), "dataTransfer", { value: dataTransfer }));
  }, [name, Buffer.from(content).toString("base64")]);

/** @param {Page} page @param {string} selector @param {string} text */
export const has = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {() => Promise<unknown>} click @returns {Promise<{name: string, buffer: Buffer}>} */
export async function receive(page, click) {
  if (isFirefox) {
    // Playwright hears of no download in a Firefox that it has not built itself, so the file is taken as it leaves the page.
    const leaving = await page.evaluateHandle(() => {
      const blobs = new Map();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => ((href) => (blobs.set(href, blob), href))(create(blob));
      return [new Promise((resolve) => (HTMLAnchorElement.prototype.click = function () { resolve([this.download, blobs.get(this.href)]); }))];
    });
    await click();
    const [name, bytes] = await leaving.evaluate(async ([file]) => file.then(async ([name, blob]) => [name, [...new Uint8Array(await blob.arrayBuffer())].join()]));
    return { name, buffer: Buffer.from(bytes.split(",").map(Number)) };
  }
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

/** @param {Page} page @param {string} format */
export async function download(page, format) {
  await idle(page);
  await page.click("#downloads summary");
  return receive(page, () => page.click(`#format-${format}`));
}

/** Pastes `text` at the end of the source. @param {Page} page @param {string} text */
export async function append(page, text) {
  await page.click("#tab-source");
  await page.click(".cm-content");
  await page.keyboard.press("Control+End");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(Object.defineProperty(new Event("paste", { bubbles: true, cancelable: true }), "clipboardData", { value: clipboardData }));
  }, text);
}
