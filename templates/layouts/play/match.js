// The course of one game: whose turn it is, what each holds, who has won and why.
/** @import {Engine, Game, Move, Referee, State} from "./types.js" */
/** @import {Words} from "./words.js" */
import { total } from "./engines.js";
import { capital } from "./words.js";

export class Match {
  /** @type {Move[]} */
  moves = [];
  /** Whether the side to move has found no move, where the rules have too many choices to try them all. */
  isGivenUp = false;

  /** `computer` is the side that it plays, 0 for the one that begins.
   * @param {Game} game @param {Engine} engine @param {Words} words @param {number} start @param {number | undefined} computer */
  constructor(game, engine, words, start, computer) {
    this.game = game;
    this.engine = engine;
    this.words = words;
    this.startIndex = start;
    this.computer = computer;
    /** @type {State} */
    this.start = { heaps: game.starts[start].heaps.map(BigInt), memory: game.starts[start].memory.map(BigInt) };
  }

  get state() {
    return this.moves.at(-1)?.to ?? this.start;
  }

  get side() {
    return this.moves.length % 2;
  }

  get isOver() {
    const { moves, isComplete } = this.engine.moves(this.state);
    return this.isGivenUp || (isComplete && moves.length === 0);
  }

  /** A sentence about one side. @param {string} key @param {number} side @param {Record<string, string | bigint>} values */
  about(key, side, values = {}) {
    const who = this.computer === undefined ? "player" : side === this.computer ? "computer" : "you";
    return capital(this.words.say(`play.${who}_${key}`, { name: this.game.players[side], ...values }));
  }

  /** The total is odd, which settles what each holds at the start. @param {number} side */
  holding(side) {
    const first = BigInt(this.game.holdsOdd ?? 0);
    const takes = this.moves.filter((_, turn) => turn % 2 === side).map(({ from, to }) => from.heaps[0] - to.heaps[0]);
    return total([side === 0 ? first : (this.start.heaps[0] + first + 1n) % 2n, ...takes]);
  }

  /** How a game with a referee has ended. */
  get end() {
    return this.game.referee?.ends[String(this.state.memory[0])];
  }

  /** What `lists` has for `move`. @param {string[][]} lists @param {Move} move */
  entry(lists, { from, place = 0 }) {
    return BigInt(lists[Number(from.memory[0])][place]);
  }

  /** Nobody wins a draw, or a game with a score. */
  get winner() {
    const { ending } = this.game;
    if (this.isGivenUp) return undefined;
    if (this.end) return { win: this.side, loss: 1 - this.side, draw: undefined, score: undefined }[this.end.result];
    if (ending === "normal" || ending === "misere") return ending === "misere" ? this.side : 1 - this.side;
    return (this.holding(0) % 2n === 1n) === (ending === "odd") ? 0 : 1;
  }

  get verdict() {
    const { winner, game, end, words } = this;
    if (this.isGivenUp) return words.say("play.too_many");
    const banked = game.referee?.banked;
    const cause = end?.cause === null ? this.about("stuck", this.side) : game.words[`cause.${end?.cause}`] || words.say("play.over");
    if (end && banked) {
      const number = total([BigInt(end.score ?? 0), BigInt(banked.start), ...this.moves.map((move) => this.entry(banked.moves, move))]);
      return `${cause} ${words.say("play.score", { number })}`;
    }
    if (winner === undefined) return `${cause} ${words.say("play.drawn")}`;
    if (end) return `${cause} ${this.about("won", winner)}`;
    const reasons = {
      normal: () => (game.goal === null ? this.about("stuck", 1 - winner) : this.about("arrived", winner, { number: this.state.heaps[0] })),
      misere: () => (this.moves.length > 0 ? this.about("moved_last", 1 - winner) : this.about("stuck", winner)),
      even: () => this.about("even", winner),
      odd: () => this.about("odd", winner),
    };
    return `${reasons[game.ending]()} ${this.about("won", winner)}`;
  }

  /** Who the reader is. Two readers are told so at each move. */
  get roles() {
    const { computer, game, words } = this;
    return computer === undefined ? "" : words.say("play.roles", { name: game.players[1 - computer], other: game.players[computer] });
  }

  /** What a player must know besides the board. */
  get notes() {
    const { game, words } = this;
    if (game.referee) return this.notesOf(game.referee);
    if (game.holdsOdd !== null) return [0, 1].map((side) => this.about("holds", side, { amount: words.amount(this.holding(side)) }));
    const last = this.moves.at(-1);
    const number = last ? last.from.heaps[0] - last.to.heaps[0] : BigInt(game.last ?? 0);
    return game.last !== null && number > 0n ? [words.say("play.last", { number })] : [];
  }

  /** @param {Referee} referee */
  notesOf({ gains, lasts, countsTurns }) {
    const { words, moves } = this;
    const held = (/** @type {number} */ side) => total(moves.filter((_, turn) => turn % 2 === side).map(({ gain = 0n }) => gain));
    const holdings = gains ? [0, 1].map((side) => this.about("holds", side, { amount: words.holding(held(side)) })) : [];
    const last = lasts ? moves.slice(-1).map((move) => words.say("play.last", { number: this.entry(lasts, move) })) : [];
    const turn = countsTurns && !this.isOver ? [words.say("play.turn_number", { number: String(moves.length + 1) })] : [];
    return [...holdings, ...last, ...turn];
  }

  /** Whether `move` makes the result worse for its player. @param {Move} move */
  givesAway({ from, place = 0 }) {
    const good = this.game.solution?.good?.[Number(from.memory[0])];
    return !this.engine.isLost(from) && !good?.includes(place);
  }

  /** The key of the hint for a player who has a good move. */
  get hintKey() {
    if (this.game.referee?.banked) return "play.hint_best";
    return this.game.solution?.drawn?.includes(Number(this.state.memory[0])) ? "play.hint_draw" : "play.hint_win";
  }

  /** The moves so far, in the past tense. */
  get log() {
    return this.moves.map((move, turn) => this.about("did", turn % 2, { deed: this.words.deed(move, "done") }));
  }

  /** The number of moves before the reader's last one. */
  get turnToUndo() {
    return this.moves.findLastIndex((_, turn) => turn % 2 !== this.computer);
  }

  /** The number of moves before the one with which the reader gave up a won position for the last time. */
  get turnOfMistake() {
    return this.moves.findLastIndex((move, turn) => turn % 2 !== this.computer && this.givesAway(move));
  }

  /** From a lost position the computer changes little, so that the game lasts. @returns {Move | undefined} */
  get reply() {
    return this.engine.winningMove(this.state) ?? this.engine.moves(this.state).moves[0];
  }
}
