// The form that describes a game with no notation.
import { change, desk, isSettled, on, update } from "./desk.js";
import { byId, element, field, options } from "./dom.js";
import { SETUPS, actions, amounts, described, flaw, names, notation, usualGame, usualMove, winners } from "./notation.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").Description} Description */

const game = () => desk.draft.form ?? usualGame();

const isSame = (/** @type {Description | undefined} */ other) => other !== undefined && notation(other) === notation(game());

/** Whether the form says the same as the source, which the notation or the editor may have changed. */
function isCurrent() {
  const written = desk.reading.settings?.game;
  return !isSettled() || written === undefined || flaw(game()) !== null || written === notation(game()) || isSame(described(written));
}

/** Makes the parts of `next` fit each other, and puts it into the source. @param {Description} next @param {boolean} isNew */
function apply(next, isNew) {
  const usual = () => usualMove(actions(next)[0]);
  next.moves = next.moves.map((move) => (actions(next).includes(move.action) ? move : usual()));
  for (const move of next.moves) if (!amounts(move.action).includes(move.amount)) move.amount = "range";
  if (!winners(next).includes(next.winner)) next.winner = "last";
  update({ form: next });
  const problem = flaw(next);
  Object.assign(byId("flaw"), { hidden: !problem, textContent: problem && word("flaw", { flaw: problem }) });
  byId("result").classList.toggle("flawed", Boolean(problem));
  if (problem) return;
  const { story, start } = SETUPS[next.setup];
  const isOdd = /[13579]\s*$/.test(field("set-start").value);
  // Multiplying 0 gets nowhere, and 0 has no divisor or digit to add.
  const isStuckAtZero = next.setup === "total" && next.moves.some(({ action, amount }) => action === "multiply" || ["divisor", "digit"].includes(amount));
  const needsStart = isNew || (["odd", "even"].includes(next.winner) && !isOdd) || (isStuckAtZero && field("set-start").value.trim() === "0");
  const usualStart = isStuckAtZero ? "2" : start.split(", ").slice(0, names(next).length).join(", ");
  change({ game: notation(next), story, ...(needsStart && { start: usualStart }) });
}

/** Draws the form again after `work`, with the focus where it was. @param {() => void} work */
function rebuilding(work) {
  const controls = () => /** @type {HTMLElement[]} */ ([...byId("form").querySelectorAll("select, input, button")]);
  const place = controls().findIndex((control) => control === document.activeElement);
  work();
  draw();
  controls()[Math.min(place, controls().length - 1)]?.focus();
}

/** @param {string} key @param {HTMLElement} control */
const labelled = (key, control) => element("label", {}, element("span", {}, word(key)), control);

/** @param {Description} next @param {Record<string, any>} holder @param {string} key @param {string[]} values */
function choice(next, holder, key, values) {
  const select = element("select", {}, ...options(key, values, String(holder[key])));
  select.onchange = () =>
    rebuilding(() => {
      holder[key] = key === "heaps" ? Number(select.value) : select.value;
      if (key === "setup") next.moves = (holder.setup === "piece" ? ["left", "down"] : actions(next).slice(0, 1)).map(usualMove);
      if (key === "action" && select.value === "multiply") Object.assign(holder, usualMove("multiply"));
      apply(next, key === "setup" || key === "heaps");
    });
  return labelled(key, select);
}

/** @param {Description} next @param {Record<string, any>} holder @param {string} key @param {string} label */
function entry(next, holder, key, label = key) {
  const isText = key === "list";
  const input = element("input", { type: isText ? "text" : "number", value: holder[key], size: 10, autocomplete: "off" });
  input.oninput = () => {
    holder[key] = isText ? input.value : Number(input.value);
    apply(next, false);
  };
  // Which goals are on offer depends on the least take.
  if (key === "low") input.onchange = () => byId("winners").replaceChildren(choice(next, next, "winner", winners(next)));
  return labelled(label, input);
}

/** @param {Description} next @param {import("./types.js").Move} move */
function moveLine(next, move) {
  const kinds = amounts(move.action);
  const kind = kinds.length > 0 ? move.amount : move.action;
  const remove = () => rebuilding(() => apply({ ...next, moves: next.moves.filter((other) => other !== move) }, false));
  const controls = [
    choice(next, move, "action", actions(next)),
    kinds.length > 0 && choice(next, move, "amount", kinds),
    kind === "list" && entry(next, move, "list"),
    kind === "range" && entry(next, move, "low", "from"),
    kind === "range" && entry(next, move, "high", "to"),
    ["part", "divide", "round"].includes(kind) && entry(next, move, "part"),
    (next.moves.length > 1 || move.who !== "both") && choice(next, move, "who", ["both", "first", "second"]),
    next.moves.length > 1 && element("button", { onclick: remove }, word("remove")),
  ];
  return element("div", { className: "line move" }, ...controls.filter((control) => control !== false));
}

function draw() {
  const next = game();
  const group = (/** @type {string} */ key, /** @type {(Node | string)[]} */ ...parts) =>
    element("fieldset", {}, element("legend", {}, word(key)), ...parts);
  const unused = actions(next).find((action) => next.moves.every((move) => move.action !== action)) ?? actions(next)[0];
  const add = () => rebuilding(() => apply({ ...next, moves: [...next.moves, usualMove(unused)] }, false));
  const table = [
    choice(next, next, "setup", Object.keys(SETUPS)),
    ...(next.setup === "heaps" ? [choice(next, next, "heaps", ["2", "3", "4"])] : []),
    ...(next.setup === "total" ? [entry(next, next, "goal"), choice(next, next, "overshoot", ["no", "yes"])] : []),
  ];
  const problem = flaw(next);
  byId("result").classList.toggle("flawed", Boolean(problem));
  byId("form").replaceChildren(
    group("setup-legend", element("div", { className: "line" }, ...table)),
    group(
      "moves-legend",
      ...next.moves.map((move) => moveLine(next, move)),
      element("p", { id: "flaw", className: "fault", role: "alert", hidden: !problem }, problem ? word("flaw", { flaw: problem }) : ""),
      element("button", { onclick: add }, word("add-move")),
    ),
    group("winner-legend", element("div", { id: "winners" }, choice(next, next, "winner", winners(next)))),
  );
}

function showIfCurrent() {
  const found = isCurrent() ? undefined : described(desk.reading.settings.game);
  if (found) {
    update({ form: found });
    draw();
  }
  byId("form").hidden = !isCurrent();
  byId("form-is-other").hidden = byId("form-afresh").hidden = isCurrent();
}

export function startForm() {
  byId("form-afresh").onclick = () => {
    apply(game(), true);
    showIfCurrent();
    byId("form").querySelector("select")?.focus();
  };
  on(["opened", "language"], draw);
  on(["rules"], showIfCurrent);
}
