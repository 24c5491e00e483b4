// The right half: which view is shown, how its computation stands, and printing and downloading it.
import { Lane, host } from "./core.js";
import { USUAL_VIEW, desk, inPlainWords, on, stopReading, tell, update } from "./desk.js";
import { announce, byId, download, element, field, options, sentence, showFault } from "./dom.js";
import { goTo, markFaults } from "./editor.js";
import { printPage, showPage } from "./preview.js";
import { optionName, word } from "./words.js";

/** @typedef {import("./types.js").View} View */

/** Quicker work than this shows no sign, in milliseconds. */
const UNNOTICED = 400;
const FIELDS = /** @type {const} */ (["copies", "level", "seed", "kind", "from", "to"]);
const [pages, files] = [new Lane(), new Lane()];
/** A download waits for the one before it, which the lane would drop. @type {Promise<unknown>} */
let downloads = Promise.resolve();
let running = 0;

/** @template T @param {Promise<T>} work @returns {Promise<T>} */
export async function whileBusy(work) {
  running++;
  const timer = setTimeout(() => (byId("busy").hidden = false), UNNOTICED);
  const answer = await work;
  clearTimeout(timer);
  if (--running === 0) byId("busy").hidden = true;
  return answer;
}

/** @param {View} view @returns {object} */
function order({ name, copies, level, seed, kind, from, to, isBlank }) {
  const heaps = kind === "block" ? "" : `${from || 0}..${to || 0}`;
  // The first rows stay filled in, as examples.
  const blanks = heaps && Number(to) > Number(from) + 2 ? `${Number(from) + 2}..${to}` : heaps || "0..1000000";
  // Unless a range is chosen, nimpress knows how much fits into a lesson.
  const isRangeUsual = from === USUAL_VIEW.from && to === USUAL_VIEW.to;
  const table = isBlank && kind === "usual"
    ? { kind: "", heaps: isRangeUsual ? "" : heaps, blank: "usual" }
    : { kind: kind === "usual" ? "" : kind, heaps, blank: isBlank && kind !== "losing" ? blanks : "" };
  const { source, name: fileName } = desk.draft;
  const given = name === "table" ? table : { copies: copies || "1", level, seed: seed || "1" };
  return { ask: "press", source, name: fileName, assets: desk.assets, view: name, options: given };
}

/** @param {number} line @param {number} [column] @param {number} [length] */
const lineButton = (line, column, length) => element("button", { onclick: () => goTo(line, column, length) }, word("show-line", { line: String(line) }));

/** @param {boolean} isStale */
function setStale(isStale) {
  byId("preview").classList.toggle("stale", isStale);
  field("print").disabled = isStale;
}

async function refresh() {
  const { id, view } = desk.draft;
  [byId("resume").hidden, byId("result").ariaBusy, field("print").disabled] = [true, "true", true];
  const answer = await whileBusy(pages.ask(order(view)));
  if (!answer) return;
  /** @type {import("./types.js").Warning[]} */
  const warnings = answer.warnings ?? [];
  const place = answer.error?.place;
  showFault(byId("fault"), inPlainWords(answer.error), ...(place && desk.draft.isOwn ? [lineButton(place.line, place.column, place.length)] : []));
  byId("warnings").replaceChildren(...warnings.map(({ message, line }) => element("li", {}, ...sentence(message), " ", line ? lineButton(line) : "")));
  markFaults(answer.error, warnings);
  setStale(Boolean(answer.error));
  if (!answer.error) showPage(answer.page, `${id} ${view.name}`);
  if (!answer.error && answer.title !== desk.draft.title) update({ title: answer.title });
  byId("result").ariaBusy = "false";
}

/** @param {string} format @param {View} view */
export async function save(format, view = desk.draft.view) {
  const question = { ...order(view), download: format };
  const asked = downloads.then(() => files.ask(question));
  downloads = asked;
  const answer = await whileBusy(asked);
  if (answer?.error) showFault(byId("fault"), answer.error);
  else if (answer) download(answer.name, answer.content);
}

/** @param {Partial<View>} changes */
function look(changes) {
  update({ view: { ...desk.draft.view, ...changes } });
  announce("");
  tell("view");
}

function showControls() {
  const { view } = desk.draft;
  for (const button of byId("views").querySelectorAll("button")) button.ariaPressed = String(button.dataset.view === view.name);
  byId("class-options").hidden = !["sheets", "key"].includes(view.name);
  for (const format of ["xlsx", "csv"]) byId(`format-${format}`).hidden = !byId("class-options").hidden;
  byId("table-options").hidden = view.name !== "table";
  field("from").disabled = field("to").disabled = view.kind === "block";
  field("isBlank").disabled = view.kind === "losing";
  field("isBlank").checked = view.isBlank;
  FIELDS.filter((id) => field(id) !== document.activeElement).forEach((id) => (field(id).value = view[id]));
}

function showChoices() {
  byId("level").replaceChildren(...options("level", ["1", "2", "3"], ""));
  byId("kind").replaceChildren(...options("kind", ["usual", "ranks", "losing", "block"], ""));
  const formats = ["html", ...(host.has_pandoc ? ["docx"] : []), "xlsx", "csv", "tex", "md", "all", "source"];
  const button = (/** @type {string} */ format) =>
    element("button", { id: `format-${format}`, onclick: () => (byId("downloads").removeAttribute("open"), save(format)) }, optionName("format", format));
  byId("formats").replaceChildren(...formats.map(button));
}

/** @param {Lane[]} others Those that the button for stopping ends too. */
export function startResult(others) {
  for (const button of byId("views").querySelectorAll("button")) button.onclick = () => look({ name: button.dataset.view });
  for (const id of FIELDS) field(id).oninput = () => look({ [id]: field(id).value });
  field("isBlank").oninput = () => look({ isBlank: field("isBlank").checked });
  byId("reshuffle").onclick = () => look({ seed: String(Number(desk.draft.view.seed) + 1) });
  byId("print").onclick = () => {
    announce(desk.draft.view.name === "sheets" ? word("print-sheets", { seed: desk.draft.view.seed }) : word("print-pdf"));
    printPage();
  };
  byId("stop").onclick = () => {
    [pages, files, ...others].forEach((lane) => lane.stop());
    stopReading();
    setStale(true);
    [byId("resume").hidden, byId("result").ariaBusy] = [false, "false"];
    announce(word("stopped"));
    byId("resume").focus();
  };
  byId("resume").onclick = () => (announce(""), tell("source"));
  addEventListener("click", ({ target }) => byId("downloads").contains(/** @type {Node} */ (target)) || byId("downloads").removeAttribute("open"));
  showChoices();
  on(["language"], showChoices);
  on(["opened", "view", "language"], showControls);
  on(["opened", "source", "view", "language"], refresh);
}
