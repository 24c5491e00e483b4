// Drafts in the browser. Text is written at once, so that a closed tab loses none; images are too large for that.

/** @typedef {import("./types.js").Draft} Draft */
/** @typedef {import("./types.js").Assets} Assets */

const PREFIX = "nimpress ";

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

/** With the newest first. @returns {Draft[]} */
export function drafts() {
  const keys = (tried(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(`${PREFIX}draft `));
  return keys.flatMap((key) => recall(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.time - a.time);
}

/** The draft that this tab had, or else the newest. @returns {Draft | null} */
export const lastDraft = () => recall(`draft ${tried(() => sessionStorage.getItem(`${PREFIX}draft`))}`) ?? drafts()[0] ?? null;

/** If another tab has changed the same draft, this one becomes a copy. @param {Draft} draft @returns {boolean} */
export function keep(draft) {
  /** @type {Draft | null} */
  const stored = recall(`draft ${draft.id}`);
  if (stored && stored.revision !== draft.revision && stored.source !== draft.source) draft.id = newId();
  [draft.revision, draft.time] = [Math.max(draft.revision, stored?.revision ?? 0) + 1, Date.now()];
  tried(() => sessionStorage.setItem(`${PREFIX}draft`, draft.id));
  return remember(`draft ${draft.id}`, draft);
}

/** @returns {string} */
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** @returns {Promise<IDBObjectStore>} */
async function store() {
  const opening = indexedDB.open("nimpress", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("assets");
  return (await done(opening)).transaction("assets", "readwrite").objectStore("assets");
}

/** @param {string} id @returns {Promise<Assets>} */
export const assetsOf = async (id) => (await store().then((all) => done(all.get(id))).catch(() => null)) ?? {};

/** @param {string} id @param {Assets} assets @returns {Promise<boolean>} */
export const keepAssets = (id, assets) => store().then((all) => done(all.put(assets, id))).then(() => true, () => false);

/** @param {string} id */
export function discard(id) {
  tried(() => localStorage.removeItem(`${PREFIX}draft ${id}`));
  store().then((all) => all.delete(id), () => {});
}
