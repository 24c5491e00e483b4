// Files that are chosen or dropped: a source is opened, an image goes into the source, and a table is marked.
import { openAndShow } from "./choose.js";
import { Lane } from "./core.js";
import { announce, askUser, byId, onFiles, toBase64 } from "./dom.js";
import { addImage } from "./editor.js";
import { takeTables } from "./marking.js";
import { onPreview } from "./preview.js";
import { assetsOf, originOf, storedDraft } from "./storage.js";
import { currentTab, selectTab } from "./tabs.js";
import { word } from "./words.js";

/** In bytes: the images that one source may have, and the source. */
const LARGEST_ARCHIVE = 52_000_000;
const opening = new Lane();

/** @param {File} file */
async function openSource(file) {
  if (file.size > LARGEST_ARCHIVE) return announce(word("file-too-large", { file: file.name }), true);
  const content = await toBase64(file).catch(() => "");
  const origin = await originOf(content);
  if (origin) {
    const own = storedDraft(origin.id);
    await openAndShow(own?.source === origin.source ? { ...own, view: origin.view } : { ...origin, id: undefined, isChanged: true }, await assetsOf(origin.id));
    return announce(word("draft-of-download", { file: file.name }));
  }
  const answer = await opening.ask({ ask: "open", name: file.name, content });
  if (answer?.error) announce(answer.error, true);
  else if (answer) await openAndShow({ source: answer.source, name: answer.name, isOwn: true, isChanged: true }, answer.assets);
}

/** The files in and below what was dropped, with their paths. @param {FileSystemEntry} entry @returns {Promise<[string, File][]>} */
async function filesOf(entry) {
  if (/^[.~]|^(thumbs\.db|desktop\.ini)$/i.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {[string, File][]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesOf))).flat());
  }
}

/** @param {File} file @returns {[string, File]} */
const named = (file) => [file.name, file];

/** A source comes first, so that the images dropped with it find their places. @param {[string, File][]} files */
async function sortOut(files) {
  const kind = (/** @type {[string, File]} */ [path, file]) => {
    if (currentTab() === "tab-mark" || path.includes("/")) return "table";
    if (/\.(md|markdown|zip|html?|tex|pdf|docx)$/i.test(path) || (/\.txt$/i.test(path) && currentTab() === "tab-source")) return "source";
    return file.type.startsWith("image/") || /\.(png|jpe?g|jfif|gif|webp|svg)$/i.test(path) ? "image" : "table";
  };
  const [sources, images, tables] = ["source", "image", "table"].map((wanted) => files.filter((file) => kind(file) === wanted));
  for (const [, file] of sources) await openSource(file);
  for (const [, file] of images) await addImage(file);
  if (tables.length > 0) [selectTab("tab-mark"), takeTables(tables)];
}

export function startFiles() {
  for (const button of ["open-source", "open-another"]) onFiles(button, "source-file", ([file]) => openSource(file));
  for (const button of ["add-image", "add-picture"]) onFiles(button, "image-file", ([file]) => addImage(file));
  onFiles("choose-tables", "table-files", (files) => takeTables(files.map(named)));
  let timer = 0;
  // The veil lies over the preview and the editor, so that it gets the file.
  const showVeil = () => {
    clearTimeout(timer);
    [byId("veil").hidden, timer] = [false, window.setTimeout(() => (byId("veil").hidden = true), 600)];
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && (event.preventDefault(), showVeil()));
  const drop = async (/** @type {DragEvent} */ event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    byId("veil").hidden = true;
    if (items.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    const dropped = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesOf(entry) : file ? [named(file)] : [];
    });
    await sortOut((await Promise.all(dropped)).flat());
  };
  addEventListener("drop", drop, { capture: true });
  onPreview(async ({ isDraggedOver, dropped }) => {
    if (isDraggedOver) showVeil();
    const files = Array.isArray(dropped) ? dropped.filter((file) => file instanceof File) : [];
    // The page in the preview could have made these files up.
    if (files.length === 0 || byId("question").hasAttribute("open")) return;
    if (await askUser(word("take-files", { files: files.map(({ name }) => name).join(", ") }), word("take"))) sortOut(files.map(named));
  });
}
