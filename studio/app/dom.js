// Elements, questions and files.
import { optionName, word } from "./words.js";

/** @import {Fault} from "./types.js" */

/** Quicker work than this shows no sign, in milliseconds. */
const UNNOTICED = 400;
let running = 0;

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @returns {HTMLInputElement} */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} group @param {string[]} values @param {string} chosen @returns {HTMLOptionElement[]} */
export const options = (group, values, chosen) =>
  values.map((value) => element("option", { value, selected: value === chosen }, optionName(group, value)));

/** A message as a sentence, with what it has in backticks set as code. @param {string} text @returns {(Node | string)[]} */
export function sentence(text) {
  const parts = (text.charAt(0).toUpperCase() + text.slice(1)).split("`");
  return parts.map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** @param {HTMLElement} box @param {Fault | undefined} fault @param {(Node | string)[]} more */
export function showFault(box, fault, ...more) {
  box.hidden = !fault;
  // A button that is made anew would slip from under a finger.
  const content = JSON.stringify([fault, more.length]);
  if (box.dataset.content === content) return;
  box.dataset.content = content;
  if (!fault) return box.replaceChildren();
  const [before, wrong, after] = fault.excerpt ?? [];
  const excerpt = fault.excerpt && element("p", {}, element("code", {}, before, element("mark", {}, wrong || "\u00a0"), after));
  const remedy = fault.remedy && element("p", {}, ...sentence(fault.remedy));
  box.replaceChildren(element("p", {}, element("b", {}, ...sentence(fault.message))), excerpt || "", remedy || "", ...more);
}

/** A fault and its remedy as plain sentences. @param {Fault | undefined} fault */
export const said = (fault) =>
  [fault?.message, fault?.remedy].flatMap((text) => (text ? `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, "")}.`.replaceAll("`", "") : [])).join(" ");

/** Says how an action has ended, where it is seen from any part of the page. @param {string | Fault} news */
export function announce(news, isBad = false) {
  byId("status").textContent = typeof news === "string" ? news : said(news);
  byId("news").className = news === "" ? "empty" : isBad ? "bad" : "good";
}

/** @template T @param {Promise<T>} work @returns {Promise<T>} */
export async function whileBusy(work) {
  running++;
  const timer = setTimeout(() => (byId("busy").hidden = false), UNNOTICED);
  const answer = await work;
  clearTimeout(timer);
  if (--running === 0) byId("busy").hidden = true;
  return answer;
}

/**
 * Resolves to null if the user declines. With a `value` there is an input, and `other` names a further button.
 * @param {string} text @param {string} yes @param {{value?: string, other?: string}} more
 * @returns {Promise<{text: string, isOther: boolean} | null>}
 */
export function askUser(text, yes, { value, other } = {}) {
  const [dialog, input] = [/** @type {HTMLDialogElement} */ (byId("question")), field("question-input")];
  [byId("question-text").textContent, byId("question-yes").textContent] = [text, yes];
  Object.assign(byId("question-other"), { hidden: !other, textContent: other ?? "" });
  [input.hidden, input.value, dialog.returnValue] = [value === undefined, value ?? "", "no"];
  dialog.showModal();
  // What cannot be undone is never one Enter away.
  if (input.hidden) byId(other ? "question-other" : "question-no").focus();
  else input.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "no" ? null : { text: input.value, isOther: dialog.returnValue === "other" });
  });
}

/** A name that any system takes for a file. @param {string} title @returns {string} */
export const fileName = (title) =>
  title.normalize().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40).replace(/^-|-$/g, "").replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, "$1-1") || word("file-name");

/** @param {Blob} blob @returns {Promise<string>} */
export function toBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
  });
}

/** @param {string} text @returns {Blob} */
export const fromBase64 = (text) => new Blob([Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0))]);

/** @param {string} name @param {string} content In Base64. */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([fromBase64(content)], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lets a button open the hidden file input. @param {string} button @param {string} input @param {(files: File[]) => void} take */
export function onFiles(button, input, take) {
  byId(button).onclick = () => field(input).click();
  field(input).onchange = () => {
    const files = [...(field(input).files ?? [])];
    field(input).value = "";
    if (files.length > 0) take(files);
  };
}
