// The right half: which view is shown, how its computation stands, and printing and downloading it.
import { Lane, host } from "./core.js";
import { aboutSource, desk, isSettled, on, settled, tell, update } from "./desk.js";
import { announce, byId, download, element, field, fileName, options, sentence, showFault, whileBusy } from "./dom.js";
import { lineButton, markFaults } from "./editor.js";
import { goToField, offers, showAtField } from "./form.js";
import { printPage, setPaper } from "./paper.js";
import { showPage } from "./preview.js";
import { forgetReading, judgeProof } from "./reading.js";
import { USUAL_VIEW, keepOrigin } from "./storage.js";
import { optionName, word } from "./words.js";

/** @import {Answer, Fault, View, Warning} from "./types.js" */

const FIELDS = /** @type {const} */ (["kind", "from", "to"]);
const [pages, files] = [new Lane(), new Lane()];
/** A download waits for the one before it, which the lane would drop. @type {Promise<unknown>} */
let downloads = Promise.resolve();
/** The answer for what is on the desk now, once it has come. @type {Answer | null} */
let pressed = null;
/** The question that it will answer. @type {Promise<unknown> | null} */
let latest = null;
let isStopped = false;

export const nameOfDraft = () => fileName(desk.draft.name || desk.draft.title);

/** @param {View} view */
const isClassSet = ({ name }) => ["sheets", "key"].includes(name);

/** @param {View} view */
const hasStart = ({ name }) => ["solution", "problem"].includes(name);

/** @param {View} view @returns {object} */
function order({ name, kind, from, to, isBlank }) {
  const heaps = kind === "block" ? "" : `${from || 0}..${to || 0}`;
  // The first rows stay filled in, as examples.
  const blanks = heaps && Number(to) > Number(from) + 2 ? `${Number(from) + 2}..${to}` : heaps || "0..1000000";
  // Unless a range is chosen, nimpress knows how much fits into a lesson.
  const isRangeUsual = from === USUAL_VIEW.from && to === USUAL_VIEW.to;
  const table = isBlank && kind === "usual"
    ? { kind: "", heaps: isRangeUsual ? "" : heaps, blank: "usual" }
    : { kind: kind === "usual" ? "" : kind, heaps, blank: isBlank && kind !== "losing" ? blanks : "" };
  return { ask: "press", ...aboutSource(), name: nameOfDraft(), assets: desk.assets, view: name, options: name === "table" ? table : {} };
}

/** The first flaw of the form that bears on `view`. @param {View} view */
function flawFor(view) {
  return desk.form.flaws?.find(({ field = "" }) => (field.startsWith("class-") ? isClassSet(view) : hasStart(view) || !field.startsWith("question-")));
}

/** @param {Fault | undefined} fault */
function showInResult(fault) {
  const { field: id, place } = fault ?? {};
  const toField = id && document.getElementById(id) ? [element("button", { onclick: () => goToField(id) }, word("show-field"))] : [];
  const toLine = place && !id && desk.draft.isOwn ? [lineButton(place)] : [];
  showFault(byId("fault"), fault, ...(fault ? offers(fault) : []), ...toField, ...toLine);
}

/** Shows how things stand. Nothing that is said here outlasts its cause. */
function show() {
  const flaw = flawFor(desk.draft.view);
  const fault = flaw ?? (isSettled() ? pressed?.error : undefined);
  const isReady = pressed !== null && isSettled();
  /** @type {Warning[]} */
  const warnings = (!fault && pressed?.warnings) || [];
  showAtField(pressed?.error);
  // A flaw of the class set stands right above.
  if (isReady || isStopped || fault) showInResult(fault?.field?.startsWith("class-") ? undefined : fault);
  if (isReady || isStopped) {
    byId("warnings").replaceChildren(...warnings.map(({ message, line }) => element("li", {}, ...sentence(message), " ", line ? lineButton({ line }) : "")));
    markFaults(pressed?.error, warnings);
    byId("result").classList.toggle("stale", isStopped || Boolean(fault));
  }
  [byId("stopped").hidden, field("print").disabled] = [!isStopped, !isReady || Boolean(fault)];
  byId("result").ariaBusy = String(!isReady && !isStopped);
  setPaper(isReady && !fault ? pressed?.page : null);
  if (isReady && !fault && !byId("about-proof").hidden) judgeProof();
}

async function refresh() {
  const { id, view } = desk.draft;
  const question = order(view);
  [pressed, isStopped, byId("result").ariaBusy, field("print").disabled] = [null, false, "true", true];
  const asked = pages.ask(question).then(async (answer) => (answer?.page && (await showPage(answer.page, `${id} ${view.name}`)), answer));
  latest = asked;
  const answer = await whileBusy(asked);
  if (!answer || latest !== asked) return;
  pressed = answer;
  if (!answer.error && answer.title !== desk.draft.title) update({ title: answer.title });
  show();
}

/** The flaw that keeps an entry out of the source, which a file would then lack. */
export function unwrittenFlaw() {
  return desk.form.flaws?.find(({ field = "" }) => desk.draft.entries[field.split("-")[0]]?.is_unwritten);
}

/** @param {Fault} flaw */
export function askToMend({ field = "" }) {
  announce(word("mend-first"), true);
  goToField(field);
}

/** Resolves to the name of the file, if there is one. @param {string} format @param {View} view @returns {Promise<string | undefined>} */
export async function save(format, view = desk.draft.view) {
  await settled();
  const flaw = format === "source" ? unwrittenFlaw() : flawFor(view);
  if (flaw) return void askToMend(flaw);
  const [question, draft] = [{ ...order(view), download: format }, { ...desk.draft, view }];
  const asked = downloads.then(() => files.ask(question));
  downloads = asked;
  const answer = await whileBusy(asked);
  if (answer?.error) announce(answer.error, true);
  if (!answer?.name) return;
  if (format !== "source") [update({ isChanged: true }), keepOrigin(answer.content, draft)];
  download(answer.name, answer.content);
  announce(word("downloaded", { file: answer.name }));
  return answer.name;
}

/** @param {Partial<View>} changes */
function look(changes) {
  update({ view: { ...desk.draft.view, ...changes } });
  tell("view");
}

function showControls() {
  const { view } = desk.draft;
  for (const button of byId("views").querySelectorAll("button")) button.ariaPressed = String(button.dataset.view === view.name);
  byId("class-options").hidden = !isClassSet(view);
  for (const format of ["xlsx", "csv"]) byId(`format-${format}`).hidden = isClassSet(view);
  byId("table-options").hidden = view.name !== "table";
  byId("about-proof").hidden = !hasStart(view);
  field("from").disabled = field("to").disabled = view.kind === "block";
  field("isBlank").disabled = view.kind === "losing";
  field("isBlank").checked = view.isBlank;
  FIELDS.filter((id) => field(id).value !== view[id]).forEach((id) => (field(id).value = view[id]));
}

/** @param {boolean} keepsFocus */
function closeMenu(keepsFocus) {
  if (!byId("downloads").hasAttribute("open")) return;
  byId("downloads").removeAttribute("open");
  if (keepsFocus) byId("downloads").querySelector("summary")?.focus();
}

function showChoices() {
  byId("kind").replaceChildren(...options("kind", ["usual", "ranks", "losing", "block"], ""));
  const formats = ["html", ...(host.has_pandoc ? ["docx"] : []), "xlsx", "csv", "tex", "md", "all", "source"];
  const button = (/** @type {string} */ format) =>
    element("button", { id: `format-${format}`, onclick: () => (closeMenu(true), save(format)) }, optionName("format", format));
  byId("formats").replaceChildren(...formats.map(button));
}

/** @param {Lane[]} others Those that the button for stopping ends too. */
export function startResult(others) {
  for (const button of byId("views").querySelectorAll("button")) button.onclick = () => (tell("step"), look({ name: button.dataset.view }));
  for (const id of FIELDS) field(id).oninput = () => look({ [id]: field(id).value });
  field("isBlank").oninput = () => look({ isBlank: field("isBlank").checked });
  byId("print").onclick = () => {
    announce(desk.draft.view.name === "sheets" ? word("print-sheets", { seed: field("class-seed").value }) : word("print-pdf"));
    printPage();
  };
  byId("stop").onclick = () => {
    [pages, files, ...others].forEach((lane) => lane.stop());
    forgetReading();
    isStopped = pressed === null;
    show();
    byId(isStopped ? "resume" : "print").focus();
  };
  byId("resume").onclick = () => (tell("source"), tell("form"), byId("views").querySelector("button")?.focus());
  for (const name of ["click", "focusin"]) addEventListener(name, ({ target }) => byId("downloads").contains(/** @type {Node} */ (target)) || closeMenu(false));
  addEventListener("blur", () => closeMenu(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu(true));
  showChoices();
  on(["language"], showChoices);
  on(["opened", "view", "language"], showControls);
  on(["opened", "source", "view", "language"], () => ((byId("stopped").hidden = true), refresh()));
  on(["filling"], () => (byId("result").ariaBusy = "true"));
  on(["form"], show);
}
