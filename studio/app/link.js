// A link holds the source and the settings after its `#`, which a browser sends to no server.
import { fromBase64, toBase64 } from "./dom.js";
import { draftOf, storedDraft } from "./storage.js";

/** @import {Assets, Draft} from "./types.js" */

const PREFIX = "#v1=";
/** In place of a link that would be too long. It opens only in the browser that has the draft. */
export const OF_A_DRAFT = "#draft=";
/** Twice the largest source, in bytes. */
const LARGEST = 4_000_000;
/** The characters of a link that every browser takes, and of the images within it. */
const [LONGEST, ROOM_FOR_IMAGES] = [500_000, 60_000];

/** The images that `source` names, and those of them for which a link has no room. @param {string} source @param {Assets} all */
export function imagesOf(source, all) {
  const named = Object.entries(all).filter(([name]) => source.includes(name) || source.includes(encodeURI(name)));
  let room = ROOM_FOR_IMAGES;
  const fitting = named.toSorted(([, a], [, b]) => a.length - b.length).filter(([, content]) => (room -= content.length) >= 0);
  const assets = Object.fromEntries(fitting);
  return { assets, lacking: named.map(([name]) => name).filter((name) => !(name in assets)) };
}

/** @param {Draft} draft @param {Assets} assets @returns {Promise<string>} From the `#` on. */
export async function linkTo({ id, source, name, isOwn, entries, pending, view, inherited }, assets) {
  const work = { id, source, name, isOwn, entries, pending, view, inherited, ...imagesOf(source, assets) };
  const packed = new Blob([JSON.stringify(work)]).stream().pipeThrough(new CompressionStream("deflate"));
  const code = (await toBase64(await new Response(packed).blob())).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return code.length > LONGEST ? OF_A_DRAFT + id : PREFIX + code;
}

/** @param {string} code @returns {Promise<any>} */
function unpacked(code) {
  let size = 0;
  const bounded = new TransformStream({ transform: (chunk, out) => ((size += chunk.length) > LARGEST ? out.error() : out.enqueue(chunk)) });
  const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/")).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
}

/** @param {unknown} given @returns {Record<string, string>} */
const texts = (given) => Object.fromEntries(Object.entries(given ?? {}).filter(([, text]) => typeof text === "string"));

/** Rejects if the link is damaged. @param {string} hash @returns {Promise<{draft: Partial<Draft>, assets: Assets, lacking: string[]}>} */
export async function readLink(hash) {
  const named = hash.startsWith(OF_A_DRAFT) && storedDraft(hash.slice(OF_A_DRAFT.length));
  if (named) return { draft: named, assets: {}, lacking: [] };
  const given = hash.startsWith(PREFIX) && (await unpacked(hash.slice(PREFIX.length)));
  if (typeof given.source !== "string") throw new TypeError();
  const { id, source, name, isOwn, entries, pending, view, inherited } = draftOf({ isOwn: true, ...given });
  const [own, assets, lacking] = [storedDraft(id), texts(given.assets), Object.values(texts(given.lacking))];
  const shown = { entries, pending: texts(pending), view };
  if (own?.source === source) return { draft: { ...own, ...shown }, assets, lacking: [] };
  // The page would not build with an image that is missing.
  const isLacking = (/** @type {string} */ image) => lacking.some((name) => image.includes(name) || image.includes(encodeURI(name)));
  const whole = source.replace(/!\[\[.*?\]\]|!\[.*?\]\(.*?\)(\{.*?\})?/g, (image) => (isLacking(image) ? "" : image));
  return { draft: { ...(!own && { id }), source: whole, name, isOwn, inherited: texts(inherited), ...shown, isChanged: true }, assets, lacking };
}
