// Pupils' tables, marked.
import { Lane } from "./core.js";
import { USUAL_VIEW, desk, on } from "./desk.js";
import { byId, download, element, field, onFiles, sentence, toBase64 } from "./dom.js";
import { save, whileBusy } from "./result.js";
import { word } from "./words.js";

/**
 * @typedef {{file: string, name: string | null, status: string, asked: number, agreeing: number, wrong: number, empty: number, faults: string[],
 *   notes: string[], reason: string | null, remedy: string | null}} Mark
 */

/** In bytes, as on the command line. */
const LARGEST_TABLE = 40_000_000;
const LISTED_FAULTS = 30;
export const marking = new Lane();
const saving = new Lane();
/** The contents of the tables, by their names. @type {Map<string, string>} */
const tables = new Map();
let markedGame = "";

/** The studio has no flags. @param {string} remedy */
const advice = (remedy) => (remedy.includes("--") ? word(/--(win|loss)/.test(remedy) ? "advice-marks" : "advice-columns") : remedy);

/** @param {Mark} mark */
function row({ file, name, status, asked, agreeing, wrong, empty, faults, notes, reason, remedy }) {
  const line = (/** @type {string} */ text) => element("p", {}, ...sentence(text));
  const verdict = word("verdict", { status, asked, right: agreeing, wrong, empty });
  const details = [...faults.slice(1, LISTED_FAULTS), ...notes, ...(remedy ? [advice(remedy)] : [])];
  const more = element("details", {}, element("summary", {}, word("details")), ...details.map(line));
  const remove = element("button", { ariaLabel: word("remove-table-named", { file }), onclick: () => forget([file]) }, word("remove-table"));
  const head = element("p", {}, element("b", {}, name ? `${name} (${file})` : file), `: ${verdict} `, remove);
  return element("li", {}, element("div", { className: status }, head, ...[reason ?? faults[0]].filter(Boolean).map(line), details.length > 0 ? more : ""));
}

function question() {
  const marks = ["win-mark", "loss-mark"].map((id) => field(id).value.trim());
  const files = [...tables].toSorted(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
  return { ask: "mark", game: markedGame, files, marks };
}

async function mark() {
  byId("class-actions").hidden = tables.size === 0;
  markedGame = desk.reading.settings?.game ?? "";
  if (tables.size === 0 && byId("marks").childElementCount === 0) return;
  const answer = await whileBusy(marking.ask(question()));
  if (!answer) return;
  /** @type {Mark[]} */
  const all = answer.marks ?? [];
  const count = (/** @type {string} */ wanted) => all.filter(({ status }) => status === wanted).length;
  const counts = { right: count("right"), wrong: count("wrong"), unreadable: count("unreadable"), incomplete: count("incomplete") };
  byId("tally").textContent = answer.error?.message ?? (all.length > 0 ? word("tally", counts) : "");
  byId("marks").replaceChildren(...all.map(row));
}

/** @param {string[]} names */
function forget(names) {
  names.forEach((name) => tables.delete(name));
  byId("choose-tables").focus();
  mark();
}

async function saveResults() {
  const answer = await whileBusy(saving.ask({ ...question(), download: true }));
  if (answer?.error) byId("tally").textContent = answer.error.message;
  else if (answer) download(answer.name, answer.content);
}

/** Adds to the tables so far. Another table of the same name stays beside the first. @param {[string, File][]} files */
async function take(files) {
  for (const [path, file] of files) {
    // What cannot be read, such as a folder, is marked as an empty file.
    const content = await toBase64(file.slice(0, LARGEST_TABLE + 1)).catch(() => "");
    let name = path;
    for (let number = 2; (tables.get(name) ?? content) !== content; number++) name = `${path} (${number})`;
    tables.set(name, content);
  }
  mark();
}

/** The files in and below what was dropped, with their paths. @param {FileSystemEntry} entry @returns {Promise<[string, File][]>} */
async function filesOf(entry) {
  if (/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {[string, File][]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesOf))).flat());
  }
}

/** @param {File} file @returns {[string, File]} */
const named = (file) => [file.name, file];

export function startMarking() {
  onFiles("choose-tables", "table-files", (files) => take(files.map(named)));
  // A file that misses the field must not replace the studio.
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.add("over");
  });
  addEventListener("dragleave", () => byId("drop").classList.remove("over"));
  addEventListener("drop", async (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    byId("drop").classList.remove("over");
    if (items.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    byId("tab-mark").click();
    const dropped = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesOf(entry) : file ? [named(file)] : [];
    });
    take((await Promise.all(dropped)).flat());
  });
  byId("blank-table").onclick = () => save("xlsx", { ...USUAL_VIEW, name: "table", isBlank: true });
  byId("save-results").onclick = saveResults;
  byId("forget-tables").onclick = () => forget([...tables.keys()]);
  field("win-mark").oninput = field("loss-mark").oninput = mark;
  on(["language"], mark);
  on(["rules"], () => desk.reading.settings?.game !== markedGame && mark());
}
