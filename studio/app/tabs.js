// The tabs of the left half.
import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const tabs = () => [...byId("tabs").querySelectorAll("button")].filter(({ hidden }) => !hidden);

export const currentTab = () => tabs().find(({ ariaSelected }) => ariaSelected === "true")?.id ?? "";

/** The tab's panel hears of it by the event `shown`. @param {string} id */
export function selectTab(id) {
  const chosen = tabs().find((tab) => tab.id === id) ?? tabs()[0];
  const panel = (/** @type {Element} */ tab) => byId(tab.getAttribute("aria-controls") ?? "");
  for (const tab of tabs()) [tab.ariaSelected, tab.tabIndex, panel(tab).hidden] = [String(tab === chosen), tab === chosen ? 0 : -1, tab !== chosen];
  byId("reading").hidden = !["tab-describe", "tab-mark"].includes(chosen.id);
  remember("tab", chosen.id);
  panel(chosen).dispatchEvent(new Event("shown", { bubbles: true }));
}

export function startTabs() {
  tabs().forEach((tab, index, all) => {
    tab.onclick = () => selectTab(tab.id);
    tab.onkeydown = ({ key }) => {
      const step = { ArrowLeft: all.length - 1, ArrowRight: 1 }[key];
      const next = step && all[(index + step) % all.length];
      if (next) [next.focus(), next.click()];
    };
  });
  selectTab(recall("tab"));
}
