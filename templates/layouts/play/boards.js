// Draws a position as its story has it, and turns touches on it into moves.
/** @import {Engine, Game, Move, State, Wish} from "./types.js" */
import { add, onPress } from "./elements.js";
import { total } from "./engines.js";
import { drawEntries } from "./entries.js";

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {State} state
 * @property {State} start
 * @property {Move | undefined} last The move that led here.
 * @property {Engine} engine
 * @property {boolean} isOpen Whether the reader may move now.
 * @property {Move[]} moves Those that the reader may make now; in a game too large to draw, only some.
 * @property {(move: Move) => void} play
 * @property {(fitting: Move[] | undefined) => void} propose Offers the moves that fit the marked items, if any are marked.
 */

const MOST_ITEMS = 60n;
/** The most squares along a board of two dimensions, and along a single row. */
const MOST_ACROSS = 21n;
const MOST_IN_A_ROW = 120n;

/** @param {bigint[]} numbers */
const largest = (numbers) => numbers.reduce((a, b) => (a > b ? a : b), 0n);

/** @param {Element} board @param {Scene} scene */
function drawNumbers(board, { state }) {
  for (const heap of state.heaps) add(board, "span", "number", String(heap));
}

/** The moves that take the `marked` items from their heaps. @param {Scene} scene @param {bigint[]} marked */
function movesTaking({ game, engine, state }, marked) {
  const places = marked.flatMap((count, place) => (count > 0n ? [place] : []));
  const leave = (/** @type {Wish[]} */ wishes) => engine.moves(state, wishes).moves;
  if (!game.isTuple && "stored" in game.engine) {
    const [place] = places;
    const fits = (/** @type {Move} */ { parts }) => state.heaps[place] - total(parts) === marked[place] || (parts.length > 1 && parts.includes(marked[place]));
    return leave([]).filter((move) => move.index === place && fits(move));
  }
  /** @type {Wish[]} */
  const taken = places.map((place) => ({ places: [place], sign: "==", value: state.heaps[place] - marked[place] }));
  /** @type {Wish[]} */
  const spared = state.heaps.flatMap((value, place) => (marked[place] === 0n ? [{ places: [place], sign: ">=", value }] : []));
  const fitting = [...leave([...taken, ...spared]), ...leave(taken)];
  if (fitting.length > 0 || places.some((place) => marked[place] < state.heaps[place])) return fitting;
  // A heap that is taken whole may be filled again from the others.
  return leave([{ places: [...marked.keys()], sign: "==", value: total(state.heaps) - total(marked) }]);
}

/** A touch marks an item and all after it. @param {Element} board @param {Scene} scene */
function drawHeaps(board, scene) {
  const { game, state, start, last, isOpen, propose } = scene;
  const marked = state.heaps.map(() => 0n);
  const heaps = state.heaps.map((size, place) => {
    const heap = add(board, "div", "heap");
    const box = add(heap, "div", "items");
    add(heap, "div", size > MOST_ITEMS ? "number" : "", String(size));
    const items = Array.from({ length: size > MOST_ITEMS ? 0 : Number(size) }, () => add(box, "i"));
    const before = last?.from.heaps.length === state.heaps.length ? last.from.heaps[place] : size;
    const room = largest([before, start.heaps.length === state.heaps.length ? start.heaps[place] : 0n].filter((count) => count <= MOST_ITEMS));
    // Empty places keep the other heaps where they are.
    for (let gone = size; gone < room; gone++) add(box, "i", gone < before ? "gone" : "gone long-ago");
    return items;
  });
  /** @param {number} place @param {bigint} count */
  function mark(place, count) {
    const wanted = marked[place] === count ? 0n : count;
    if (!game.isTuple) marked.fill(0n);
    marked[place] = wanted;
    heaps.forEach((items, own) => items.forEach((item, index) => item.classList.toggle("marked", items.length - index <= marked[own])));
    propose(total(marked) === 0n ? undefined : movesTaking(scene, marked));
  }
  if (!isOpen) return;
  heaps.forEach((items, place) => items.forEach((item, index) => onPress(item, () => mark(place, BigInt(items.length - index)))));
}

/** A touch marks one pin. @param {Element} board @param {Scene} scene */
function drawRows(board, scene) {
  const { state, moves, propose } = scene;
  if (total(state.heaps) > MOST_IN_A_ROW) return drawNumbers(board, scene);
  let row = add(board, "div", "items");
  const pins = state.heaps.map((size, place) => {
    const gap = state.gaps?.[place] ?? (place > 0 ? -1 : 0);
    if (gap < 0) row = add(board, "div", "items");
    for (let empty = 0; empty < gap; empty++) add(row, "i", "gone");
    return Array.from({ length: Number(size) }, () => add(row, "i"));
  });
  // A row that wraps would look like two, so a short one is squeezed.
  for (const own of board.children) own.classList.toggle("unbroken", own.children.length <= MOST_ACROSS);
  const isMarked = (/** @type {Element} */ pin) => pin.classList.contains("marked");
  /** A mere split is marked by the last pin of its left part. @param {Move} move */
  function fits({ index, parts: [left, right] }) {
    const taken = state.heaps[index] - left - right;
    const [first, end] = taken === 0n ? [left - 1n, left] : [left, left + taken];
    return pins.every((own, place) => own.every((pin, at) => isMarked(pin) === (place === index && at >= first && at < end)));
  }
  for (const pin of moves.length > 0 ? pins.flat() : []) {
    onPress(pin, () => {
      pin.classList.toggle("marked");
      propose(pins.flat().some(isMarked) ? moves.filter(fits) : undefined);
    });
  }
}

/** One touch picks a stone, and the next a square for it. @param {Element} board @param {Scene} scene */
function drawStrip(board, scene) {
  const { state, start, moves, play, propose } = scene;
  if (largest(start.heaps) > MOST_IN_A_ROW) return drawNumbers(board, scene);
  const squares = add(board, "div", "squares");
  /** @type {Map<bigint, HTMLElement>} */
  const fields = new Map();
  let offered = /** @type {Move[]} */ ([]);
  for (let field = largest(start.heaps); field >= 0n; field--) {
    const square = add(squares, "b", state.heaps.includes(field) ? "occupied" : "", String(field));
    fields.set(field, square);
    onPress(square, () => {
      const move = offered.find(({ parts }) => parts[0] === field);
      if (move) return play(move);
      offered = moves.filter(({ index }) => state.heaps[index] === field);
      fields.forEach((other, number) => other.classList.toggle("target", offered.some(({ parts }) => parts[0] === number)));
      propose(offered.length > 0 ? offered : undefined);
    });
  }
}

/** Draws the squares from `first` to `last` in each direction, the last row on top.
 * @param {Element} board @param {bigint} first @param {bigint[]} last @param {(square: HTMLElement, at: bigint[]) => void} dress */
function drawSquares(board, first, last, dress) {
  const squares = add(board, "div", last.length > 1 ? "squares plane" : "squares");
  squares.style.setProperty("--across", String(last[0] - first + 1n));
  for (let row = last[1] ?? first; row >= first; row--) {
    for (let column = first; column <= last[0]; column++) dress(add(squares, "b"), [column, row].slice(0, last.length));
  }
}

/** @param {bigint[]} extent */
const fitsTheScreen = (extent) => largest(extent) < (extent.length > 1 ? MOST_ACROSS : MOST_IN_A_ROW);

/** @param {Element} board @param {Scene} scene */
function drawPiece(board, scene) {
  const { game, engine, state, start, last, moves, play } = scene;
  const extentOf = (/** @type {State[]} */ states) =>
    state.heaps.map((_, place) => largest([BigInt(game.goal ?? 0), ...states.map(({ heaps }) => heaps[place])]));
  const needed = [state, ...moves.map(({ to }) => to)];
  const corner = { heaps: game.farCorner.map(BigInt), memory: [] };
  const extent = [extentOf([corner, start, ...needed]), extentOf([start, ...needed]), extentOf(needed)].find(fitsTheScreen);
  if (!extent || !engine.moves(state).isComplete) return drawNumbers(board, scene);
  drawSquares(board, 0n, extent, (square, at) => {
    const move = moves.find(({ to }) => String(to.heaps) === String(at));
    if (at.length === 1 || at.includes(0n)) square.textContent = String(total(at));
    square.classList.toggle("occupied", String(at) === String(state.heaps));
    square.classList.toggle("gone", String(at) === String(last?.from.heaps));
    square.classList.toggle("target", move !== undefined);
    if (move) onPress(square, () => play(move));
  });
}

/** A touch marks what breaks off with that piece. @param {Element} board @param {Scene} scene */
function drawChocolate(board, scene) {
  const { state, start, last, moves, propose } = scene;
  const extent = [start.heaps, last?.from.heaps ?? state.heaps].find(fitsTheScreen);
  if (!extent) return drawNumbers(board, scene);
  /** @type {[HTMLElement, bigint[]][]} */
  const pieces = [];
  const isOutside = (/** @type {bigint[]} */ at, /** @type {bigint[]} */ size) => at.some((number, place) => number > size[place]);
  drawSquares(board, 1n, extent, (square, at) => {
    if (isOutside(at, state.heaps)) return void (square.className = isOutside(at, last?.from.heaps ?? state.heaps) ? "gone long-ago" : "gone");
    pieces.push([square, at]);
    if (moves.length === 0) return;
    onPress(square, () => {
      const loss = (/** @type {Move} */ { to }) => pieces.filter(([, other]) => isOutside(other, to.heaps)).length;
      const fitting = moves.filter(({ to, index }) => to.heaps[index] === at[index] - 1n).sort((a, b) => loss(a) - loss(b));
      for (const [piece, other] of pieces) piece.classList.toggle("marked", fitting.length > 0 ? isOutside(other, fitting[0].to.heaps) : other === at);
      propose(fitting.slice(0, 1));
    });
  });
}

/** @param {Element} board @param {Scene} scene */
function drawTotal(board, scene) {
  drawNumbers(board, scene);
  if (scene.game.goal === null) return;
  const track = add(board, "div", "track");
  add(add(track, "div"), "div").style.width = `${Math.min(100, (100 * Number(scene.state.heaps[0])) / Number(scene.game.goal))}%`;
  add(track, "span", "", scene.game.goal);
}

export const BOARDS = {
  heaps: drawHeaps,
  rows: drawRows,
  strip: drawStrip,
  blackboard: drawNumbers,
  total: drawTotal,
  chocolate: drawChocolate,
  piece: drawPiece,
  entries: drawEntries,
};
