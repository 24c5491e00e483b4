// Elements, questions and files.
import { optionName } from "./words.js";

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

/** @param {HTMLElement} box @param {import("./types.js").Fault | undefined} fault @param {Node[]} more */
export function showFault(box, fault, ...more) {
  box.hidden = !fault;
  if (!fault) return;
  const [before, wrong, after] = fault.excerpt ?? [];
  const excerpt = fault.excerpt && element("p", {}, element("code", {}, before, element("mark", {}, wrong || "\u00a0"), after));
  const remedy = fault.remedy && element("p", {}, ...sentence(fault.remedy));
  box.replaceChildren(element("p", {}, element("b", {}, ...sentence(fault.message))), excerpt || "", remedy || "", ...more);
}

/** @param {string} text */
export function announce(text) {
  byId("status").textContent = text;
}

/**
 * Resolves to the text of the input, or to null if the user declines. Without `value`, there is no input.
 * @param {string} text @param {string} yes @param {string} [value] @returns {Promise<string | null>}
 */
export function askUser(text, yes, value) {
  const [dialog, input] = [/** @type {HTMLDialogElement} */ (byId("question")), field("question-input")];
  [byId("question-text").textContent, byId("question-yes").textContent] = [text, yes];
  [input.hidden, input.value, dialog.returnValue] = [value === undefined, value ?? "", ""];
  dialog.showModal();
  // What cannot be undone is never one Enter away.
  if (input.hidden) byId("question-no").focus();
  else input.select();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes" ? input.value : null)));
}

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
