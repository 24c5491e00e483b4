// From what the form says of a game to its notation.

/** @typedef {import("./types.js").Description} Description */
/** @typedef {import("./types.js").Move} Move */

/** For each thing on the table: its story, its moves, and a start. @type {Record<string, {story: string, actions: string[], start: string}>} */
export const SETUPS = {
  heap: { story: "heaps", actions: ["take", "divide", "round", "split", "split_unequal"], start: "23" },
  heaps: { story: "heaps", actions: ["take_one", "take_all", "share"], start: "8, 11, 5, 6" },
  board: { story: "blackboard", actions: ["subtract", "divide", "round"], start: "100" },
  total: { story: "total", actions: ["add", "multiply"], start: "0" },
  piece: { story: "piece", actions: ["left", "down", "diagonal"], start: "9, 7" },
  chocolate: { story: "chocolate", actions: ["break"], start: "8, 5" },
};

/** @param {Description} game @returns {string[]} */
export const actions = (game) => SETUPS[game.setup].actions.filter((action) => action !== "share" || game.heaps === 2);

/** The amounts that `action` can have; none if it says all by itself. @param {string} action @returns {string[]} */
export function amounts(action) {
  const plain = ["list", "range", "any", "square", "prime", "power"];
  if (action === "multiply") return ["list", "range"];
  if (action === "add") return ["list", "range", "square", "prime", "power", "divisor", "digit"];
  if (["take", "subtract", "take_one"].includes(action)) return [...plain, "part", "divisor", "digit"];
  return ["take_all", "left", "down", "diagonal", "break"].includes(action) ? plain : [];
}

/** @param {string} action @returns {Move} */
export function usualMove(action) {
  const [list, low, high] = action === "multiply" ? ["2, 3", 2, 9] : ["1, 3, 4", 1, 3];
  return { action, amount: action === "take" ? "list" : "range", list, low, high, part: 2, who: "both" };
}

/** @returns {Description} */
export const usualGame = () => ({ setup: "heap", heaps: 2, goal: 100, overshoot: "no", moves: [usualMove("take")], winner: "last" });

/** None unless `text` is a list of whole numbers from 1 up, or of ranges of them. @param {string} text @returns {string[]} */
export function listed(text) {
  const spelt = text.replace(/(\d+)\s*(?:-|–|bis|to|\.\.+|…)\s*(\d+)/g, (whole, low, high) =>
    high - low >= 0 && high - low < 100 ? Array.from({ length: high - low + 1 }, (_, index) => Number(low) + index).join(",") : whole,
  );
  const entries = spelt.split(/(?:[\s,;]|oder|und|or|and)+/).filter(Boolean);
  return entries.every((entry) => /^[1-9]\d{0,5}$/.test(entry)) ? [...new Set(entries)] : [];
}

/** What the amount t must meet, when it is taken from `from`. @param {Move} move @param {string} from @returns {string} */
function condition({ amount, list, low, high, part }, from) {
  /** @type {Record<string, string>} */
  const conditions = {
    list: listed(list).map((take) => `t == ${take}`).join(" || "),
    range: low > 1 ? `${low} <= t <= ${high}` : `t <= ${high}`,
    square: "square(t)",
    prime: "prime(t)",
    power: "power(t, 2)",
    part: `t <= ${from}/${part}`,
    divisor: `t < ${from} && ${from} % t == 0`,
    digit: `digit(t, ${from})`,
  };
  return conditions[amount] ?? "";
}

/** @param {string} result @param {string[]} conditions @returns {string} */
function clause(result, ...conditions) {
  const given = conditions.filter(Boolean);
  const parts = given.map((part) => (given.length > 1 && part.includes("||") ? `(${part})` : part));
  return given.length > 0 ? `${result} if ${parts.join(" && ")}` : result;
}

/** @param {Description} game @returns {string[]} */
export const names = ({ setup, heaps }) =>
  setup === "heaps" ? ["a", "b", "c", "d"].slice(0, heaps) : ["piece", "chocolate"].includes(setup) ? ["a", "b"] : ["n"];

/** @param {Description} game @param {Move} move @returns {string[]} */
function clauses(game, move) {
  const all = names(game);
  const lowering = (/** @type {string[]} */ ...lowered) =>
    clause(`(${all.map((name) => (lowered.includes(name) ? `${name}-t` : name))})`, condition(move, lowered[0]));
  const belowGoal = game.overshoot === "yes" ? `n < ${game.goal}` : "";
  /** @type {Record<string, string[]>} */
  const byAction = {
    divide: [`n/${move.part} if n > 0 && n % ${move.part} == 0`],
    round: [`floor(n/${move.part}) if n > 0`],
    split: ["(t,n-t) if t < n"],
    split_unequal: ["(t,n-t) if t < n && 2*t != n"],
    take_one: all.map((name) => lowering(name)),
    break: all.map((name) => lowering(name)),
    take_all: [lowering(...all)],
    diagonal: [lowering(...all)],
    left: [lowering("a")],
    down: [lowering("b")],
    share: ["(t,a-t)", "(t,b-t)"],
    add: [clause("n+t", belowGoal, condition(move, "n"))],
    multiply: [clause("n*t", belowGoal, condition(move, "n"))],
  };
  return byAction[move.action] ?? [clause("n-t", condition(move, "n"))];
}

/** The game of one player's `moves`. @param {Description} game @param {Move[]} moves @returns {string} */
function side(game, moves) {
  const has = (/** @type {string} */ action) => game.moves.some((move) => move.action.startsWith(action));
  if (game.moves.every(({ action }) => ["take", "subtract"].includes(action))) {
    const [{ amount, list, low, high }] = moves;
    if (moves.length === 1 && amount === "list") return `sub:${listed(list)}`;
    if (moves.length === 1 && amount === "range" && low === 1) return `take:${high}`;
    return `rule:${moves.map((move) => condition(move, "n") || "t <= n").join(" || ")}`;
  }
  const [all, results] = [names(game), moves.flatMap((move) => clauses(game, move)).join("; ")];
  if (has("split")) return `heaps:n -> ${results}`;
  const hasGoal = game.setup === "total" && game.overshoot === "no";
  const where = hasGoal ? ` where n <= ${game.goal}` : game.setup === "chocolate" || has("share") ? " where a >= 1 && b >= 1" : "";
  return `moves:${all.length > 1 ? `(${all})` : "n"}${where} -> ${results}`;
}

/** What one holds can decide only if both take from 1 to some number. @param {Description} game @returns {string[]} */
export function winners({ setup, moves }) {
  const [{ action, amount, low, who }] = moves;
  const isPlain = setup === "heap" && moves.length === 1 && action === "take" && amount === "range" && low === 1 && who === "both";
  return isPlain ? ["last", "not_last", "odd", "even"] : ["last", "not_last"];
}

/** The word for what keeps `game` from being one, if anything does. @param {Description} game @returns {string | null} */
export function flaw({ moves, goal }) {
  const isFrom = (/** @type {number} */ least, /** @type {number} */ number) => Number.isSafeInteger(number) && number >= least;
  for (const { action, amount, list, low, high, part } of moves) {
    const [kind, least] = [amounts(action).length > 0 ? amount : action, action === "multiply" ? 2 : 1];
    if (kind === "list" && listed(list).length === 0) return "list";
    if (kind === "list" && least === 2 && listed(list).includes("1")) return "factor";
    if (kind === "range" && !(isFrom(least, low) && isFrom(low, high))) return least === 2 && low === 1 ? "factor" : "range";
    if (["part", "divide", "round"].includes(kind) && !isFrom(2, part)) return "part";
  }
  if (["first", "second"].some((player) => moves.every(({ who }) => who === player))) return "side";
  return isFrom(1, goal) ? null : "goal";
}

/** @param {Description} game One without a flaw. @returns {string} */
export function notation(game) {
  if (["odd", "even"].includes(game.winner)) return `${game.winner}:${game.moves[0].high}`;
  const [first, second] = ["second", "first"].map((other) => side(game, game.moves.filter(({ who }) => who !== other)));
  return (game.winner === "not_last" ? "misere:" : "") + (first === second ? first : `partisan:${first} vs ${second}`);
}

/** A description whose notation is `written`, if one with a single kind of move has it. @param {string} written @returns {Description | undefined} */
export function described(written) {
  const numbers = written.match(/\d+/g)?.map(Number) ?? [];
  const [low, high, goal] = [numbers.at(-2) ?? 1, numbers.at(-1) ?? 3, numbers[0] ?? 100];
  const aim = written.replace("sub:squares", "rule:square(t)").replaceAll(" ", "");
  /** @param {Description} game @returns {Description[]} */
  const withMoves = (game) =>
    actions(game)
      .flatMap((action) => ["range", ...amounts(action)].map((amount) => ({ ...usualMove(action), amount, list: numbers.join(", "), high, part: high })))
      .flatMap((move) => [1, low].map((least) => ({ ...game, moves: [{ ...move, low: least }] })));
  return Object.keys(SETUPS)
    .flatMap((setup) => [2, 3, 4].flatMap((heaps) => withMoves({ ...usualGame(), setup, heaps, goal })))
    .flatMap((game) => winners(game).map((winner) => ({ ...game, winner })))
    .find((game) => !flaw(game) && notation(game).replaceAll(" ", "") === aim);
}
