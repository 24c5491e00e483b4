// Drafts in the browser. Text is written at once, so that a closed tab loses none; images are too large for that.

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Assets} Assets */

const PREFIX = "nimpress ";
/** @type {import("./types.js").View} */
export const USUAL_VIEW = { name: "solution", kind: "usual", from: "0", to: "20", isBlank: false };
/** What earlier drafts and links have in their view, and later ones in their source; with the defaults. */
const CLASS_SET = { copies: "28", level: "2", seed: "1" };

/** A browser may refuse storage altogether. @template T @param {() => T} work @returns {T | null} */
function tried(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} */
export const recall = (key) => tried(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));

/** @param {string} key @param {unknown} value @returns {boolean} Whether it is kept. */
export const remember = (key, value) => tried(() => localStorage.setItem(PREFIX + key, JSON.stringify(value))) !== null;

/** For this tab only. @param {string} key */
export const recallHere = (key) => tried(() => sessionStorage.getItem(PREFIX + key));

/** @param {string} key @param {string} value */
export const rememberHere = (key, value) => void tried(() => sessionStorage.setItem(PREFIX + key, value));

/** @returns {string} */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** `usual`, with those values of `given` that are of the same type. @template {object} T @param {T} usual @param {any} given @returns {T} */
function shapedLike(usual, given) {
  const fits = (/** @type {unknown} */ value, /** @type {unknown} */ own) => own !== null && typeof own === (value === null ? "string" : typeof value);
  return /** @type {T} */ (Object.fromEntries(Object.entries(usual).map(([key, value]) => [key, fits(value, given?.[key]) ? given[key] : value])));
}

/** A whole draft, of what any release has stored or a link holds. @param {any} given @returns {Draft} */
export function draftOf(given) {
  const writing = { source: "", isOwn: false, entries: {}, pending: {} };
  const keeping = { id: newId(), parent: null, name: "", inherited: {}, revision: 0, title: "", time: 0, isChanged: false, file: null, version: null, isSaved: false };
  /** @type {Draft} */
  const draft = { ...shapedLike({ ...writing, ...keeping }, given), view: shapedLike(USUAL_VIEW, given.view) };
  if (!("form" in given)) return draft;
  const chosen = Object.entries(shapedLike(CLASS_SET, given.view)).filter(([key, text]) => text !== "" && text !== Reflect.get(CLASS_SET, key));
  draft.pending = Object.fromEntries(chosen.map(([key, text]) => [`class-${key}`, text]));
  draft.file = draft.version === null ? null : `${draft.name}.md`;
  return { ...draft, name: ["game", "spiel"].includes(draft.name) ? "" : draft.name };
}

/** @param {string | null} id @returns {Draft | null} */
export function storedDraft(id) {
  const stored = recall(`draft ${id}`);
  return stored && draftOf(stored);
}

/** With the newest first. @returns {Draft[]} */
export function drafts() {
  const keys = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(`${PREFIX}draft `));
  return keys.flatMap((key) => storedDraft(key.slice(`${PREFIX}draft `.length)) ?? []).sort((a, b) => b.time - a.time);
}

/** Calls `handle` when another tab writes a draft, with its id and the source that it had. @param {(id: string, before: string | undefined) => void} handle */
export function onOtherTabs(handle) {
  addEventListener("storage", ({ key, oldValue }) => {
    if (key?.startsWith(`${PREFIX}draft `)) handle(key.slice(`${PREFIX}draft `.length), tried(() => JSON.parse(oldValue ?? ""))?.source);
  });
}

/** Resolves only when all of `work` is on the disk. @template T @param {(store: IDBObjectStore) => IDBRequest<T>} work @returns {Promise<T>} */
function withStore(work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("nimpress", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("assets");
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("assets", "readwrite");
        const request = work(transaction.objectStore("assets"));
        Object.assign(transaction, { oncomplete: () => resolve(request.result), onabort: reject });
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @param {string} id @returns {Promise<Assets>} */
export const assetsOf = async (id) => (await withStore((store) => store.get(id)).catch(() => null)) ?? {};

/** @param {string} id @param {Assets} assets @returns {Promise<boolean>} */
export const keepAssets = (id, assets) => withStore((store) => store.put(assets, id)).then(() => true, () => false);

/** The key under which the source of a download is kept. Only the very same file finds it. @param {string} content In Base64. */
function keyOfDownload(content) {
  let hash = 0;
  for (let index = 0; index < content.length; index++) hash = (Math.imul(hash, 31) + content.charCodeAt(index)) | 0;
  return `download ${content.length} ${hash}`;
}

/** A finished page must not hold its source, so this browser keeps that. @param {string} content @param {Draft} draft */
export function keepOrigin(content, { id, source, name, isOwn, view, inherited }) {
  withStore((store) => store.put({ id, source, name, isOwn, view, inherited }, keyOfDownload(content))).catch(() => {});
}

/** @param {string} content @returns {Promise<Draft | undefined>} */
export const originOf = (content) => withStore((store) => store.get(keyOfDownload(content))).catch(() => undefined);

/** @param {string} id */
export function discard(id) {
  tried(() => localStorage.removeItem(`${PREFIX}draft ${id}`));
  withStore((store) => {
    const downloads = store.openCursor(IDBKeyRange.bound("download ", "download~"));
    downloads.onsuccess = () => (downloads.result?.value.id === id && downloads.result.delete(), downloads.result?.continue());
    return store.delete(id);
  }).catch(() => {});
}
