// Shows a page in a sandbox. Its source may be a stranger's, so it has no origin and may load nothing.
import { byId } from "./dom.js";
import { word } from "./words.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; form-action 'none'";
const frame = /** @type {HTMLIFrameElement} */ (byId("preview"));
let [shown, subject, scrolled] = ["", "", 0];

/** Runs inside the frame. @param {number} top */
function inside(top) {
  addEventListener("DOMContentLoaded", () => scrollTo(0, top));
  addEventListener("scroll", () => parent.postMessage(scrollY, "*"));
  addEventListener("message", ({ source, data }) => source === parent && data === "print" && print());
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest?.("a[href]");
    const address = link?.getAttribute("href");
    if (!address) return;
    event.preventDefault();
    if (address.startsWith("#")) document.getElementById(decodeURIComponent(address.slice(1)))?.scrollIntoView();
  });
}

addEventListener("message", ({ source, data }) => {
  if (source === frame.contentWindow && Number.isFinite(data)) scrolled = data;
});

/** A page on the same `topic` as the last is shown at the same place. @param {string} page @param {string} topic */
export function showPage(page, topic) {
  frame.title = word("preview");
  if (page === shown) return;
  [shown, scrolled, subject] = [page, topic === subject ? scrolled : 0, topic];
  frame.srcdoc = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${inside})(${scrolled})</script>${page}`;
}

export const printPage = () => frame.contentWindow?.postMessage("print", "*");
