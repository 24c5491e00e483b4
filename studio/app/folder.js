// The sources in the folder of `nimpress studio`. The static site saves by a download.
import { openAndShow } from "./choose.js";
import { host, inFolder } from "./core.js";
import { addAssets, desk, follow, settled, update } from "./desk.js";
import { announce, askUser, byId, element, said } from "./dom.js";
import { askToMend, nameOfDraft, save, unwrittenFlaw } from "./result.js";
import { drafts } from "./storage.js";
import { word } from "./words.js";

/** @param {string} file */
const stem = (file) => file.replace(/^.*\/|\.\w+$/g, "");

/** A draft with changes that the file lacks stays in the list. @param {string} file */
export async function openFromFolder(file) {
  const { error, source, version, inherited, assets } = await inFolder({ ask: "open", name: file });
  if (error) return announce(error, true);
  const same = Object.keys(assets).length === 0 ? drafts().find((draft) => draft.file === file && draft.source === source) : undefined;
  return openAndShow({ isOwn: true, ...same, source, name: stem(file), file, version, inherited, isSaved: true }, assets);
}

async function showFolder() {
  /** @type {string[]} */
  const names = (await inFolder({ ask: "list" })).names ?? [];
  byId("shelf").hidden = names.length === 0;
  byId("saved").replaceChildren(...names.map((name) => element("li", {}, element("button", { onclick: () => openFromFolder(name) }, name))));
}

/** @param {string} value @param {string} [objection] To the name before. */
async function askName(value, objection = "") {
  const answer = await askUser(`${objection} ${word("save-question", { folder: host.folder ?? "" })}`.trim(), word("save"), { value });
  return answer && (answer.text.trim().replaceAll("/", "-") || nameOfDraft());
}

/** Asks until the draft is in the folder, or its author gives up. @param {import("./types.js").Draft} draft @param {import("./types.js").Assets} assets */
async function putIntoFolder({ source, file, version }, assets) {
  let [name, agreed] = [file ?? (await askName(nameOfDraft())), null];
  while (name) {
    const answer = await inFolder({ ask: "save", name, source, assets, version: agreed, is_copy: file !== null && ![name, `${name}.md`].includes(file) });
    if (answer.source !== undefined || answer.error?.isPassing) return answer;
    const isOwn = answer.name === file && answer.in_the_way === version;
    const question = word(isOwn ? "replace-own" : answer.name === file ? "replace-changed" : "replace-other", { file: answer.name ?? "" });
    const choice = answer.error ? { isOther: true } : await askUser(question, word("replace", { file: answer.name }), { other: word("save-as-new") });
    if (!choice) break;
    agreed = choice.isOther ? null : answer.in_the_way;
    if (choice.isOther) name = await askName(answer.error ? name : nameOfDraft() === stem(answer.name) ? `${stem(answer.name)}-2` : nameOfDraft(), said(answer.error));
  }
  return null;
}

async function saveInFolder() {
  await settled();
  const flaw = unwrittenFlaw();
  if (flaw) return askToMend(flaw);
  const { draft } = desk;
  const { source, file } = draft;
  const answer = await putIntoFolder({ ...draft }, desk.assets);
  if (!answer || answer.error) return announce(answer?.error ?? word("not-saved"), true);
  showFolder();
  if (desk.draft !== draft) return;
  const isWhole = draft.source === source;
  // The source may have got a date, or another name for an image.
  if (isWhole && answer.source !== source) [addAssets(answer.assets), follow({ source: answer.source })];
  update({ file: answer.name, version: answer.version, isSaved: isWhole, ...(answer.name !== file && draft.name && { name: stem(answer.name) }) });
  if (isWhole) announce(answer.date ? word("saved-for", { file: answer.name, date: answer.date }) : word("saved", { file: answer.name }));
}

export function startFolder() {
  byId("save").onclick = host.folder ? saveInFolder : async () => {
    const file = await save("source");
    if (file) announce(word("saved-as-download", { file }));
  };
  if (host.folder) byId("choose").addEventListener("shown", showFolder);
}
