// Pupils' tables, marked.
import { Lane } from "./core.js";
import { desk, on } from "./desk.js";
import { byId, download, element, field, said, sentence, toBase64, whileBusy } from "./dom.js";
import { nameOfDraft, save } from "./result.js";
import { USUAL_VIEW } from "./storage.js";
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

/** @param {Mark} mark */
function row({ file, name, status, asked, agreeing, wrong, empty, faults, notes, reason, remedy }) {
  const line = (/** @type {string} */ text) => element("p", {}, ...sentence(text));
  const verdict = word("verdict", { status, asked, right: agreeing, wrong, empty });
  const details = [...faults.slice(1, LISTED_FAULTS), ...notes, ...(remedy ? [remedy] : [])];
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
  markedGame = desk.form.settings?.game ?? "";
  if (tables.size === 0 && byId("marks").childElementCount === 0) return;
  const answer = await whileBusy(marking.ask(question()));
  if (!answer) return;
  /** @type {Mark[]} */
  const all = answer.marks ?? [];
  const count = (/** @type {string} */ wanted) => all.filter(({ status }) => status === wanted).length;
  const counts = { right: count("right"), wrong: count("wrong"), unreadable: count("unreadable"), incomplete: count("incomplete") };
  byId("tally").textContent = said(answer.error) || (all.length > 0 ? word("tally", counts) : "");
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
  if (answer?.error) byId("tally").textContent = said(answer.error);
  else if (answer) download(`${nameOfDraft()}-${answer.name}`, answer.content);
}

/** Adds to the tables so far. Another table of the same name stays beside the first. @param {[string, File][]} files */
export async function takeTables(files) {
  for (const [path, file] of files) {
    // What cannot be read, such as a folder, is marked as an empty file.
    const content = await toBase64(file.slice(0, LARGEST_TABLE + 1)).catch(() => "");
    let name = path;
    for (let number = 2; (tables.get(name) ?? content) !== content; number++) name = `${path} (${number})`;
    tables.set(name, content);
  }
  mark();
}

export function startMarking() {
  byId("blank-table").onclick = () => save("xlsx", { ...USUAL_VIEW, name: "table", isBlank: true });
  byId("save-results").onclick = saveResults;
  byId("forget-tables").onclick = () => forget([...tables.keys()]);
  field("win-mark").oninput = field("loss-mark").oninput = mark;
  on(["language"], mark);
  on(["form"], () => desk.form.settings?.game !== markedGame && mark());
}
