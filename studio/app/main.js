// Starts the studio's parts, and switches tabs and languages.
import { followLanguage, loadGallery, startChoosing } from "./choose.js";
import { host } from "./core.js";
import { open, tell } from "./desk.js";
import { announce, byId } from "./dom.js";
import { startEditor } from "./editor.js";
import { startForm } from "./form.js";
import { openLink, share } from "./link.js";
import { marking, startMarking } from "./marking.js";
import { startResult } from "./result.js";
import { startSettings } from "./settings.js";
import { lastDraft, recall, remember } from "./storage.js";
import { language, nextLanguage, setLanguage, word } from "./words.js";

const tabs = [...byId("tabs").querySelectorAll("button")];

/** @param {HTMLElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    [tab.ariaSelected, tab.tabIndex] = [String(tab === chosen), tab === chosen ? 0 : -1];
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
  byId("reading").hidden = !["tab-describe", "tab-mark"].includes(chosen.id);
  remember("tab", chosen.id);
}

function showWords() {
  document.documentElement.lang = language();
  for (const part of document.querySelectorAll("[data-word]")) part.textContent = word(part.getAttribute("data-word") ?? "");
  for (const part of document.querySelectorAll("[data-label]")) part.ariaLabel = word(part.getAttribute("data-label") ?? "");
  Object.assign(byId("language"), { lang: nextLanguage(), textContent: word("language-name", {}, nextLanguage()) });
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[key];
    const next = step && tabs[(index + step) % tabs.length];
    if (next) [next.focus(), next.click()];
  };
});

byId("language").onclick = () => {
  setLanguage(nextLanguage());
  remember("language", language());
  showWords();
  announce("");
  tell("language");
  followLanguage();
};

byId("share").onclick = share;
addEventListener("hashchange", async () => (await openLink()) === null && announce(word("bad-link")));

setLanguage(recall("language") ?? navigator.language.slice(0, 2));
showWords();
select(tabs.find(({ id }) => id === recall("tab")) ?? tabs[0]);
[startEditor, startForm, startSettings, startMarking, startChoosing].forEach((start) => start());
startResult([marking]);

const [first, isLinked] = [loadGallery(), await openLink()];
if (!isLinked) await open(lastDraft() ?? { source: await first });
if (isLinked === null) announce(word("bad-link"));
if (!host.folder) navigator.serviceWorker?.register("offline.js").catch(() => {});
