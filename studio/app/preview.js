// Shows a page in a sandbox. Its source may be a stranger's, so it has no origin and may load nothing.
import { byId, element } from "./dom.js";
import { word } from "./words.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; form-action 'none'";
let [shown, subject, scrolled] = ["", "", 0];
/** @type {Promise<unknown>} */
let loaded = Promise.resolve();

/** Runs inside the frame. @param {number} top */
function inside(top) {
  addEventListener("DOMContentLoaded", () => scrollTo(0, top));
  addEventListener("scroll", () => parent.postMessage({ scrolled: scrollY }, "*"));
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    parent.postMessage({ wantsPrint: true }, "*");
  });
  addEventListener("dragover", (event) => (event.preventDefault(), parent.postMessage({ isDraggedOver: true }, "*")));
  addEventListener("drop", (event) => (event.preventDefault(), parent.postMessage({ dropped: [...(event.dataTransfer?.files ?? [])] }, "*")));
  addEventListener("click", (event) => {
    const address = /** @type {Element} */ (event.target).closest?.("a[href]")?.getAttribute("href");
    if (!address) return;
    event.preventDefault();
    if (address.startsWith("#")) document.getElementById(decodeURIComponent(address.slice(1)))?.scrollIntoView();
  });
}

/** Hears what the page in the preview says, which may be anything. @param {(data: any) => unknown} handle */
export function onPreview(handle) {
  addEventListener("message", ({ source, data }) => source === /** @type {HTMLIFrameElement} */ (byId("preview")).contentWindow && handle(data ?? {}));
}

onPreview((data) => Number.isFinite(data.scrolled) && (scrolled = data.scrolled));

/** Resolves when `page` is seen. One on the same `topic` as the last is shown at the same place. @param {string} page @param {string} topic */
export function showPage(page, topic) {
  byId("preview").title = word("preview");
  if (page === shown) return loaded;
  [shown, scrolled, subject] = [page, topic === subject ? scrolled : 0, topic];
  // A frame that is given another page would add an entry to the browser's history. A new frame does not.
  const frame = element("iframe", { title: word("preview") });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${inside})(${scrolled})</script>${page}`;
  byId("frames").querySelector(":scope > :not(#preview)")?.dispatchEvent(new Event("outdated"));
  loaded = new Promise((resolve) => {
    frame.addEventListener("outdated", () => resolve(frame.remove()));
    frame.addEventListener("load", () => resolve((byId("preview").remove(), (frame.id = "preview"))), { once: true });
  });
  byId("frames").append(frame);
  return loaded;
}
