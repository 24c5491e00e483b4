// Random games, each with its notation and a list of moves that owes nothing to nimpress.

/** @typedef {ReturnType<typeof import("./support.mjs").dice>} Dice */
/** `moves` has all moves, or in a large position some. @typedef {{game: string, story?: string, start: number[], moves(heaps: number[]): number[][]}} Sample */
/** @typedef {{condition: string, least?(n: number): number, most?(n: number): number, allows?(t: number, n: number): boolean}} Amount */

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** @param {number} t */
const isPrime = (t) => t > 1 && range(2, Math.floor(Math.sqrt(Math.min(t, 1e8)))).every((divisor) => t % divisor !== 0);

/** In the condition, `#` is the number that changes. @param {Dice} dice @returns {Amount} */
function amount({ between, oneOf }) {
  const [low, high, part] = [between(1, 40), between(41, 900), between(2, 4)];
  const listed = [between(1, 2), between(3, 5), between(6, 30)];
  return oneOf([
    { condition: "t >= 1" },
    { condition: listed.map((take) => `t == ${take}`).join(" or "), most: () => 30, allows: (t) => listed.includes(t) },
    { condition: `${low} <= t <= ${high}`, least: () => low, most: () => high },
    { condition: `t <= #/${part}`, most: (n) => Math.floor(n / part) },
    { condition: `#/${part + 1} <= t <= #/${part}`, least: (n) => Math.ceil(n / (part + 1)), most: (n) => Math.floor(n / part) },
    { condition: `${part}*t >= # and t <= #`, least: (n) => Math.ceil(n / part), most: (n) => n },
    { condition: `t == 1 or ${part}*t == #`, most: (n) => Math.max(1, Math.floor(n / part)), allows: (t, n) => t === 1 || part * t === n },
    { condition: "square(t)", allows: (t) => Number.isInteger(Math.sqrt(t)) },
    { condition: "prime(t) and t < 5000", most: () => 4999, allows: isPrime },
    { condition: "t < 9000 and t^2 <= #", most: (n) => Math.min(8999, Math.floor(Math.sqrt(n))) },
    { condition: "digit(t, #)", most: () => 9, allows: (t, n) => String(n).includes(String(t)) },
    { condition: `t % ${part} == 1`, allows: (t) => t % part === 1 },
  ]);
}

/** Those near either end, and some between. @param {Amount} amount @param {number} n @param {number} room @param {Dice} dice */
function amounts({ least = () => 1, most = () => Infinity, allows = () => true }, n, room, { between }) {
  const [first, last] = [Math.max(1, least(n)), Math.min(room, most(n))];
  const some = last - first < 400 ? range(first, last) : [...range(first, first + 60), ...range(last - 60, last), ...range(1, 60).map(() => between(first, last))];
  return some.filter((t) => allows(t, n));
}

/** @param {Dice} dice @returns {Sample} */
export function randomGame(dice) {
  const { between, oneOf } = dice;
  const size = () => oneOf([between(8, 20), between(21, 60), between(100, 3000), between(1e5, 1e6), between(1e9, 1e12)]);
  const own = amount(dice);
  const on = (/** @type {string} */ name) => `if ${own.condition.replaceAll("#", name)}`;
  const takes = (/** @type {number} */ n, room = n) => amounts(own, n, room, dice);
  const eitherHeap = (/** @type {number[]} */ [a, b], kept = 0) => [...takes(a, a - kept).map((t) => [a - t, b]), ...takes(b, b - kept).map((t) => [a, b - t])];
  const [goal, small, knocks] = [size() + 10, [between(3, 18), between(3, 18)], between(2, 3)];
  /** @type {Sample[]} */
  const samples = [
    { game: `${oneOf(["", "misere:"])}rule:${on("n").slice(3)}`, story: "heaps", start: [size()], moves: ([n]) => takes(n).map((t) => [n - t]) },
    { game: `rule:${on("n").slice(3)}`, story: "blackboard", start: [size()], moves: ([n]) => takes(n).map((t) => [n - t]) },
    { game: `moves:n where n <= ${goal} -> n+t ${on("n")}`, start: [between(5, 9)], moves: ([n]) => takes(n, goal - n).map((t) => [n + t]) },
    { game: `moves:(a,b) -> (a-t,b) ${on("a")}; (a,b-t) ${on("b")}`, story: "heaps", start: [size(), small[0]], moves: eitherHeap },
    { game: `moves:(a,b) -> (a-t,b) ${on("a")}; (a,b-t) ${on("b")}`, story: "piece", start: oneOf([small, [size(), size()]]), moves: eitherHeap },
    { game: "moves:(a,b) where a >= 1 && b >= 1 -> (a-t,b); (a,b-t)", start: oneOf([small, [size(), size()]]), moves: ([a, b]) => [...amounts({ condition: "" }, a, a - 1, dice).map((t) => [a - t, b]), ...amounts({ condition: "" }, b, b - 1, dice).map((t) => [a, b - t])] },
    { game: `moves:(a,b) -> (a-t,b+t) ${on("a")}; (a,b-1)`, story: "heaps", start: [small[0], size()], moves: ([a, b]) => [...takes(a).map((t) => [a - t, b + t]), ...(b > 0 ? [[a, b - 1]] : [])] },
    { game: "moves:(a,b) where a >= 1 && b >= 1 -> (t,a-t); (t,b-t)", start: [small[0], size()], moves: (heaps) => heaps.flatMap((n) => amounts({ condition: "" }, n, n - 1, dice).map((t) => [t, n - t])) },
    { game: "nim", start: [size(), ...small], moves: (heaps) => heaps.flatMap((n, place) => amounts({ condition: "" }, n, n, dice).map((t) => heaps.with(place, n - t))) },
    {
      game: `kayles:${knocks}`,
      start: [oneOf([small[0], 2027])],
      moves: (rows) => rows.flatMap((n, place) => range(1, knocks).flatMap((t) => range(0, n - t).map((before) => rows.toSpliced(place, 1, before, n - t - before)))),
    },
  ];
  return oneOf(samples);
}
