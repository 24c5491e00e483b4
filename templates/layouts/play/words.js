// Says moves and amounts in the words of the story. `src/explain/move_phrase.rs` chooses the same phrases.
/** @import {Game, Move} from "./types.js" */
import { total } from "./engines.js";
import { EMPTY_CELL } from "./entries.js";
import { magnitude } from "./evaluate.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Game} game */
export function wordsOf({ words, board, isTuple, isBySteps }) {
  /** @param {string} key @param {Record<string, string | bigint>} values */
  const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  /** @param {bigint} count */
  const amount = (count) => (count === 1n ? words.one : say("many", { count }));
  /** In points, unless the players keep what they take. @param {bigint} count */
  const holding = (count) => ("points.one" in words ? say(count === 1n ? "points.one" : "points.many", { count }) : amount(count));
  /** @param {bigint[]} numbers */
  const list = (numbers) => [numbers.slice(0, -1).join(", "), numbers.at(-1)].filter((part) => part !== "").join(` ${words["word.and"]} `);
  /** @param {bigint[]} heaps */
  const position = (heaps) => {
    const entries = heaps.map((heap) => (heap === EMPTY_CELL ? "_" : String(heap)));
    return entries.length === 1 ? entries[0] : `(${entries.join(",\u00a0")})`;
  };

  /** The name of the phrase for a move on one heap. @param {bigint} size @param {bigint[]} left @param {boolean} isAlone */
  function kind(size, left, isAlone) {
    const [remains, row] = [total(left), board === "rows" ? "_row" : ""];
    if (board === "strip") return "slide";
    if (left.length > 1) return remains > size ? "replace" : `${remains === size ? "split" : "take_and_split"}${row}`;
    if (isBySteps && isAlone && !(row && remains > 0n)) return remains < size ? "take" : "add";
    if (["heaps", "rows"].includes(board) && remains < size && (!isAlone || row)) return `take_from${row}`;
    return board === "piece" ? "move" : "replace";
  }

  /** @param {Move} move @param {"deed" | "done"} tense */
  function change({ from, to, index, parts, words: own }, tense) {
    if (own) return own[tense];
    const size = from.heaps[index];
    const left = parts.filter((part) => part > 0n);
    const values = { size, amount: amount(magnitude(size - total(parts))), parts: list(left.length > 0 ? left : [0n]) };
    if (!isTuple || from.heaps.length === 1) {
      return say(`${tense}.${kind(size, left, from.heaps.filter((heap) => heap > 0n).length <= 1)}`, values);
    }
    const isOneTake = to.heaps.every((heap, place) => (place === index ? heap < size : heap === from.heaps[place]));
    if (board === "heaps" && isOneTake) return say(`${tense}.take_at`, { ...values, ordinal: words[`ordinal.${index + 1}`] });
    return say(`${tense}.leave`, { sizes: list(to.heaps), a: to.heaps[0], b: to.heaps[1], position: position(to.heaps) });
  }

  /** Two moves may differ only in their points, unless those are what the move picks. @param {Move} move @param {"deed" | "done"} tense */
  function deed(move, tense) {
    const isNews = move.gain && "points.one" in words && String(move.gain) !== move.words?.picks;
    return change(move, tense) + (isNews ? ` (${holding(move.gain ?? 0n)})` : "");
  }

  return { say, amount, holding, position, deed };
}

/** @typedef {ReturnType<typeof wordsOf>} Words */
