// Prints the page in place of the studio, also by the browser's own command. A frame would be cut off after one sheet.
import { record } from "./address.js";
import { byId, element } from "./dom.js";
import { onPreview } from "./preview.js";
import { purifier } from "./vendor/purify.js";
import { word } from "./words.js";

/** Images must have loaded when printing begins, so a page that has some is laid out this many milliseconds after it is shown. */
const SOON = 300;
const studioTitle = document.title;
/** @type {string | null} */
let page = null;
let [isLaidOut, title, timer] = [false, "", 0];

function layOut() {
  if (isLaidOut) return;
  isLaidOut = true;
  // The page may be a stranger's, and here it is outside the sandbox.
  const options = { WHOLE_DOCUMENT: true, RETURN_DOM: /** @type {const} */ (true), ADD_TAGS: ["semantics", "annotation"], FORBID_TAGS: ["dialog", "form"] };
  const root = /** @type {HTMLElement} */ (purifier.sanitize(page ?? "<p></p>", options));
  const styles = [...root.querySelectorAll("style")];
  styles.forEach((style) => style.remove());
  for (const hint of root.querySelectorAll("details.hint")) hint.setAttribute("open", "");
  title = root.querySelector("title")?.textContent ?? studioTitle;
  byId("paper-style").textContent = styles.map(({ textContent }) => textContent).join("\n");
  byId("paper").lang = root.lang;
  byId("paper").replaceChildren(...(page === null ? [element("p", {}, word("nothing-to-print"))] : (root.querySelector("body")?.childNodes ?? [])));
}

/** @param {string | null} shown Null while the preview is out of date. */
export function setPaper(shown) {
  if (shown === page && shown !== null) return;
  [page, isLaidOut] = [shown, false];
  byId("paper").replaceChildren();
  clearTimeout(timer);
  if (page?.includes("<img")) timer = window.setTimeout(layOut, SOON);
}

export async function printPage() {
  layOut();
  await Promise.allSettled([...byId("paper").querySelectorAll("img")].map((image) => image.decode()));
  print();
}

export function startPaper() {
  addEventListener("beforeprint", () => {
    layOut();
    document.title = title;
    // A browser may print the address on each sheet, and the whole one leads to the solution.
    history.replaceState(history.state, "", location.pathname);
  });
  addEventListener("afterprint", () => {
    document.title = studioTitle;
    record();
  });
  onPreview((data) => data.wantsPrint && navigator.userActivation?.isActive && printPage());
}
