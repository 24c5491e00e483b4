// Where a source comes from: the gallery, the drafts in this browser, and the studio's folder.
import { Lane, host, post } from "./core.js";
import { change, desk, on, open, update } from "./desk.js";
import { announce, askUser, byId, element, field, showFault } from "./dom.js";
import { discard, drafts } from "./storage.js";
import { language, optionName, word } from "./words.js";

/** @typedef {{title: string, rules: string, source: string}} Page */

const listing = new Lane();
/** @type {Page[]} */
let pages = [];
/** The source with which a newcomer begins. */
let first = "";
/** What was said after saving, which the next edit makes untrue. */
let savedNotice = "";

/** @param {string} title @returns {string} */
const fileName = (title) =>
  title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 40) || word("file-name");

/** Resolves to the source with which a newcomer begins. @returns {Promise<string>} */
export async function loadGallery() {
  const answer = await listing.ask({ ask: "gallery" });
  if (answer?.error) showFault(byId("fault"), answer.error);
  [pages, first] = [answer?.pages ?? pages, answer?.first ?? first];
  const card = (/** @type {Page} */ { title, rules, source }) => {
    const onclick = async () => {
      await open({ source, title, name: fileName(title), view: desk.draft.view }, {});
      byId("result").scrollIntoView({ block: "nearest", behavior: "smooth" });
    };
    return element("li", {}, element("button", { onclick }, element("b", {}, title), element("small", {}, rules)));
  };
  byId("gallery").replaceChildren(...pages.map(card));
  showLists();
  return first;
}

/** A page without words of its own follows the language. */
export async function followLanguage() {
  const place = pages.findIndex(({ source }) => source === desk.draft.source);
  await loadGallery();
  if (desk.draft.isOwn) return;
  if (place < 0) return change({});
  return open({ ...desk.draft, source: pages[place].source }, {});
}

function showLists() {
  byId("gallery").querySelectorAll("button").forEach((card, index) => (card.ariaCurrent = String(pages[index].source === desk.draft.source)));
  const row = (/** @type {import("./types.js").Draft} */ draft) => {
    const [title, isOpen] = [draft.title || draft.name, draft.id === desk.draft.id];
    const label = `${title} · ${new Date(draft.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })}`;
    const remove = async () => {
      if ((await askUser(word("discard-question", { title }), word("discard"))) === null) return;
      if (isOpen) await open({ source: pages[0].source }, {});
      discard(draft.id);
      showLists();
    };
    const reopen = () => isOpen || open(drafts().find(({ id }) => id === draft.id) ?? draft);
    return element("li", {}, element("button", { onclick: reopen, ariaCurrent: String(isOpen) }, label), element("button", { onclick: remove }, word("discard")));
  };
  const own = drafts().filter(({ isChanged }) => isChanged);
  byId("own").hidden = own.length === 0;
  byId("drafts").replaceChildren(...own.map(row));
}

/** Null after a fault, which is shown. @param {object} errand @returns {Promise<import("./types.js").Answer | null>} */
async function inFolder(errand) {
  const gone = { error: { message: word("program-gone"), remedy: word("program-gone-remedy") } };
  const answer = await post(`folder?${language()}`, JSON.stringify(errand)).then(JSON.parse, () => gone);
  if (answer.error) showFault(byId("fault"), answer.error);
  return answer.error ? null : answer;
}

async function showFolder() {
  /** @type {string[]} */
  const names = (await inFolder({ ask: "list" }))?.names ?? [];
  const load = async (/** @type {string} */ name) => {
    const file = await inFolder({ ask: "open", name });
    if (!file) return;
    const same = drafts().find((draft) => draft.name === name && draft.source === file.source);
    open({ isOwn: true, view: desk.draft.view, ...same, source: file.source, name, version: file.version }, file.assets);
  };
  byId("shelf").hidden = names.length === 0;
  byId("saved").replaceChildren(...names.map((name) => element("li", {}, element("button", { onclick: () => load(name) }, `${name}.md`))));
}

async function saveInFolder() {
  const { draft, assets } = desk;
  const proposal = draft.name === word("file-name") ? fileName(draft.title) : draft.name;
  const name = (await askUser(word("save-question", { folder: host.folder ?? "" }), word("save"), proposal))?.trim().replace(/\.md$/i, "");
  if (!name) return;
  const errand = { ask: "save", name, source: draft.source, assets, version: name === draft.name ? draft.version : null };
  let answer = await inFolder(errand);
  if (answer?.in_the_way) {
    const isAgreed = (await askUser(word("overwrite-question", { files: answer.in_the_way.join(", ") }), word("overwrite"))) !== null;
    answer = isAgreed ? await inFolder({ ...errand, force: true }) : null;
  }
  if (!answer) return announce(word("not-saved"));
  update({ name, version: answer.version });
  field("name").value = name;
  const isSet = ["sheets", "key"].includes(draft.view.name);
  const ofSet = isSet ? [word("saved-set", { seed: draft.view.seed, level: optionName("level", draft.view.level) })] : [];
  savedNotice = [word("saved", { file: `${name}.md` }), ...ofSet].join(" ");
  announce(savedNotice);
  return showFolder();
}

export function startChoosing() {
  on(["opened"], showLists);
  on(["source"], () => byId("status").textContent === savedNotice && announce(""));
  byId("new-game").onclick = async () => {
    await open({ source: first, view: desk.draft.view }, {});
    byId("tab-describe").click();
    byId("tab-describe").focus();
  };
  byId("tab-choose").addEventListener("click", showLists);
  if (!host.folder) return;
  byId("tab-choose").addEventListener("click", showFolder);
  Object.assign(byId("save"), { hidden: false, onclick: saveInFolder });
  showFolder();
}
