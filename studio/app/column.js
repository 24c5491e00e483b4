// The folder as a column: its problems by date, what is due, and the build of its site.
import { host, inFolder } from "./core.js";
import { desk, followFile, on, settled } from "./desk.js";
import { byId, element, field, sentence, showFault, whileBusy } from "./dom.js";
import { goTo } from "./editor.js";
import { openFromFolder } from "./folder.js";
import { drafts, remember } from "./storage.js";
import { word } from "./words.js";

/** @typedef {{name: string, title: string, date?: string, solution_date?: string, draft?: boolean, standing?: string, error?: import("./types.js").Fault}} Entry */

/** Changes to the files go out in the order in which they were made. @type {Promise<unknown>} */
let changes = Promise.resolve();

/** @param {string} name @param {string} key @param {string} value @param {HTMLElement} box For a fault. */
async function reschedule(name, key, value, box) {
  await settled();
  const own = [{ ...desk.draft }, ...drafts().filter(({ id }) => id !== desk.draft.id)].filter(({ file }) => file === name);
  const answer = await inFolder({ ask: "schedule", name, key, value, drafts: own.map(({ source }) => source) });
  showFault(box, answer.error);
  if (answer.error) return;
  byId("built").replaceChildren();
  own.forEach((draft, index) => {
    const followed = { source: answer.drafts[index] ?? draft.source, version: draft.version === answer.old_version ? answer.version : draft.version };
    if (draft.id !== desk.draft.id) remember(`draft ${draft.id}`, { ...draft, ...followed, revision: draft.revision + 1 });
    else if (draft.source === desk.draft.source) followFile(followed);
  });
  await show(false);
}

/** @param {Entry} entry */
function row({ name, title, error }) {
  const box = element("div", { className: "fault", hidden: true });
  const change = (/** @type {string} */ key, /** @type {string} */ value) => (changes = changes.then(() => reschedule(name, key, value, box)));
  const date = (/** @type {string} */ key, /** @type {string} */ label) => {
    const input = element("input", { type: "date", name: key, min: "1900-01-01", max: "2999-12-31" });
    // While a year is typed, the field has dates such as 0020.
    input.onchange = () => input.validity.valid && change(key, input.value);
    return element("label", {}, element("span", {}, label), input);
  };
  const tick = element("input", { type: "checkbox", name: "draft", onchange: () => change("draft", tick.checked ? "true" : "") });
  const fields = [date("date", word("column-date")), date("solution_date", word("column-solution-date")), element("label", { className: "tick" }, tick, word("column-draft"))];
  showFault(box, error);
  const head = element("button", { onclick: () => openFromFolder(name) }, element("b", {}, title), ` (${name})`);
  const item = element("li", {}, head, element("p", { className: "standing" }), element("div", { className: "line" }, ...(error ? [] : fields)), box);
  item.dataset.name = name;
  return item;
}

/** @param {boolean} isAnew Otherwise the rows stay where they are, since one of them is being changed. */
async function show(isAnew) {
  const answer = await inFolder({ ask: "column" });
  showFault(byId("column-fault"), answer.error);
  [byId("no-column").hidden, byId("schedule").hidden] = [answer.title !== null, !answer.pages];
  if (!answer.pages) return;
  byId("column-title").textContent = answer.title;
  const told = [["column-due", answer.due], ["column-next", answer.next]].filter(([, events]) => events.length > 0);
  const lines = told.map(([key, events]) => element("p", { className: key === "column-due" ? "warning" : "" }, word(key, { events: events.join("; "), date: answer.next_date ?? "" })));
  const { file, isSaved } = desk.draft;
  const notes = [answer.pages.length === 0 && word("column-empty"), file && !isSaved && word("column-unsaved", { file })];
  byId("due").replaceChildren(...lines, ...notes.flatMap((note) => (note ? element("p", { className: "warning" }, note) : [])));
  byId("see-site").hidden = !answer.has_site;
  if (isAnew) byId("entries").replaceChildren(...answer.pages.map(row));
  for (const item of byId("entries").querySelectorAll("li")) {
    /** @type {Entry | undefined} */
    const entry = answer.pages.find((/** @type {Entry} */ { name }) => name === item.dataset.name);
    item.children[1].textContent = entry?.standing ?? "";
    for (const input of item.querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = Boolean(entry?.draft);
      else if (input !== document.activeElement) input.value = Reflect.get(entry ?? {}, input.name) ?? "";
    }
  }
}

async function build() {
  if (byId("build").ariaDisabled === "true") return;
  [byId("build").ariaDisabled, byId("built").textContent] = ["true", word("working")];
  const { error, name, count, warnings = [] } = await whileBusy(changes.then(() => inFolder({ ask: "build" })));
  byId("build").ariaDisabled = "false";
  const box = element("div", { className: "fault" });
  const toPlace = async () => (await openFromFolder(name), goTo(error?.place ?? { line: 1 }));
  showFault(box, error, name ? element("button", { onclick: toPlace }, word("column-open", { file: name })) : "");
  const done = error ? word("column-not-built") : word("column-built", { count, folder: `${host.folder}/site` });
  byId("built").replaceChildren(element("p", {}, done), box, ...warnings.map((/** @type {string} */ text) => element("p", { className: "warning" }, ...sentence(text))));
  await show(true);
}

export function startColumn() {
  if (!host.folder) return;
  byId("tab-column").hidden = false;
  byId("column").addEventListener("shown", () => show(true));
  on(["language"], () => (byId("built").replaceChildren(), byId("column").hidden || show(true)));
  let wasSaved = false;
  on(["stored"], () => {
    if (wasSaved !== desk.draft.isSaved && !byId("column").hidden) show(true);
    wasSaved = desk.draft.isSaved;
  });
  byId("build").onclick = build;
  byId("found").onclick = async () => {
    const { error } = await inFolder({ ask: "found", title: field("column-name").value.trim() || word("column-usual-name") });
    await (error ? showFault(byId("column-fault"), error) : show(true));
    byId("build").focus();
  };
}
