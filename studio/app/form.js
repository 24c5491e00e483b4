// Draws the form that nimpress has made of the source. A field that stays is never made anew, so typing goes on.
import { desk, enter, on } from "./desk.js";
import { byId, element, showFault } from "./dom.js";
import { lineButton } from "./editor.js";
import { selectTab } from "./tabs.js";

/** @import {Fault, Field, Group} from "./types.js" */

/** @type {Map<string, HTMLElement>} */
let parts = new Map();
/** What has kept the page from being made. @type {Fault | undefined} */
let faultOfPage;

/** Gives `parent` these children, and moves none that is in order. @param {Element} parent @param {Element[]} children */
function arrange(parent, children) {
  [...parent.children].filter((child) => !children.includes(child)).forEach((child) => child.remove());
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index] ?? null));
}

/** @param {Field} field @returns {HTMLElement} */
function create({ id, kind }) {
  if (kind === "note") return element("p", { className: "note" });
  if (kind === "button") return element("button", { id });
  const typing = { id, className: kind, autocomplete: /** @type {AutoFill} */ ("off"), spellcheck: false };
  const control =
    kind === "select" ? element("select", { id }) : kind === "code" ? element("textarea", { ...typing, rows: 2, autocapitalize: "off" }) : kind === "prose" ? element("textarea", { id, rows: 4 }) : element("input", typing);
  if (kind === "number") control.inputMode = "numeric";
  control.addEventListener(kind === "select" ? "change" : "input", () => enter({ [id]: control.value }, kind === "select" ? "" : id));
  return element("div", { className: `field ${kind}` }, element("label", { htmlFor: id }), control);
}

/** @param {HTMLElement} part @param {Field} field */
function dress(part, { id, kind, label, value, placeholder, options, changes }) {
  (part.querySelector("label") ?? part).textContent = label;
  if (kind === "button") part.onclick = () => enter(changes);
  const control = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (part.querySelector("input, select, textarea"));
  if (!control) return;
  if (control instanceof HTMLSelectElement && String([...control.options].map((option) => [option.value, option.text])) !== String(options)) {
    control.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
  }
  if (!(control instanceof HTMLSelectElement)) control.placeholder = placeholder ?? "";
  // What is typed is ahead of the form until nimpress has answered.
  if (control.value !== value && !(id in desk.draft.pending)) control.value = value;
}

/** The buttons that mend `fault`. @param {Fault} fault */
export const offers = ({ offers = [], field = "" }) =>
  offers.map(({ label, changes }) => element("button", { onclick: () => (enter(changes), document.getElementById(field)?.focus({ preventScroll: true })) }, label));

function draw() {
  const { groups = [], flaws = [], error } = desk.form;
  const faults = flaws.length > 0 || !faultOfPage ? flaws : [faultOfPage];
  const [old, focus] = [parts, document.activeElement];
  const place = [...byId("form").querySelectorAll("select, input, button")].indexOf(/** @type {Element} */ (focus));
  parts = new Map();
  /** @param {string} key @param {() => HTMLElement} make */
  const part = (key, make) => /** @type {HTMLElement} */ (parts.set(key, old.get(key) ?? make()).get(key));

  /** @param {Field} field */
  function fieldPart(field) {
    const own = part(`${field.kind} ${field.id}`, () => create(field));
    const control = own.querySelector("input, select, textarea");
    dress(own, field);
    control?.setAttribute("aria-invalid", String(faults.some((fault) => fault.field === field.id)));
    control?.setAttribute("aria-errormessage", `fault-${field.id}`);
    return own;
  }

  /** @param {Fault} fault */
  function faultPart(fault) {
    const box = part(`fault ${fault.field}`, () => element("div", { id: `fault-${fault.field}`, className: "fault" }));
    showFault(box, fault, ...offers(fault));
    return box;
  }

  /** @param {string} name @param {Field[]} fields */
  function linePart(name, fields) {
    const line = part(`line ${name}`, () => element("div", { className: name.endsWith("-move") ? "line move" : "line" }));
    arrange(line, [...fields.map(fieldPart), ...faults.filter((fault) => fields.some(({ id }) => id === fault.field)).map(faultPart)]);
    return line;
  }

  /** @param {Group} group */
  function groupPart({ name, legend, fields }) {
    const [box, heading] = [part(`group ${name}`, () => element("fieldset")), part(`legend ${name}`, () => element("legend"))];
    const lines = [...new Set(fields.map(({ line }) => line))].map((own) => linePart(own, fields.filter(({ line }) => line === own)));
    heading.textContent = legend;
    arrange(box, [heading, ...lines]);
    return box;
  }

  arrange(byId("form"), groups.filter(({ name }) => name !== "class").map(groupPart));
  arrange(byId("class-options"), groups.filter(({ name }) => name === "class").map(groupPart));
  showFault(byId("form-fault"), error, ...(error?.place ? [lineButton(error.place)] : []));
  // The focus of a button that has gone passes to what is there now.
  if (place >= 0 && !focus?.isConnected) /** @type {HTMLElement | undefined} */ (byId("form").querySelectorAll("select, input, button")[place])?.focus();
}

/** @param {Fault | undefined} fault */
export function showAtField(fault) {
  faultOfPage = fault;
  if (desk.form.groups) draw();
}

/** @param {string} id */
export function goToField(id) {
  if (!id.startsWith("class-")) selectTab("tab-describe");
  byId(id).focus({ preventScroll: true });
  byId(id).scrollIntoView({ block: "center" });
}

export const startForm = () => on(["form"], draw);
