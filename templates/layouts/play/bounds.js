// Judges a condition for whole ranges of numbers at once, so that a search can skip those in which no move lies.
/** @import {Expression} from "./types.js" */
/** @import {Fraction} from "./evaluate.js" */
import { FUNCTIONS, TESTS, difference, floor } from "./evaluate.js";

/** @typedef {[least: bigint, most: bigint]} Range */
/** The least and the greatest value that a term can have, if anything is known. @typedef {[Fraction, Fraction] | undefined} Bounds */

/** @type {Fraction} */
const ZERO = [0n, 1n];
/** These take their extremes at the ends of their arguments' ranges. */
const MONOTONE = ["+", "-", "*", "floor", "ceil", "min", "max"];

/** @param {[Fraction, Fraction]} bounds */
const isSingle = ([least, most]) => difference(least, most) === 0n;

/** @param {Fraction[]} values @returns {Bounds} */
const hull = (values) => [FUNCTIONS.min(...values), FUNCTIONS.max(...values)];

/** @param {Fraction[][]} ends @returns {Fraction[][]} */
const corners = ([first, ...others]) => (first ? corners(others).flatMap((rest) => first.map((end) => [end, ...rest])) : [[]]);

/** @param {Expression} term @param {Range[]} ranges @returns {Bounds} */
function boundsOf(term, ranges) {
  if (typeof term === "string") return [[BigInt(term), 1n], [BigInt(term), 1n]];
  if (typeof term === "number") return [[ranges[term][0], 1n], [ranges[term][1], 1n]];
  const [name, ...operands] = term;
  const parts = operands.map((operand) => boundsOf(operand, ranges));
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (parts.every(isSingle)) return hull([FUNCTIONS[name](...parts.map(([value]) => value))]);
  const [a, b] = parts;
  const atCorners = (/** @type {string} */ sign) => corners(parts).map((values) => FUNCTIONS[sign](...values));
  const isPositive = (/** @type {[Fraction, Fraction]} */ [least]) => least[0] > 0n;
  if (MONOTONE.includes(name) || (name === "/" && isPositive(b)) || (name === "^" && isPositive(a) && b.every((end) => end[1] === 1n))) return hull(atCorners(name));
  if (name === "abs") return hull([...atCorners(name), ...(a[0][0] < 0n && a[1][0] > 0n ? [ZERO] : [])]);
  if (name !== "%" || !isPositive(b)) return undefined;
  // As long as the quotient stays the same, the remainder is linear.
  return new Set(atCorners("/").map(floor)).size === 1 ? hull(atCorners(name)) : [ZERO, b[1]];
}

/** @param {string} sign @param {[Fraction, Fraction]} a @param {[Fraction, Fraction]} b @returns {boolean | undefined} */
function compared(sign, a, b) {
  if (isSingle(a) && (!b || isSingle(b))) return TESTS[sign](a[0], b?.[0]);
  if (sign === "digit") return a[0][0] > 9n * a[0][1] ? false : undefined;
  if (sign === "==" || sign === "!=") return difference(a[1], b[0]) < 0n || difference(b[1], a[0]) < 0n ? sign === "!=" : undefined;
  if (!/^[<>]/.test(sign)) return undefined;
  const [one, other] = [TESTS[sign](a[0], b[1]), TESTS[sign](a[1], b[0])];
  return one === other ? one : undefined;
}

/** True or false if `condition` is so for all values in the `ranges`. @param {Expression} condition @param {Range[]} ranges @returns {boolean | undefined} */
export function verdict(condition, ranges) {
  if (!Array.isArray(condition)) throw new TypeError("a term is no condition");
  const [name, ...parts] = condition;
  if (name === "not") {
    const inner = verdict(parts[0], ranges);
    return inner === undefined ? undefined : !inner;
  }
  if (name === "and" || name === "or") {
    const [deciding, all] = [name === "or", parts.map((part) => verdict(part, ranges))];
    return all.includes(deciding) ? deciding : all.includes(undefined) ? undefined : !deciding;
  }
  try {
    const operands = parts.map((part) => boundsOf(part, ranges));
    return operands.every((part) => part !== undefined) ? compared(name, operands[0], operands[1]) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
