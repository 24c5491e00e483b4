// Offers moves to the keyboard and to the finger: as buttons where they are few, and else as a form.
/** @import {Engine, Game, Move, State, Wish} from "./types.js" */
/** @import {Words} from "./words.js" */
import { add, addButton } from "./elements.js";
import { leaving } from "./engines.js";
import { capital } from "./words.js";

const MOST_BUTTONS = 12;
/** Of the moves that fit the marked items. */
const MOST_PROPOSED = 60;

/** @typedef {{game: Game, engine: Engine, words: Words, play(move: Move): void, propose(fitting: Move[]): void, complain(): void}} Chooser */

/** @param {Element} parent @param {Move[]} moves @param {Chooser} chooser */
function offerButtons(parent, moves, { words, play }) {
  const labelled = new Map(moves.map((move) => [capital(words.deed(move, "deed")), move]));
  for (const [label, move] of labelled) addButton(parent, label, () => play(move));
}

/** Asks for the amount where one heap or total changes, and else for the new numbers.
 * @param {Element} parent @param {State} state @param {Chooser} chooser */
function offerForm(parent, state, { game, engine, words, play, propose, complain }) {
  const [size] = state.heaps;
  const isAlone = state.heaps.length === 1;
  /** @param {Wish["sign"]} sign */
  const neverLeaves = (sign) => {
    const { moves, isComplete } = engine.moves(state, [{ places: [0], sign, value: size }]);
    return isComplete && moves.length === 0;
  };
  const takes = isAlone && game.isBySteps && neverLeaves(">=");
  const adds = isAlone && game.isBySteps && !takes && neverLeaves("<=");
  const form = add(parent, "form");
  const fields = state.heaps.map((heap, place) => {
    const key = takes ? "play.ask_take" : adds ? "play.ask_add" : isAlone ? "play.ask_number" : game.board === "piece" ? `play.ask_${place === 0 ? "column" : "row"}` : "play.ask_place";
    const field = add(add(form, "label", "", words.say(key, { ordinal: words.say(`ordinal.${place + 1}`) })), "input");
    Object.assign(field, { inputMode: "numeric", autocomplete: "off", size: String(heap).length + 1, value: isAlone ? "" : String(heap) });
    return field;
  });
  function submit() {
    const typed = fields.map((field) => field.value.replace(/\s|[.,'](?=\d{3}\b)/g, ""));
    const numbers = typed.every((text) => /^\d{1,20}$/.test(text)) ? typed.map(BigInt) : undefined;
    const moves = numbers ? engine.moves(state, leaving(takes ? [size - numbers[0]] : adds ? [size + numbers[0]] : numbers)).moves : [];
    if (moves.length === 0) complain();
    else if (new Set(moves.map((move) => words.deed(move, "deed"))).size > 1) propose(moves);
    else play(moves[0]);
  }
  // A page in a sandbox, as in the studio's preview, gets no event `submit`.
  addButton(form, words.say("play.move"), submit);
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    submit();
  });
}

/** Offers the moves that are `fitting`, or else all. @param {Element} parent @param {State} state @param {Move[] | undefined} fitting @param {Chooser} chooser */
export function offer(parent, state, fitting, chooser) {
  const { moves, isComplete } = chooser.engine.moves(state);
  const hasFixedPlaces = !["rows", "strip", "entries"].includes(chooser.game.board) && moves.every(({ parts }) => parts.length === 1) && state.heaps.length <= 8;
  const areFew = fitting ? fitting.length <= MOST_PROPOSED : isComplete && moves.length <= MOST_BUTTONS;
  if (areFew || !hasFixedPlaces) offerButtons(parent, fitting ?? moves, chooser);
  else offerForm(parent, state, chooser);
}
