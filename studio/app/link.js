// A link holds the source and the settings after its `#`, which a browser sends to no server.
import { host } from "./core.js";
import { USUAL_VIEW, desk, open } from "./desk.js";
import { announce, askUser, byId, fromBase64, toBase64 } from "./dom.js";
import { SETUPS, usualGame, usualMove } from "./notation.js";
import { word } from "./words.js";

const PREFIX = "#v1=";
/** Twice the largest source, in bytes. */
const LARGEST = 4_000_000;

export async function share() {
  const { name, isOwn, form, view } = desk.draft;
  // The page would not build with an image that is missing.
  const hasAsset = (/** @type {string} */ text) => Object.keys(desk.assets).some((asset) => text.includes(asset));
  const source = desk.draft.source.replace(/!\[\[.*?\]\]|!\[.*?\]\(.*?\)(\{.*?\})?/g, (image) => (hasAsset(image) ? "" : image));
  const packed = new Blob([JSON.stringify({ source, name, isOwn, form, view })]).stream().pipeThrough(new CompressionStream("deflate"));
  const code = (await toBase64(await new Response(packed).blob())).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const notes = ["share-note", Object.keys(desk.assets).length > 0 && "share-images", host.folder && "share-local"];
  const text = notes.flatMap((key) => (key ? word(key) : [])).join(" ");
  const link = await askUser(text, word("copy"), `${location.origin}${location.pathname}${PREFIX}${code}`);
  if (link) navigator.clipboard?.writeText(link).then(() => announce(word("copied")), () => announce(word("not-copied")));
}

/** `usual`, with those values of a stranger's that are of the same type. @template {object} T @param {T} usual @param {any} given @returns {T} */
function shapedLike(usual, given) {
  const entries = Object.entries(usual).map(([key, value]) => [key, typeof given?.[key] === typeof value ? given[key] : value]);
  return /** @type {T} */ (Object.fromEntries(entries));
}

/** @param {string} code @returns {Promise<import("./types.js").Work>} */
async function unpacked(code) {
  let size = 0;
  const bounded = new TransformStream({ transform: (chunk, out) => ((size += chunk.length) > LARGEST ? out.error() : out.enqueue(chunk)) });
  const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/")).stream();
  const given = await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded)).json();
  if (typeof given.source !== "string") throw new TypeError();
  const form = shapedLike(usualGame(), given.form);
  form.moves = form.moves.slice(0, 20).map((move) => shapedLike(usualMove("take"), move));
  const isForm = given.form && Object.hasOwn(SETUPS, form.setup) && form.moves.length > 0;
  const texts = shapedLike({ source: "", name: word("file-name"), isOwn: true }, given);
  return { ...texts, form: isForm ? form : null, view: shapedLike(USUAL_VIEW, given.view) };
}

/** Opens what the address holds as a new draft, and says whether there was one. @returns {Promise<boolean | null>} Null if the link is damaged. */
export async function openLink() {
  if (!location.hash.startsWith(PREFIX)) return false;
  const work = await unpacked(location.hash.slice(PREFIX.length)).catch(() => null);
  // A reload must show what was typed since, not the link again.
  history.replaceState(null, "", location.pathname);
  if (work) await open({ ...work, isChanged: true }, {});
  if (work) byId("result").scrollIntoView();
  return work && true;
}
