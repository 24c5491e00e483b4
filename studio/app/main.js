// Starts the studio's parts, and switches the language.
import { record, startAddress } from "./address.js";
import { followLanguage, loadGallery, startChoosing } from "./choose.js";
import { startColumn } from "./column.js";
import { host } from "./core.js";
import { tell } from "./desk.js";
import { byId } from "./dom.js";
import { startEditor } from "./editor.js";
import { startFiles } from "./files.js";
import { startFolder } from "./folder.js";
import { startForm } from "./form.js";
import { startKeeping } from "./keeping.js";
import { marking, startMarking } from "./marking.js";
import { startPaper } from "./paper.js";
import { reading, startReading } from "./reading.js";
import { startResult } from "./result.js";
import { recall, remember } from "./storage.js";
import { startTabs } from "./tabs.js";
import { language, nextLanguage, setLanguage, word } from "./words.js";

function showWords() {
  document.documentElement.lang = language();
  for (const part of document.querySelectorAll("[data-word]")) part.textContent = word(part.getAttribute("data-word") ?? "");
  for (const part of document.querySelectorAll("[data-label]")) part.ariaLabel = word(part.getAttribute("data-label") ?? "");
  Object.assign(byId("language"), { lang: nextLanguage(), textContent: word("language-name", {}, nextLanguage()) });
}

/** On a narrow screen the two halves are one below the other, and a button leads from each to the other. */
function startJumping() {
  let isAtResult = false;
  const look = () => {
    isAtResult = byId("result").getBoundingClientRect().top < innerHeight / 2;
    [byId("to-result").hidden, byId("to-input").hidden] = [isAtResult, !isAtResult];
  };
  addEventListener("scroll", look, { passive: true });
  new ResizeObserver(look).observe(byId("input"));
  byId("to-result").onclick = () => byId("result").scrollIntoView();
  byId("to-input").onclick = () => scrollTo(0, 0);
}

byId("language").onclick = () => {
  setLanguage(nextLanguage());
  remember("language", language());
  showWords();
  tell("language");
  followLanguage();
};

// The rules stay at the top while the form scrolls, and must not cover the focus.
new ResizeObserver(() => (byId("input").style.scrollPaddingTop = `${byId("reading").offsetHeight + 40}px`)).observe(byId("reading"));

setLanguage(recall("language") ?? navigator.language.slice(0, 2));
showWords();
const parts = [startKeeping, startEditor, startForm, startReading, startMarking, startChoosing, startFolder, startColumn, startFiles, startPaper];
[...parts, startTabs, startJumping].forEach((start) => start());
startResult([marking, reading]);
await startAddress(loadGallery());
addEventListener("shown", record);
if (!host.folder) navigator.serviceWorker?.register("offline.js").catch(() => {});
