// Where a source comes from: the gallery, and the drafts in this browser.
import { Lane } from "./core.js";
import { desk, follow, on, open, settled } from "./desk.js";
import { announce, askUser, byId, element } from "./dom.js";
import { discard, drafts, storedDraft } from "./storage.js";
import { selectTab } from "./tabs.js";
import { language, word } from "./words.js";

/** @typedef {{title: string, rules: string, source: string}} Page */

const listing = new Lane();
/** @type {Page[]} */
let pages = [];
/** The source with which a newcomer begins. */
let first = Promise.resolve("");

/** Opens a source in the view that is on the screen, and brings that into sight. @param {Partial<import("./types.js").Draft>} draft @param {import("./types.js").Assets} [assets] */
export async function openAndShow(draft, assets) {
  await open({ view: desk.draft.view, ...draft }, assets);
  byId("result").scrollIntoView({ block: "nearest", behavior: "smooth" });
}

async function load() {
  const answer = await listing.ask({ ask: "gallery" });
  if (!answer) return first;
  if (answer.error) announce(answer.error, true);
  pages = answer.pages ?? pages;
  const card = (/** @type {Page} */ { title, rules, source }) =>
    element("li", {}, element("button", { onclick: () => openAndShow({ source, title }) }, element("b", {}, title), element("small", {}, rules)));
  byId("gallery").replaceChildren(...pages.map(card));
  showLists();
  return answer.first ?? "";
}

/** Resolves to the source with which a newcomer begins. @returns {Promise<string>} */
export const loadGallery = () => (first = load());

/** A page without words of its author's follows the language. */
export async function followLanguage() {
  const [{ id, source }, lang] = [desk.draft, language()];
  const place = pages.findIndex((page) => page.source === source);
  const loaded = loadGallery();
  await (place < 0 ? settled() : loaded.then(settled));
  if (desk.draft.id !== id || lang !== language() || desk.form.has_own_words !== false || desk.form.flaws?.length) return;
  follow(place >= 0 && desk.draft.source === source ? { source: pages[place].source } : { pending: { "words-lang": lang } });
}

function showLists() {
  byId("gallery").querySelectorAll("button").forEach((card, index) => (card.ariaCurrent = String(pages[index].source === desk.draft.source)));
  const row = (/** @type {import("./types.js").Draft} */ draft) => {
    const [title, isOpen] = [draft.title || draft.name || word("untitled"), draft.id === desk.draft.id];
    const label = `${title} · ${new Date(draft.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })}`;
    const remove = async () => {
      if (!(await askUser(word("discard-question", { title }), word("discard")))) return;
      if (isOpen) await open({ source: await first });
      discard(draft.id);
      showLists();
      byId("new-game").focus();
    };
    const reopen = () => openAndShow(storedDraft(draft.id) ?? draft);
    return element("li", {}, element("button", { onclick: reopen, ariaCurrent: String(isOpen) }, label), element("button", { onclick: remove }, word("discard")));
  };
  const own = drafts().filter(({ isChanged }) => isChanged);
  byId("own").hidden = own.length === 0;
  byId("drafts").replaceChildren(...own.map(row));
}

export function startChoosing() {
  on(["opened"], showLists);
  byId("choose").addEventListener("shown", showLists);
  byId("new-game").onclick = async () => {
    await open({ source: await first });
    selectTab("tab-describe");
    byId("tab-describe").focus();
  };
}
