// The one source that is being worked on. Every part of the page reads it here, and hears of its changes.
import { Lane } from "./core.js";
import { announce, byId, showFault } from "./dom.js";
import { assetsOf, discard, keep, keepAssets, newId, recall } from "./storage.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Settings} Settings */
/** @typedef {"opened" | "source" | "view" | "rules" | "language"} Topic */

/** @type {import("./types.js").View} */
export const USUAL_VIEW = { name: "solution", copies: "28", level: "2", seed: "1", kind: "usual", from: "0", to: "20", isBlank: false };

/** @param {Partial<Draft>} given @returns {Draft} */
const draftOf = (given) => ({
  ...{ id: newId(), revision: 0, title: "", time: 0, isChanged: false, version: null },
  ...{ source: "", name: word("file-name"), isOwn: false, form: null, view: USUAL_VIEW },
  ...given,
});

export const desk = {
  draft: draftOf({}),
  /** @type {import("./types.js").Assets} */
  assets: {},
  /** What nimpress has last read in the source: its `settings`, and its `rules` or an `error`. @type {import("./types.js").Answer} */
  reading: {},
};

const events = new EventTarget();
const [changing, reading] = [new Lane(), new Lane()];
/** What the form has changed, and the source does not have yet. @type {Settings | null} */
let pending = null;

/** @param {Topic[]} topics @param {() => unknown} handle */
export const on = (topics, handle) => topics.forEach((topic) => events.addEventListener(topic, handle));

/** @param {Topic} topic */
export const tell = (topic) => events.dispatchEvent(new Event(topic));

export const isSettled = () => pending === null;

export const stopReading = () => reading.stop();

/** @param {Partial<Draft>} changes */
export function update(changes) {
  const { id } = desk.draft;
  if (!keep(Object.assign(desk.draft, changes))) announce(word("not-kept"));
  if (desk.draft.id !== id) keepAssets(desk.draft.id, desk.assets);
}

/** @param {Partial<Draft>} given @param {import("./types.js").Assets} [assets] Without them, those that were kept. */
export async function open(given, assets) {
  const draft = draftOf(given);
  const own = assets ?? (await assetsOf(draft.id));
  changing.stop();
  if (draft.id !== desk.draft.id && !desk.draft.isChanged && !recall(`draft ${desk.draft.id}`)?.isChanged) discard(desk.draft.id);
  [desk.draft, desk.assets, desk.reading, pending] = [draft, own, {}, null];
  if (assets && Object.keys(assets).length > 0) keepAssets(draft.id, assets);
  announce("");
  update({});
  tell("opened");
}

/** @param {string} source What the author has typed. */
export function edit(source) {
  changing.stop();
  pending = null;
  update({ source, isOwn: true, isChanged: true });
  tell("source");
}

/** @param {string} name @param {string} content In Base64. */
export async function addAsset(name, content) {
  desk.assets[name] = content;
  if (!(await keepAssets(desk.draft.id, desk.assets))) announce(word("not-kept"));
}

/** Puts `settings` into the source. Without any, a page that has no words of its own follows the language. @param {Settings} settings */
export async function change(settings) {
  pending = { ...pending, ...settings };
  const answer = await changing.ask({ ask: "change", source: desk.draft.source, changes: pending, afresh: !desk.draft.isOwn });
  if (!answer) return;
  const isChanged = desk.draft.isChanged || Object.keys(pending).length > 0;
  pending = null;
  if (answer.error) return showFault(byId("rules-fault"), answer.error);
  update({ source: answer.source, isChanged });
  tell("source");
}

/** Who has used the form has not seen the notation that a message names. @param {import("./types.js").Fault | undefined} fault */
export function inPlainWords(fault) {
  const notation = /`(?:misere:)?(?:moves|rule|heaps|partisan):[^`]*`/;
  if (!fault || !desk.draft.form || fault.excerpt) return fault;
  return { ...fault, message: fault.message.replace(new RegExp(`^${notation.source}: `), "").replace(notation, word("this-game")) };
}

on(["opened", "source", "language"], async () => {
  const answer = await reading.ask({ ask: "rules", source: desk.draft.source });
  if (!answer) return;
  desk.reading = answer;
  byId("rules").textContent = answer.rules ?? "";
  showFault(byId("rules-fault"), inPlainWords(answer.error));
  tell("rules");
});
