// Says whether the work is safe, and offers Undo.
import { desk, on, redo, undo } from "./desk.js";
import { announce, byId, field } from "./dom.js";
import { save } from "./result.js";
import { word } from "./words.js";

const isAtRisk = () => desk.draft.isChanged && !desk.draft.isSaved && (!desk.isTextKept || desk.images !== "kept");

function show() {
  const { draft, done, undone, isTextKept, images } = desk;
  const state = draft.isSaved ? "saved" : !draft.isChanged || isAtRisk() ? "none" : draft.file ? "unsaved" : "kept";
  byId("kept").textContent = word("keeping", { state, file: draft.file ?? "" });
  byId("not-kept").hidden = !isAtRisk() || (isTextKept && images === "underway");
  [field("undo").ariaDisabled, field("redo").ariaDisabled] = [String(done.length === 0), String(undone.length === 0)];
}

export function startKeeping() {
  let hasAsked = false;
  on(["stored", "language"], show);
  on(["step", "opened", "language", "source"], () => announce(""));
  // Safari deletes what a site has stored after a week without a visit, unless it is asked not to.
  on(["stored"], () => {
    if (desk.draft.isChanged && !hasAsked) navigator.storage?.persist?.().catch(() => {});
    hasAsked ||= desk.draft.isChanged;
  });
  addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  byId("dismiss").onclick = () => announce("");
  [byId("undo").onclick, byId("redo").onclick, byId("rescue").onclick] = [undo, redo, () => save("source")];
  addEventListener("keydown", (event) => {
    // The editor and the fields outside the form undo their own typing.
    const hasOwnUndo = /** @type {Element} */ (event.target).matches?.(".cm-content, input:not(#form *)");
    const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (!action || !(event.ctrlKey || event.metaKey) || hasOwnUndo) return;
    event.preventDefault();
    action();
  });
}
