// Offers moves to the keyboard and to the finger: as buttons where they are few, and else as a form.
/** @import {Engine, Game, Move, State} from "./types.js" */
/** @import {Words} from "./words.js" */
import { add, addButton } from "./elements.js";
import { capital } from "./words.js";

const MOST_BUTTONS = 12;

/** @typedef {{game: Game, engine: Engine, words: Words, play: (move: Move) => void, complain: () => void}} Chooser */

/** @param {Element} parent @param {Move[]} moves @param {Chooser} chooser */
export function offerButtons(parent, moves, { words, play }) {
  const labelled = new Map(moves.map((move) => [capital(words.deed(move, "deed")), move]));
  for (const [label, move] of labelled) addButton(parent, label, () => play(move));
}

/** Asks for the amount where one heap or total changes, and else for the new numbers.
 * @param {Element} parent @param {State} state @param {Move[]} some @param {Chooser} chooser */
function offerForm(parent, state, some, { game, engine, words, play, complain }) {
  const [size] = state.heaps;
  const isAlone = state.heaps.length === 1;
  const takes = isAlone && game.isBySteps && some.every(({ to }) => to.heaps[0] < size);
  const adds = isAlone && game.isBySteps && some.every(({ to }) => to.heaps[0] > size);
  const form = add(parent, "form");
  const fields = state.heaps.map((heap, place) => {
    const key = takes ? "play.ask_take" : adds ? "play.ask_add" : isAlone ? "play.ask_number" : game.board === "piece" ? `play.ask_${place === 0 ? "column" : "row"}` : "play.ask_place";
    const field = add(add(form, "label", "", words.say(key, { ordinal: words.say(`ordinal.${place + 1}`) })), "input");
    Object.assign(field, { inputMode: "numeric", autocomplete: "off", size: String(heap).length + 1, value: isAlone ? "" : String(heap) });
    return field;
  });
  add(form, "button", "", words.say("play.move"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = fields.map((field) => field.value.replace(/\s/g, ""));
    const numbers = typed.every((text) => /^\d{1,20}$/.test(text)) ? typed.map(BigInt) : undefined;
    const move = numbers && engine.find(state, takes ? [size - numbers[0]] : adds ? [size + numbers[0]] : numbers);
    if (move) play(move);
    else complain();
  });
}

/** @param {Element} parent @param {State} state @param {Chooser} chooser */
export function offerAll(parent, state, chooser) {
  const { moves, isComplete } = chooser.engine.moves(state);
  const hasFixedPlaces = !["rows", "strip"].includes(chooser.game.board) && moves.every(({ parts }) => parts.length === 1) && state.heaps.length <= 8;
  if ((isComplete && moves.length <= MOST_BUTTONS) || !hasFixedPlaces) offerButtons(parent, moves, chooser);
  else offerForm(parent, state, moves, chooser);
}
