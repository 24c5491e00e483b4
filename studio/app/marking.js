// Pupils' tables, marked.
import { Lane } from "./core.js";
import { desk, on } from "./desk.js";
import { byId, element, field, onFiles, sentence, toBase64 } from "./dom.js";
import { save, whileBusy } from "./result.js";
import { word } from "./words.js";

/**
 * @typedef {{file: string, status: string, agreeing: number, wrong: number, empty: number, faults: string[],
 *   notes: string[], reason: string | null, remedy: string | null}} Mark
 */

/** In bytes, as on the command line. */
const LARGEST_TABLE = 40_000_000;
const LISTED_FAULTS = 30;
export const marking = new Lane();
/** Names with their contents. @type {string[][]} */
let tables = [];
let markedGame = "";

/** The studio has no flags. @param {string} remedy */
const advice = (remedy) => (remedy.includes("--") ? word(/--(win|loss)/.test(remedy) ? "advice-marks" : "advice-columns") : remedy);

/** @param {Mark} mark */
function row({ file, status, agreeing, wrong, empty, faults, notes, reason, remedy }) {
  const line = (/** @type {string} */ text) => element("p", {}, ...sentence(text));
  const verdict = word("verdict", { status, checked: agreeing + wrong, wrong, empty });
  const details = [...faults.slice(1, LISTED_FAULTS), ...notes, ...(remedy ? [advice(remedy)] : [])];
  const more = element("details", {}, element("summary", {}, word("details")), ...details.map(line));
  const head = element("p", {}, element("b", {}, file), `: ${verdict}`);
  return element("li", {}, element("div", { className: status }, head, ...[reason ?? faults[0]].filter(Boolean).map(line), details.length > 0 ? more : ""));
}

async function mark() {
  if (tables.length === 0) return;
  markedGame = desk.reading.settings?.game ?? "";
  const marks = ["win-mark", "loss-mark"].map((id) => field(id).value.trim());
  const answer = await whileBusy(marking.ask({ ask: "mark", game: markedGame, files: tables, marks }));
  if (!answer) return;
  /** @type {Mark[]} */
  const all = answer.marks ?? [];
  const count = (/** @type {string} */ wanted) => all.filter(({ status }) => status === wanted).length;
  const counts = { right: count("right"), wrong: count("wrong"), unreadable: count("unreadable"), incomplete: count("incomplete") };
  byId("tally").textContent = answer.error?.message ?? word("tally", counts);
  byId("marks").replaceChildren(...all.map(row));
}

/** @param {File[]} files */
async function take(files) {
  // What cannot be read, such as a folder, is marked as an empty file.
  const content = (/** @type {File} */ file) => toBase64(file.slice(0, LARGEST_TABLE + 1)).catch(() => "");
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  tables = await Promise.all(sorted.map(async (file) => [file.name, await content(file)]));
  mark();
}

/** The files in and below what was dropped. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesOf(entry) {
  if (/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {File[]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesOf))).flat());
  }
}

export function startMarking() {
  onFiles("choose-tables", "table-files", take);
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
      return entry?.isDirectory ? filesOf(entry) : file ? [file] : [];
    });
    take((await Promise.all(dropped)).flat());
  });
  byId("blank-table").onclick = () => save("xlsx", { ...desk.draft.view, name: "table", kind: "usual", isBlank: true });
  field("win-mark").oninput = field("loss-mark").oninput = mark;
  on(["language"], mark);
  on(["rules"], () => desk.reading.settings?.game !== markedGame && mark());
}
