// The two ways to know a game's moves: from its stored positions, or from its rules.
/** @import {Clause, Engine, Expression, Game, Move, Rules, Solution, State, Stored, Wish} from "./types.js" */
/** @import {Range} from "./bounds.js" */
import { verdict } from "./bounds.js";
import { listedEngine } from "./entries.js";
import { holds, valueOf } from "./evaluate.js";

/** A list of moves is cut off here. */
const MOST_LISTED = 500;
/** So few choices are tried one by one. */
const FEW_CHOICES = 32n;
/** Judging a range takes about as long as trying this many choices. */
const RANGE_COST = 4;

/** @param {bigint[]} numbers */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0n);

/** That a move leaves exactly these numbers. @param {bigint[]} heaps @returns {Wish[]} */
export const leaving = (heaps) => heaps.map((value, place) => ({ places: [place], sign: "==", value }));

/** @param {State} from @param {State} to @returns {Move} */
function tupleMove(from, to) {
  const index = Math.max(0, to.heaps.findIndex((heap, place) => heap !== from.heaps[place]));
  return { from, to, index, parts: [to.heaps[index]] };
}

/** A row of pins keeps its place, and loses pins at either end. @param {Move} move @returns {Move[]} */
function rowMoves({ from, to, index, parts: [left = 0n, right = 0n, ...more] }) {
  const gap = Math.max(1, Number(from.heaps[index] - total([left, right, ...more])));
  const gaps = [...(from.gaps ?? from.heaps.map((_, place) => (place > 0 ? -1 : 0)))];
  gaps.splice(index + 1, 0, gap);
  const sides = left === right ? [[left, right]] : [[left, right], [right, left]];
  return sides.map((parts) => ({ from, index, parts, to: { ...to, gaps, heaps: replaced(from.heaps, index, parts) } }));
}

/** @param {bigint[]} heaps @param {number} index @param {bigint[]} parts */
const replaced = (heaps, index, parts) => [...heaps.slice(0, index), ...parts, ...heaps.slice(index + 1)];

/** @param {Stored} states @param {Game} game @returns {Engine} */
function storedEngine(states, { isTuple, board, solution, referee }) {
  const lost = new Set(solution?.lost);
  const good = (/** @type {State} */ state) => solution?.good?.[Number(state.memory[0])];
  const isLost = (/** @type {State} */ state) => good(state)?.length === 0 || lost.has(String(state.memory[0]));
  /** @param {State} from @returns {Move[]} */
  const list = (from) =>
    states[Number(from.memory[0])].flatMap(([target, change], place) => {
      const [memory, numbers] = [[BigInt(target)], change.map(BigInt)];
      const gain = BigInt(referee?.gains?.[Number(from.memory[0])][place] ?? 0);
      if (isTuple) return [{ ...tupleMove(from, { heaps: numbers, memory }), place, gain }];
      const [size, ...all] = numbers;
      const filled = all.filter((part) => part > 0n);
      const parts = filled.length > 0 ? filled : [0n];
      const places = from.heaps.flatMap((heap, index) => (heap === size ? [index] : []));
      const moves = places.map((index) => ({ from, index, parts, to: { heaps: replaced(from.heaps, index, parts), memory } }));
      return board === "rows" ? moves.flatMap(rowMoves) : moves;
    });
  return {
    moves(state, wishes = []) {
      const meets = (/** @type {Move} */ { to }) =>
        wishes.every(({ places, sign, value }) => holds([sign, String(total(places.map((place) => to.heaps[place] ?? 0n))), String(value)], []));
      return { moves: list(state).filter(meets), isComplete: true };
    },
    isLost,
    winningMove: (state) => list(state).find(({ to, place }) => (referee ? place === good(state)?.[0] : isLost(to))),
  };
}

/** A choice for which the rules have no value is no move. @template T @param {() => T} compute */
function ifDefined(compute) {
  try {
    return compute();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** @param {Range[]} ranges @returns {Generator<bigint[]>} */
function* allChoices([first, ...others]) {
  if (first === undefined) return yield [];
  for (let choice = first[0]; choice <= first[1]; choice++) for (const later of allChoices(others)) yield [choice, ...later];
}

/** The two halves of `ranges`, cut across the widest. @param {Range[]} ranges @returns {Range[][]} */
function halves(ranges) {
  const widest = ranges.reduce((a, b) => (b[1] - b[0] > a[1] - a[0] ? b : a));
  const middle = (widest[0] + widest[1]) >> 1n;
  return [ranges.with(ranges.indexOf(widest), [widest[0], middle]), ranges.with(ranges.indexOf(widest), [middle + 1n, widest[1]])];
}

/** @param {Rules} rules @param {Solution | null} solution @returns {Engine} */
function rulesEngine({ clauses, reach }, solution) {
  const lost = new Set(solution?.lost);
  const numbers = (/** @type {State} */ state) => [...state.heaps, ...state.memory];
  /** @type {WeakMap<State, {moves: Move[], isComplete: boolean}>} */
  const known = new WeakMap();

  /** Hands `take` the moves of one clause until it has enough. Says whether all were seen.
   * @param {State} from @param {Clause} clause @param {Wish[]} wishes @param {(move: Move) => boolean} take */
  function search(from, { least, end, allows, result }, wishes, take) {
    const sum = (/** @type {number[]} */ places) => places.map((place) => result[place]).reduce((a, b) => ["+", a, b]);
    /** @type {Expression} */
    const condition = ["and", allows, ...wishes.map(({ places, sign, value }) => /** @type {Expression} */ ([sign, sum(places), String(value)]))];
    const state = numbers(from);
    const fixed = state.map((number) => /** @type {Range} */ ([number, number]));
    const open = [least.map((first) => /** @type {Range} */ ([BigInt(first), valueOf(end, state)]))];
    for (let ranges, work = 0; (ranges = open.pop()); work += RANGE_COST) {
      if (work > reach) return false;
      if (ranges.some(([first, last]) => last < first) || verdict(condition, [...fixed, ...ranges]) === false) continue;
      if (ranges.reduce((count, [first, last]) => count * (last - first + 1n), 1n) > FEW_CHOICES) {
        open.push(...halves(ranges).reverse());
        continue;
      }
      for (const choices of allChoices(ranges)) {
        const values = [...state, ...choices];
        const to = ifDefined(() => (holds(condition, values) ? result.map((term) => valueOf(term, values)) : undefined));
        if (to && take(tupleMove(from, { heaps: to.slice(0, from.heaps.length), memory: to.slice(from.heaps.length) }))) return false;
        work++;
      }
    }
    return true;
  }

  /** @param {State} state @param {Wish[]} wishes */
  function list(state, wishes) {
    /** @type {Map<string, Move>} */
    const found = new Map();
    const ends = clauses.map((clause) => search(state, clause, wishes, (move) => found.set(String(numbers(move.to)), move).size >= MOST_LISTED));
    return { moves: [...found.values()], isComplete: ends.every(Boolean) };
  }

  /** @param {State} state */
  const isLost = (state) => (solution?.losing ? holds(solution.losing, numbers(state)) : lost.has(String(numbers(state))));

  /** @param {State} state @param {Wish[]} wishes */
  function toLost(state, wishes) {
    /** @type {Move | undefined} */
    let found;
    for (const clause of clauses) if (!found) search(state, clause, wishes, (move) => Boolean((found = isLost(move.to) ? move : undefined)));
    return found;
  }

  return {
    moves(state, wishes = []) {
      if (wishes.length > 0) return list(state, wishes);
      const all = known.get(state) ?? list(state, []);
      known.set(state, all);
      return all;
    },
    isLost,
    winningMove(state) {
      if (isLost(state)) return undefined;
      const play = solution?.plays?.find(({ when }) => holds(when, numbers(state)));
      return (play && toLost(state, leaving(play.to.map((term) => valueOf(term, numbers(state)))))) ?? toLost(state, []);
    },
  };
}

/** @param {Game} game */
export function engineOf(game) {
  if ("listed" in game.engine) return listedEngine(game.engine.listed, game);
  return "stored" in game.engine ? storedEngine(game.engine.stored, game) : rulesEngine(game.engine.rules, game.solution);
}
