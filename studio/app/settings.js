// The fields that stand for one key of the front matter each.
import { change, desk, isSettled, on } from "./desk.js";
import { byId, field, options } from "./dom.js";
import { word } from "./words.js";

const KEYS = ["game", "start", "item", "title", "author"];
const ITEMS = ["stones", "matches", "coins", "beans", "counters", "pins"];
const PLAYERS = ["first-player", "second-player"];

/** A field keeps what is being typed into it. @param {string} id @param {string} value */
function fill(id, value) {
  if (field(id) !== document.activeElement) field(id).value = value;
}

/** "7 und 10" and "1.000" as the notation has them. @param {string} text */
const asNumbers = (text) => text.replace(/(?<=\d)\.(?=\d{3}\b)/g, "").replace(/\s*(?:\bund\b|\band\b|;|×|x)\s*/g, ", ");

function show() {
  /** @type {import("./types.js").Settings | undefined} */
  const settings = desk.reading.settings;
  if (!settings || !isSettled()) return;
  KEYS.forEach((key) => fill(`set-${key}`, settings[key]));
  PLAYERS.forEach((id, index) => fill(id, settings.players.split(",")[index] ?? ""));
  const isOwn = field("set-item") === document.activeElement || (settings.item !== "" && !ITEMS.includes(settings.item));
  byId("item-choice").replaceChildren(...options("item", ["usual", ...ITEMS, "own"], isOwn ? "own" : settings.item || "usual"));
  byId("own-item").hidden = !isOwn;
  byId("items").hidden = !["", "heaps"].includes(settings.story);
  byId("own-wording").hidden = !(desk.draft.isOwn && desk.reading.has_own_wording);
  field("set-title").placeholder = desk.reading.title ?? "";
  field("set-item").placeholder = word("own-item-example");
}

export function startSettings() {
  for (const key of KEYS) {
    field(`set-${key}`).oninput = () => {
      const text = field(`set-${key}`).value.replaceAll("\n", " ").trim();
      const isHalfAnItem = key === "item" && !/^[^,]+,\s*\S/.test(text);
      byId("item-note").hidden = !isHalfAnItem;
      if (!isHalfAnItem) change({ [key]: key === "start" ? asNumbers(text) : text });
    };
  }
  for (const id of PLAYERS) {
    field(id).oninput = () => {
      const [first, second] = PLAYERS.map((own) => field(own).value.replaceAll(",", "").trim() || field(own).placeholder);
      byId("same-names").hidden = first !== second;
      if (first !== second) change({ players: `${first},${second}` });
    };
  }
  field("item-choice").onchange = () => {
    const { value } = field("item-choice");
    byId("own-item").hidden = value !== "own";
    if (value !== "own") return change({ item: value === "usual" ? "" : value });
    field("set-item").value = "";
    return field("set-item").focus();
  };
  on(["rules"], show);
}
