// The source in CodeMirror, with faults at their places, and images.
import { addAsset, desk, edit, on, open, tell, update } from "./desk.js";
import { announce, byId, field, onFiles, toBase64 } from "./dom.js";
import * as cm from "./vendor/codemirror.js";
import { word } from "./words.js";
import { Lane } from "./core.js";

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
  field("name").value = desk.draft.name;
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

/** @param {number} line @param {number} [column] @param {number} [length] */
export function goTo(line, column, length) {
  const { from, to } = range(line, column, length);
  byId("tab-source").click();
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}

/** @param {File} file */
async function addImage(file) {
  if (file.size > LARGEST_IMAGE) return announce(word("image-too-large"));
  const [content, text] = [await toBase64(file), view.state.doc.toString()];
  // An image that the source asks for keeps its name; no other is replaced.
  const isWanted = text.includes(file.name) && !(file.name in desk.assets);
  let name = isWanted ? file.name : file.name.normalize().replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\./, "image.");
  while (name in desk.assets && desk.assets[name] !== content) name = name.replace(/(\.\w+)?$/, "-2$1");
  await addAsset(name, content);
  if (isWanted) return tell("source");
  const cursor = view.state.selection.main.head;
  const bodyStart = /^\s*(\+\+\+|---)\n[^]*?\n\1\n/.exec(text)?.[0].length ?? 0;
  // Without a cursor in the text, it goes below the first section's heading, which is likely the problem.
  const firstSection = /^[^]*?\n(?=## .*\{\.(hint|solution)\})/.exec(text)?.[0].length ?? text.length;
  const from = cursor >= bodyStart && cursor > 0 ? view.state.doc.lineAt(cursor).to : firstSection;
  view.dispatch({ changes: { from, insert: `\n\n![${word("image-description")}](${name}){width=60%}\n\n` }, selection: { anchor: from + 2 }, scrollIntoView: true });
}

export function startEditor() {
  const decoding = new Lane();
  on(["opened", "language"], load);
  on(["source"], () => {
    const { source } = desk.draft;
    if (source === view.state.doc.toString()) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source }, annotations: fromOutside.of(true) });
  });
  field("name").onchange = () => {
    update({ name: field("name").value.trim().replace(/\.md$/i, "") || word("file-name"), version: null });
    tell("view");
  };
  onFiles("add-image", "image-file", ([file]) => addImage(file));
  onFiles("open-source", "source-file", async ([file]) => {
    const answer = await decoding.ask({ ask: "decode", content: await toBase64(file) });
    if (answer?.error) announce(answer.error.message);
    else if (answer) open({ source: answer.source, name: file.name.replace(/\.\w+$/, ""), isOwn: true, isChanged: true }, {});
  });
}
