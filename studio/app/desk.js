// The one source that is being worked on. The form, the address and the stored draft follow it, and change it only here.
import { Lane } from "./core.js";
import { assetsOf, discard, draftOf, keepAssets, newId, onOtherTabs, remember, rememberHere, storedDraft } from "./storage.js";

/** @import {Assets, Draft, Entries, Form, Writing} from "./types.js" */
/** A `step` is what Back and Undo take back; `draft` is any change at all.
 * @typedef {"opened" | "source" | "filling" | "form" | "view" | "language" | "step" | "draft" | "stored"} Topic */

/** Typing in one place is one step, unless it pauses for this many milliseconds. */
const LONG_PAUSE = 5000;
const MOST_STEPS = 200;

export const desk = {
  draft: draftOf({}),
  /** A name never gets another content, so all earlier states of the draft find their images here. @type {Assets} */
  assets: {},
  /** @type {Form} */
  form: {},
  /** @type {Writing[]} */
  undone: [],
  /** @type {Writing[]} */
  done: [],
  isTextKept: true,
  /** @type {"kept" | "underway" | "refused"} */
  images: "kept",
};

const events = new EventTarget();
const filling = new Lane();
let lastStep = { place: "", time: 0 };
/** @type {Promise<void> | null} */
let underway = null;
let imagesStored = Promise.resolve();
let openings = 0;

/** @param {Topic[]} topics @param {() => unknown} handle */
export const on = (topics, handle) => topics.forEach((topic) => events.addEventListener(topic, handle));

/** @param {Topic} topic */
export const tell = (topic) => events.dispatchEvent(new Event(topic));

/** What each question about the source begins with. */
export const aboutSource = () => ({ source: desk.draft.source, is_own: desk.draft.isOwn, inherited: desk.draft.inherited });

export const isSettled = () => underway === null;

/** Resolves when the source has all that was entered, unless that has a flaw. */
export async function settled() {
  while (underway) await underway;
}

function storeImages() {
  const [{ id }, assets] = [desk.draft, { ...desk.assets }];
  desk.images = Object.keys(assets).length > 0 ? "underway" : "kept";
  if (desk.images === "kept") return;
  const own = imagesStored.then(async () => {
    const isKept = await keepAssets(id, assets);
    if (own === imagesStored && id === desk.draft.id) desk.images = isKept ? "kept" : "refused";
    tell("stored");
  });
  imagesStored = own;
}

/** A draft that is behind the stored one, after Back or a change in another tab, never replaces it: an edit makes it a copy.
 * @param {boolean} isEdit */
function store(isEdit) {
  const { draft } = desk;
  const stored = storedDraft(draft.id);
  const isBehind = stored !== null && stored.revision !== draft.revision && stored.source !== draft.source;
  if (isBehind && !isEdit) return;
  if (isBehind) [draft.parent, draft.id] = [draft.id, newId()];
  [draft.revision, draft.time] = [Math.max(draft.revision, stored?.revision ?? 0) + 1, Date.now()];
  desk.isTextKept = remember(`draft ${draft.id}`, draft);
  if (isBehind || (desk.isTextKept && !stored) || (isEdit && desk.images === "refused")) storeImages();
}

/** @param {Partial<Draft>} changes */
export function update(changes, isEdit = false) {
  Object.assign(desk.draft, changes);
  store(isEdit);
  rememberHere("draft", desk.draft.id);
  rememberHere("revision", String(desk.draft.revision));
  tell("draft");
  tell("stored");
}

/** Has nimpress put what was entered into the source, and show that as a form. */
function fill() {
  const { entries, pending, source } = desk.draft;
  const own = filling.ask({ ask: "form", ...aboutSource(), state: entries, changes: pending }).then((answer) => {
    if (own !== underway || !answer) return;
    [underway, desk.form] = [null, answer];
    if (!answer.error?.isPassing) update({ source: answer.source ?? source, entries: answer.state ?? {}, pending: {} });
    if (desk.draft.source !== source) tell("source");
    tell("form");
  });
  underway = own;
  tell("filling");
}

/** @param {Partial<Draft>} given @param {Assets} [assets] Besides those that were kept. @param {boolean} isStep False if the address has it already. */
export async function open(given, assets = {}, isStep = true) {
  const [draft, number] = [draftOf(given), ++openings];
  const kept = !given.id ? {} : draft.id === desk.draft.id ? desk.assets : await imagesStored.then(() => assetsOf(draft.id));
  // A copy that was closed at once has had no time to store its images.
  const inherited = draft.parent && Object.keys(kept).length === 0 ? await assetsOf(draft.parent) : {};
  if (number !== openings) return;
  const left = desk.draft;
  if (draft.id !== left.id && !left.isChanged && !storedDraft(left.id)?.isChanged && Object.keys(desk.assets).length === 0) discard(left.id);
  if (isStep) tell("step");
  Object.assign(desk, { draft, assets: { ...inherited, ...assets, ...kept }, form: {}, done: [], undone: [], images: "kept" });
  lastStep = { place: "", time: 0 };
  if (Object.keys(desk.assets).some((name) => !(name in kept))) storeImages();
  update({});
  fill();
  tell("opened");
}

/** @returns {Writing} */
function writing() {
  const { source, isOwn, entries, pending } = desk.draft;
  return { source, isOwn, entries, pending };
}

/** @param {Partial<Writing>} changes */
function write(changes) {
  const { source } = desk.draft;
  update({ ...changes, isChanged: true, isSaved: false }, true);
  fill();
  if (desk.draft.source !== source) tell("source");
}

/** @param {string} place Where the author types. Empty for a change that is a step by itself. */
function beginStep(place) {
  const goesOn = place !== "" && place === lastStep.place && Date.now() - lastStep.time < LONG_PAUSE;
  lastStep = { place, time: Date.now() };
  if (goesOn) return;
  [desk.done, desk.undone] = [[...desk.done.slice(1 - MOST_STEPS), writing()], []];
  tell("step");
}

/** @param {string} source What the author has typed. */
export function edit(source) {
  beginStep("source");
  write({ source, isOwn: true });
}

/** @param {Entries} changes @param {string} [place] The field, while it is typed into. */
export function enter(changes, place = "") {
  beginStep(place);
  write({ pending: { ...desk.draft.pending, ...changes } });
}

/** Changes the source without a step of the author's. @param {Partial<Draft>} changes */
export function follow(changes) {
  update(changes);
  fill();
  tell("source");
}

/** Takes over new dates from the draft's file. Undo ends here, since it would bring the old ones back. @param {Partial<Draft>} changes */
export function followFile(changes) {
  [desk.done, desk.undone] = [[], []];
  follow(changes);
}

/** @param {Writing[]} from @param {Writing[]} to */
function travel(from, to) {
  const target = from.pop();
  if (!target) return;
  to.push(writing());
  lastStep = { place: "", time: 0 };
  write(target);
}

export const undo = () => travel(desk.done, desk.undone);

export const redo = () => travel(desk.undone, desk.done);

/** @param {Assets} assets */
export function addAssets(assets) {
  update({ isChanged: true }, true);
  Object.assign(desk.assets, assets);
  storeImages();
  tell("draft");
}

on(["language"], fill);

// If another tab edits this draft, what is on the screen here stays as a copy. A new date of its file is followed instead.
onOtherTabs((id, before) => {
  const { draft } = desk;
  const stored = id === draft.id && before === draft.source ? storedDraft(id) : null;
  if (!stored || stored.source === before) return;
  if (stored.file === draft.file && stored.version !== draft.version) followFile({ source: stored.source, version: stored.version, revision: stored.revision });
  else if (draft.isChanged) update({}, true);
});
