// Keeps the address bar at what is on the screen, with an entry in the browser's history for each step.
import { host } from "./core.js";
import { desk, on, open, settled } from "./desk.js";
import { announce, askUser, byId, field } from "./dom.js";
import { OF_A_DRAFT, imagesOf, linkTo, readLink } from "./link.js";
import { drafts, recallHere, storedDraft } from "./storage.js";
import { currentTab, selectTab } from "./tabs.js";
import { word } from "./words.js";

/** @import {Assets, Draft} from "./types.js" */

/** Browsers refuse an address that changes more often, in milliseconds. */
const INTERVAL = 120;
/** What is still to be written into the history. @type {{draft: Draft, tab: string, assets: Assets, isStep: boolean}[]} */
let queue = [];
let [isStepNext, isWriting] = [false, false];

async function writeAll() {
  isWriting = true;
  while (queue.length > 0) {
    const [own, entry] = [queue, queue[0]];
    const hash = await linkTo(entry.draft, entry.assets);
    if (own !== queue) continue;
    try {
      history[entry.isStep ? "pushState" : "replaceState"]({ draft: entry.draft, tab: entry.tab }, "", hash);
      // A newer state of the same step may have taken its place meanwhile.
      if (queue[0] === entry) queue.shift();
      else queue[0].isStep = false;
    } catch {
      queue.shift();
    }
    await new Promise((resolve) => setTimeout(resolve, INTERVAL));
  }
  isWriting = false;
}

export function record() {
  const isStep = isStepNext || (queue.pop()?.isStep ?? false);
  queue.push({ draft: { ...desk.draft }, tab: currentTab(), assets: desk.assets, isStep });
  isStepNext = false;
  if (!isWriting) writeAll();
}

/** Opens what the address holds. Says whether it held anything. */
async function openAddress() {
  const [{ draft, tab } = {}, { hash }] = [history.state ?? undefined, location];
  const link = hash.length > 1 ? await readLink(hash).catch(() => null) : null;
  if (hash !== location.hash) return true;
  if (!draft && !link) return false;
  selectTab(tab ?? currentTab());
  await open(draft ?? link?.draft, link?.assets, false);
  if (!draft) byId("result").scrollIntoView();
  if (!draft && link?.lacking.length) announce(word("link-lacks-images", { files: link.lacking.join(", ") }), true);
  return true;
}

/** @param {string} hash */
const refuse = (hash) => hash.length > 1 && announce(word(hash.startsWith(OF_A_DRAFT) ? "foreign-draft" : "bad-link"), true);

async function share() {
  await settled();
  const [hash, { lacking }] = [await linkTo(desk.draft, desk.assets), imagesOf(desk.draft.source, desk.assets)];
  if (hash.startsWith(OF_A_DRAFT)) return announce(word("too-long-to-share"), true);
  const notes = [word("share-note"), lacking.length > 0 && word("share-images", { files: lacking.join(", ") }), host.folder && word("share-local")];
  // Unlike `navigator.clipboard`, this works over plain HTTP too.
  const copy = () => (field("question-input").select(), announce(word(document.execCommand("copy") ? "copied" : "not-copied")));
  byId("question-yes").addEventListener("click", copy);
  await askUser(notes.filter(Boolean).join(" "), word("copy"), { value: `${location.origin}${location.pathname}${hash}` });
  byId("question-yes").removeEventListener("click", copy);
}

/** Opens the first draft. @param {Promise<string>} first The source with which a newcomer begins. */
export async function startAddress(first) {
  const [{ hash }, here] = [location, storedDraft(recallHere("draft"))];
  const isReload = performance.getEntriesByType("navigation").some((entry) => Reflect.get(entry, "type") === "reload");
  // A reload may come before the address has the last keystroke, which the stored draft has.
  const isAhead = isReload && String(here?.revision) === recallHere("revision");
  on(["draft"], record);
  on(["step"], () => (isStepNext = true));
  byId("share").onclick = share;
  addEventListener("popstate", async () => {
    const { hash } = location;
    [queue, isStepNext] = [[], false];
    if (await openAddress()) return;
    record();
    refuse(hash);
  });
  if (!isAhead && (await openAddress())) return;
  await open(here ?? drafts()[0] ?? { source: await first }, {}, false);
  if (!isAhead) refuse(hash);
}
