// Evaluates the expressions of the rules exactly, in fractions, as `src/game/expr/eval.rs` does.
/** @import {Expression} from "./types.js" */
/** @typedef {[top: bigint, bottom: bigint]} Fraction */

/** @param {bigint} number */
export const magnitude = (number) => (number < 0n ? -number : number);

/** @param {bigint} a @param {bigint} b @returns {bigint} */
const gcd = (a, b) => (b === 0n ? magnitude(a) : gcd(b, a % b));

/** @param {bigint} top @param {bigint} bottom @returns {Fraction} */
function fraction(top, bottom = 1n) {
  if (bottom === 1n) return [top, 1n];
  if (bottom === 0n) throw new RangeError("division by zero");
  const common = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / common, bottom / common];
}

/** @param {Fraction} value */
function whole([top, bottom]) {
  if (bottom !== 1n) throw new RangeError("a fraction");
  return top;
}

/** @param {bigint} top @param {bigint} bottom */
const rest = (top, bottom) => ((top % bottom) + magnitude(bottom)) % magnitude(bottom);

/** @param {Fraction} value */
export const floor = ([top, bottom]) => (top - rest(top, bottom)) / bottom;

/** @param {Fraction} a @param {Fraction} b */
export const difference = (a, b) => a[0] * b[1] - b[0] * a[1];

/** @param {bigint} number */
const digits = (number) => [...String(magnitude(number))].map(BigInt);

/** @param {bigint} number @param {bigint} base @returns {bigint} */
const valuation = (number, base) => (number !== 0n && base > 1n && number % base === 0n ? 1n + valuation(number / base, base) : 0n);

/** The root of `number`, rounded down. @param {bigint} number @param {bigint} degree */
function root(number, degree) {
  let guess = BigInt(Math.round(Number(number) ** (1 / Number(degree)))) + 1n;
  while (guess ** degree > number) guess -= 1n;
  return guess;
}

/** Miller and Rabin's test, with bases that settle every number below 2^64. @param {bigint} number */
function isPrime(number) {
  const bases = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];
  if (number < 2n || bases.some((base) => number % base === 0n)) return bases.includes(number);
  const twos = valuation(number - 1n, 2n);
  return bases.every((base) => {
    let power = 1n;
    for (const bit of ((number - 1n) >> twos).toString(2)) power = (power * power * (bit === "1" ? base : 1n)) % number;
    if (power === 1n) return true;
    for (let step = 0n; step < twos; step++, power = (power * power) % number) if (power === number - 1n) return true;
    return false;
  });
}

/** @param {bigint} number */
function isPrimePower(number) {
  for (let degree = 2n; 1n << degree <= number; degree++) {
    if (root(number, degree) ** degree === number) return isPrimePower(root(number, degree));
  }
  return isPrime(number);
}

/** @param {bigint} number @param {bigint} base @returns {boolean} */
const isPower = (number, base) =>
  number === 1n || number === base || (magnitude(base) > 1n && number !== 0n && number % base === 0n && isPower(number / base, base));

/** @type {Record<string, (...values: Fraction[]) => Fraction>} */
export const FUNCTIONS = {
  "+": (a, b) => fraction(a[0] * b[1] + b[0] * a[1], a[1] * b[1]),
  "-": (a, b) => fraction(difference(a, b), a[1] * b[1]),
  "*": (a, b) => fraction(a[0] * b[0], a[1] * b[1]),
  "/": (a, b) => fraction(a[0] * b[1], a[1] * b[0]),
  "%": (a, b) => fraction(rest(a[0] * b[1], b[0] * a[1]), a[1] * b[1]),
  "^": (a, b) => {
    const size = magnitude(whole(b)) > 65n ? 64n + (magnitude(b[0]) % 2n) : magnitude(b[0]);
    return b[0] < 0n ? fraction(a[1] ** size, a[0] ** size) : fraction(a[0] ** size, a[1] ** size);
  },
  abs: (a) => [magnitude(a[0]), a[1]],
  floor: (a) => [floor(a), 1n],
  ceil: (a) => [-floor([-a[0], a[1]]), 1n],
  min: (...all) => all.reduce((a, b) => (difference(a, b) <= 0n ? a : b)),
  max: (...all) => all.reduce((a, b) => (difference(a, b) >= 0n ? a : b)),
  gcd: (...all) => [all.map(whole).reduce(gcd), 1n],
  xor: (...all) => [all.map(whole).reduce((a, b) => a ^ b), 1n],
  digitsum: (a) => [digits(whole(a)).reduce((sum, digit) => sum + digit), 1n],
  valuation: (a, base) => [valuation(whole(a), whole(base)), 1n],
  "greatest member": (...all) => {
    const [bound, first, times, plus, over] = all.map(whole);
    let member = first;
    while (floor([member * times + plus, over]) <= bound) member = floor([member * times + plus, over]);
    return [member, 1n];
  },
};

/** @type {Record<string, (a: Fraction, b: Fraction) => boolean>} */
export const TESTS = {
  "==": (a, b) => difference(a, b) === 0n,
  "!=": (a, b) => difference(a, b) !== 0n,
  "<": (a, b) => difference(a, b) < 0n,
  "<=": (a, b) => difference(a, b) <= 0n,
  ">": (a, b) => difference(a, b) > 0n,
  ">=": (a, b) => difference(a, b) >= 0n,
  prime: (a) => a[1] === 1n && isPrime(a[0]),
  primepower: (a) => a[1] === 1n && isPrimePower(a[0]),
  square: (a) => a[1] === 1n && a[0] >= 0n && root(a[0], 2n) ** 2n === a[0],
  power: (a, base) => a[1] === 1n && isPower(a[0], base[1] === 1n ? base[0] : 1n),
  digit: (a, b) => a[1] === 1n && b[1] === 1n && digits(b[0]).includes(a[0]),
};

/** @param {Expression} term @param {bigint[]} values @returns {Fraction} */
function exactly(term, values) {
  if (typeof term === "string") return [BigInt(term), 1n];
  if (typeof term === "number") return [values[term], 1n];
  const [name, ...parts] = term;
  return FUNCTIONS[name](...parts.map((part) => exactly(part, values)));
}

/** Throws a RangeError if the term has no whole value. @param {Expression} term @param {bigint[]} values */
export const valueOf = (term, values) => whole(exactly(term, values));

/** @param {Expression} condition @param {bigint[]} values @returns {boolean} */
export function holds(condition, values) {
  if (!Array.isArray(condition)) throw new TypeError("a term is no condition");
  const [name, ...parts] = condition;
  if (name === "not") return !holds(parts[0], values);
  if (name === "and") return parts.every((part) => holds(part, values));
  if (name === "or") return parts.some((part) => holds(part, values));
  const [a, b] = parts.map((part) => exactly(part, values));
  return TESTS[name](a, b);
}
