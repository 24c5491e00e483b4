// A bag, a row or a circle: its stored moves, and a board on which each entry keeps its slot.
/** @import {Engine, Game, Listing, Move, State} from "./types.js" */
/** @import {Scene} from "./boards.js" */
import { add, onPress } from "./elements.js";

export const EMPTY_CELL = -1n;

/** @param {string} text */
const entriesOf = (text) => (text === "" ? [] : text.split(" ").map(BigInt));

/** An entry that is gone leaves `null`. @param {State} state */
const slotsOf = (state) => state.slots ?? state.heaps;

/** The indices of the slots that hold something. @param {State} state */
const filledSlots = (state) => slotsOf(state).flatMap((entry, slot) => (entry === null ? [] : [slot]));

/** The slots that hold `values`, those that are `preferred` first. @param {State} state @param {bigint[]} values @param {number[]} preferred */
function slotsHolding(state, values, preferred) {
  const open = [...new Set([...preferred, ...filledSlots(state)])];
  return values.map((value) => open.splice(open.findIndex((slot) => slotsOf(state)[slot] === value), 1)[0]);
}

/** `move` with its picks in the slots `picked`, and its result in their place. @param {Move} move @param {number[]} picked @returns {Move} */
function placed(move, picked) {
  const slots = [...slotsOf(move.from)];
  picked.forEach((slot, index) => (slots[slot] = move.parts[index] ?? null));
  slots.splice(picked[picked.length - 1] + 1, 0, ...move.parts.slice(picked.length));
  // Whatever else the move removes is missing from the stored position.
  const left = [...move.to.heaps];
  const stays = (/** @type {bigint | null} */ entry) => entry !== null && left.includes(entry) && left.splice(left.indexOf(entry), 1);
  const order = [...picked, ...slots.keys()].filter((slot, index, all) => all.indexOf(slot) === index);
  for (const slot of order) if (!stays(slots[slot])) slots[slot] = null;
  return { ...move, picked, to: { ...move.to, slots } };
}

/** @param {Listing} listing @param {Game} game @returns {Engine} */
export function listedEngine({ layout, positions, moves, deeds }, { solution, referee }) {
  const good = (/** @type {State} */ state) => solution?.good?.[Number(state.memory[0])];
  /** @param {State} from @returns {Move[]} */
  function list(from) {
    const [index, filled] = [Number(from.memory[0]), filledSlots(from)];
    return Array.from({ length: moves[index].length / 2 }, (_, place) => {
      const [target, words] = [moves[index][2 * place], deeds[moves[index][2 * place + 1]]];
      const picks = entriesOf(words.picks);
      const picked = layout === "bag" ? slotsHolding(from, picks, []) : picks.map((_, by) => filled[(words.place + by) % filled.length]);
      const to = { heaps: entriesOf(positions[target]), memory: [BigInt(target)] };
      const move = placed({ from, to, index: 0, parts: entriesOf(words.result), place, words, gain: BigInt(referee?.gains?.[index][place] ?? 0) }, picked);
      return layout === "circle" ? turnedLike(move) : move;
    });
  }
  return {
    moves: (state) => ({ moves: list(state), isComplete: true }),
    isLost: (state) => good(state)?.length === 0,
    winningMove: (state) => list(state).find(({ place }) => place === good(state)?.[0]),
  };
}

/** A circle that changes its length is stored from another entry on, and is then laid out afresh. @param {Move} move @returns {Move} */
function turnedLike(move) {
  const shown = slotsOf(move.to).filter((entry) => entry !== null);
  return String(shown) === String(move.to.heaps) ? move : { ...move, to: { ...move.to, slots: undefined } };
}

/** @param {Element} board @param {Scene} scene */
export function drawEntries(board, { game, state, last, isOpen, moves, play, propose }) {
  if (!("listed" in game.engine)) return;
  const { layout, story } = game.engine.listed;
  const slots = slotsOf(state);
  const tray = add(board, "div", `tray ${layout} ${story}`);
  tray.style.setProperty("--count", String(slots.length));
  /** @type {number[]} */
  let marked = [];

  /** The moves that pick all marked slots, and perhaps more. */
  function containing() {
    if (layout !== "bag") return moves.filter(({ picked = [] }) => marked.every((slot) => picked.includes(slot)));
    const inMarked = (/** @type {Move} */ move) => placed(move, slotsHolding(state, entriesOf(move.words?.picks ?? ""), marked));
    return moves.map(inMarked).filter(({ picked = [] }) => marked.every((slot) => picked.includes(slot)));
  }

  /** @param {number} slot */
  function touch(slot) {
    marked = marked.includes(slot) ? marked.filter((own) => own !== slot) : [...marked, slot];
    if (marked.length > 1 && containing().length === 0) marked = [slot];
    const all = containing();
    const exact = all.filter(({ picked = [] }) => picked.length === marked.length);
    if (all.length === 1 && exact.length === 1) return play(exact[0]);
    cells.forEach((cell, index) => cell.classList.toggle("marked", marked.includes(index) && all.length > 0));
    propose(marked.length === 0 ? undefined : [...exact, ...all.filter((move) => !exact.includes(move))]);
  }

  const cells = slots.map((entry, slot) => {
    const isGone = entry === null || (story === "coins" && entry !== 1n);
    const text = isGone || story === "coins" || entry === EMPTY_CELL ? "" : String(entry);
    const cell = add(tray, story === "coins" ? "i" : "b", isGone ? "gone" : last?.picked?.includes(slot) ? "fresh" : "", text);
    cell.style.setProperty("--slot", String(slot));
    // The moves name these places.
    if (layout !== "bag" && !isGone) cell.dataset.place = String(filledSlots(state).indexOf(slot) + 1);
    if (isOpen && !isGone) onPress(cell, () => touch(slot));
    return cell;
  });
}
