// The source in CodeMirror, with faults at their places, and images.
import { addAssets, desk, edit, on, tell, update } from "./desk.js";
import { announce, byId, element, field, fileName, toBase64 } from "./dom.js";
import { selectTab } from "./tabs.js";
import * as cm from "./vendor/codemirror.js";
import { word } from "./words.js";

/** In bytes, as on the command line. */
const LARGEST_IMAGE = 20_000_000;
const fromOutside = cm.Annotation.define();

/** What nimpress reads in a way of its own: tags, formulas, headings and comments. @type {[RegExp, string][]} */
const TOKENS = [
  [/^(\{\{.*?\}\}|\{%.*?%\})/, "keyword"],
  [/^(<#.*?#>|<!--.*?-->)/, "comment"],
  [/^\$[^$]+\$/, "string"],
];

const grammar = cm.StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/^(#+ .*|\+\+\+|\[params\])$/)) return "heading";
    const found = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
});

const colours = cm.HighlightStyle.define([
  { tag: cm.tags.keyword, color: "var(--link)" },
  { tag: cm.tags.comment, color: "var(--muted)" },
  { tag: cm.tags.string, color: "var(--good)" },
  { tag: cm.tags.heading, fontWeight: "bold" },
]);

const view = new cm.EditorView({ parent: byId("editor") });

function load() {
  const onUpdate = cm.EditorView.updateListener.of(({ docChanged, state, transactions }) => {
    if (docChanged && !transactions.some((transaction) => transaction.annotation(fromOutside))) edit(state.doc.toString());
  });
  const extensions = [
    [cm.lineNumbers(), cm.lintGutter(), cm.history(), cm.drawSelection(), cm.EditorView.lineWrapping],
    [cm.keymap.of([...cm.defaultKeymap, ...cm.historyKeymap]), grammar, cm.syntaxHighlighting(colours), onUpdate],
    cm.EditorView.contentAttributes.of({ "aria-label": word("tab-source"), tabindex: "0" }),
  ];
  view.setState(cm.EditorState.create({ doc: desk.draft.source, extensions }));
  }

/** @param {number} number @param {number} column In characters. @param {number} length */
function range(number, column = 0, length = Infinity) {
  const line = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  const offset = (/** @type {number} */ count) => line.from + [...line.text].slice(0, count).join("").length;
  return { from: offset(column), to: offset(column + Math.max(length, 1)) };
}

/** @param {import("./types.js").Fault | undefined} fault @param {import("./types.js").Warning[]} warnings */
export function markFaults(fault, warnings) {
  /** @type {Parameters<typeof cm.setDiagnostics>[1][number][]} */
  const marks = warnings.flatMap(({ line, message }) => (line ? [{ ...range(line), severity: "warning", message }] : []));
  if (fault?.place) {
    const { line, column, length } = fault.place;
    marks.push({ ...range(line, column, length), severity: "error", message: [fault.message, fault.remedy].filter(Boolean).join("; ") });
  }
  view.dispatch(cm.setDiagnostics(view.state, marks));
}

/** @typedef {{line: number, column?: number, length?: number}} Place */

/** @param {Place} place */
export function goTo({ line, column, length }) {
  const { from, to } = range(line, column, length);
  selectTab("tab-source");
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

/** @param {Place} place */
export const lineButton = (place) => element("button", { onclick: () => goTo(place) }, word("show-line", { line: String(place.line) }));

/** @param {File} file */
export async function addImage(file) {
  if (file.size > LARGEST_IMAGE) return announce(word("image-too-large"), true);
  const { draft } = desk;
  const content = await toBase64(file);
  const isImage = file.type === "image/svg+xml" || (await createImageBitmap(file).then(() => true, () => false));
  if (!isImage) return announce(word("no-image", { file: file.name }), true);
  if (desk.draft !== draft) return;
  // An image that the source asks for keeps its name; no other is replaced.
  const text = view.state.doc.toString();
  const isWanted = text.includes(`${file.name})`) && !(file.name in desk.assets);
  let name = isWanted ? file.name : file.name.normalize().replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\./, "image.");
  const isTaken = () => Object.entries(desk.assets).some(([own, other]) => own.toLowerCase() === name.toLowerCase() && other !== content);
  while (isTaken()) name = name.replace(/(\.\w+)?$/, "-2$1");
  addAssets({ [name]: content });
  if (isWanted) return tell("source");
  const cursor = view.state.selection.main.head;
  const bodyStart = /^\s*(\+\+\+|---)\n[^]*?\n\1\n/.exec(text)?.[0].length ?? 0;
  // Without a cursor in the text, it goes below the first section's heading, which is likely the problem.
  const firstSection = /^[^]*?\n(?=## .*\{\.(hint|solution)\})/.exec(text)?.[0].length ?? text.length;
  const from = cursor >= bodyStart && cursor > 0 ? view.state.doc.lineAt(cursor).to : firstSection;
  view.dispatch({ changes: { from, insert: `\n\n![${word("image-description")}](${name}){width=60%}\n\n` }, selection: { anchor: from + 2 }, scrollIntoView: true });
}

/** Only what differs is replaced, so that the cursor stays. */
function followSource() {
  const [old, { source }] = [view.state.doc.toString(), desk.draft];
  if (source === old) return;
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === source[from]) from++;
  while (kept < Math.min(old.length, source.length) - from && old.at(-1 - kept) === source.at(-1 - kept)) kept++;
  view.dispatch({ changes: { from, to: old.length - kept, insert: source.slice(from, source.length - kept) }, annotations: fromOutside.of(true) });
}

export function startEditor() {
  on(["opened"], load);
  on(["language"], () => view.contentDOM.setAttribute("aria-label", word("tab-source")));
  on(["source"], followSource);
  on(["draft"], () => {
    field("name").placeholder = fileName(desk.draft.title);
    if (field("name") !== document.activeElement) field("name").value = desk.draft.name;
  });
  field("name").oninput = () => update({ name: field("name").value.trim().replace(/\.md$/i, "") });
}
