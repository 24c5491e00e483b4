// What the page hands the script (see `src/content/play.rs`), and what the modules hand each other.

/**
 * A number is text, a variable its index, and all else a list that begins with its sign.
 * @typedef {string | number | ExpressionList} Expression
 * @typedef {[string, ...Expression[]]} ExpressionList
 *
 * @typedef {object} Clause
 * @property {string[]} least Of each choice.
 * @property {Expression} end No choice is larger.
 * @property {Expression} allows
 * @property {Expression[]} result
 *
 * @typedef {{clauses: Clause[], reach: number}} Rules
 * @typedef {[target: number, change: string[]][][]} Stored
 *
 * A bag, a row or a circle. Entries are text with spaces between them, and each move is its target and its deed.
 * @typedef {{place: number, picks: string, result: string, deed: string, done: string}} Deed
 * @typedef {{layout: "bag" | "row" | "circle", story: string, positions: string[], moves: number[][], deeds: Deed[]}} Listing
 * @typedef {{lost?: string[], losing?: Expression, plays?: {when: Expression, to: Expression[]}[], good?: number[][], drawn?: number[]}} Solution
 *
 * @typedef {{result: "win" | "loss" | "draw" | "score", cause: number | null, score?: string}} End For the player to move.
 * @typedef {object} Referee Its lists have an entry for each stored move.
 * @property {Record<string, End>} ends
 * @property {string[][] | null} gains
 * @property {{start: string, moves: string[][]} | null} banked What is added to the score of the end.
 * @property {string[][] | null} lasts
 * @property {boolean} countsTurns
 *
 * @typedef {object} Game
 * @property {"heaps" | "rows" | "strip" | "blackboard" | "total" | "chocolate" | "piece" | "entries"} board
 * @property {boolean} isTuple
 * @property {boolean} isBySteps
 * @property {{heaps: string[], memory: string[]}[]} starts
 * @property {string | null} goal
 * @property {string[]} farCorner
 * @property {"normal" | "misere" | "even" | "odd"} ending
 * @property {string | null} last
 * @property {boolean | null} holdsOdd
 * @property {string[]} players
 * @property {{stored: Stored} | {rules: Rules} | {listed: Listing}} engine
 * @property {Referee} [referee]
 * @property {Solution | null} solution
 * @property {Record<string, string>} words
 *
 * `gaps` are the empty places before each row of pins, and `slots` say where entries are drawn.
 * @typedef {{heaps: bigint[], memory: bigint[], gaps?: number[], slots?: (bigint | null)[]}} State
 *
 * The heap `index` becomes `parts`. In a tuple, `index` is the first number that changes, and `place` is among the stored moves.
 * @typedef {{from: State, to: State, index: number, parts: bigint[], place?: number, gain?: bigint, words?: Deed, picked?: number[]}} Move
 *
 * What a move is to leave: the sum of the numbers in these places, compared with a value.
 * @typedef {{places: number[], sign: "==" | "<=" | ">=", value: bigint}} Wish
 *
 * @typedef {object} Engine
 * @property {(state: State, wishes?: Wish[]) => {moves: Move[], isComplete: boolean}} moves Unless it is complete, a move that it lacks may be legal.
 * @property {(state: State) => boolean} isLost
 * @property {(state: State) => Move | undefined} winningMove
 */

export {};
