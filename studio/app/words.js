// The words of the studio's own page, from `templates/lang/*/studio.ftl`.
import { FluentBundle, FluentResource } from "./vendor/fluent.js";

/** It stands in for a message that a translation still lacks. */
const FALLBACK = "en";

/** The Fluent file of each language. @type {Record<string, string>} */
const files = await (await fetch("words.json")).json();
const languages = Object.keys(files);
const bundles = Object.fromEntries(languages.map((lang) => [lang, new FluentBundle(lang, { useIsolating: false })]));
for (const lang of languages) bundles[lang].addResource(new FluentResource(files[lang]));

let current = FALLBACK;

export const language = () => current;

export const nextLanguage = () => languages[(languages.indexOf(current) + 1) % languages.length];

/** @param {string} wanted */
export function setLanguage(wanted) {
  current = languages.includes(wanted) ? wanted : FALLBACK;
}

/** The message `studio-${name}`. @param {string} name @param {Record<string, string | number>} values @returns {string} */
export function word(name, values = {}, lang = current) {
  const id = `studio-${name}`;
  const bundle = bundles[bundles[lang].hasMessage(id) ? lang : FALLBACK];
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, values, []);
}

/** What a list of choices calls `value`. @param {string} list @param {string} value @returns {string} */
export const optionName = (list, value) => word(`${list}-option`, { value: /^\d+$/.test(value) ? Number(value) : value });
