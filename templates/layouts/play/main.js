// Puts each game of the page on the screen, and lets it be played.
/** @import {Game, Move} from "./types.js" */
import { BOARDS } from "./boards.js";
import { offer } from "./chooser.js";
import { add, addButton } from "./elements.js";
import { engineOf } from "./engines.js";
import { Match } from "./match.js";
import { capital, wordsOf } from "./words.js";

/** How long a move stays on the board alone, in milliseconds. */
const PAUSE = 800;
/** Between two readers, it outlasts a slow double tap. */
const PAUSE_FOR_TWO = 650;
const LOG_LINES = 4;

/** @param {Element} root @param {Game} game */
function present(root, game) {
  const [engine, words] = [engineOf(game), wordsOf(game)];
  const usualComputer = game.solution ? 1 : undefined;
  add(root, "p", "title", words.say(game.solution ? "play.title" : "play.title_for_two"));
  const roles = add(root, "p", "roles");
  // Above all that changes its size, no control can slide under a finger.
  const controls = add(root, "div", "buttons controls");
  const board = add(root, "div", `board ${game.board}`);
  board.setAttribute("role", "img");
  const notes = add(root, "p", "notes");
  const status = add(root, "p", "status");
  status.setAttribute("role", "status");
  status.tabIndex = -1;
  const moves = add(root, "div", "buttons moves");
  moves.setAttribute("role", "group");
  moves.setAttribute("aria-label", words.say("play.moves"));
  const log = add(root, "div", "log");
  log.setAttribute("role", "log");

  let match = new Match(game, engine, words, 0, usualComputer);
  /** The games that were left for a new one, to which Undo leads back. @type {Match[]} */
  const left = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const control = (/** @type {string} */ name, /** @type {() => void} */ action) => addButton(controls, words.say(`play.${name}`), action, name);
  const hintButton = game.solution ? addButton(controls, words.say("play.hint"), hint, "hint-button") : undefined;
  const undoButton = control("undo", undo);
  const passButton = game.solution ? control("pass", () => begin(match.startIndex, 0)) : undefined;
  control("restart", () => begin(match.startIndex, usualComputer));
  const startButton = game.starts.length > 1 ? addButton(controls, "", () => begin(1 - match.startIndex, usualComputer), "other-start") : undefined;
  const chooser = { game, engine, words, play, propose, complain: () => (status.textContent = words.say("play.illegal")) };
  // A key that is held down would play on and on.
  root.addEventListener("keydown", (event) => event instanceof KeyboardEvent && event.repeat && event.key === "Enter" && event.preventDefault());

  /** @param {number} start @param {number | undefined} computer */
  function begin(start, computer) {
    if (match.turnToUndo >= 0) left.push(match);
    match = new Match(game, engine, words, start, computer);
    show();
  }

  function undo() {
    if (match.turnToUndo >= 0) return goBack(match.turnToUndo);
    match = left.pop() ?? match;
    show();
  }

  /** The focus stays on Undo, so that Enter undoes again. @param {number} turn */
  function goBack(turn) {
    [match.moves.length, match.isGivenUp] = [turn, false];
    show();
    undoButton.focus({ preventScroll: true });
  }

  /** @param {Move} move */
  function play(move) {
    match.moves.push(move);
    // The button is about to go, and the keyboard must not land on another move.
    status.focus({ preventScroll: true });
    show(true);
  }

  function hint() {
    const move = engine.winningMove(match.state);
    status.textContent = move ? words.say(match.hintKey, { deed: words.deed(move, "deed") }) : words.say("play.hint_loss");
    moves.querySelector(".hinted")?.remove();
    if (!move) return;
    const label = capital(words.deed(move, "deed"));
    [...moves.children].find((button) => button.textContent === label)?.remove();
    const button = addButton(moves, label, () => play(move), "hinted");
    moves.prepend(button);
    button.focus({ preventScroll: true });
  }

  /** @param {Move[] | undefined} fitting */
  function propose(fitting) {
    moves.replaceChildren();
    offer(moves, match.state, fitting, chooser);
    moves.classList.toggle("proposed", fitting !== undefined);
    const how = board.querySelector("i:not(.gone), b") && words.say(`play.how_${game.board}`);
    const advice = !fitting ? how : words.say(fitting.length === 0 ? "play.illegal" : moves.querySelector("form") ? "play.type_numbers" : "play.confirm");
    status.textContent = `${fitting ? "" : match.about("turn", match.side)} ${advice ?? ""}`.trim();
  }

  function reply() {
    const move = match.reply;
    if (move) match.moves.push(move);
    else match.isGivenUp = true;
  }

  /** The moves stay where they are when the board or a message gets shorter. */
  function keepHeights() {
    for (const part of [board, notes, status, moves]) part.style.minHeight = `max(var(--least, 0px), ${part.offsetHeight}px)`;
  }

  function showEnd() {
    const hasLost = match.computer !== undefined && match.computer === match.winner;
    const turn = hasLost || (match.computer !== undefined && match.winner === undefined) ? match.turnOfMistake : -1;
    status.textContent = match.verdict + (hasLost && turn < 0 ? ` ${words.say("play.no_mistake")}` : "");
    if (turn >= 0) addButton(moves, words.say("play.to_mistake"), () => goBack(turn), "to-mistake");
  }

  /** While it `isFresh`, a move of the reader is shown alone, and nothing can be played. */
  function show(isFresh = false) {
    clearTimeout(timer);
    keepHeights();
    const { state, isOver } = match;
    const isComputers = match.side === match.computer && !isOver;
    const isOpen = !isOver && !isComputers && !isFresh;
    board.replaceChildren();
    board.setAttribute("aria-label", words.say("play.position", { position: words.position(state.heaps) }));
    BOARDS[game.board](board, { game, engine, state, start: match.start, last: match.moves.at(-1), isOpen, moves: isOpen ? engine.moves(state).moves : [], play, propose });
    roles.textContent = match.roles;
    notes.textContent = match.notes.join(" ");
    log.replaceChildren();
    for (const line of match.log.slice(-LOG_LINES)) add(log, "p", "", line);
    moves.replaceChildren();
    root.classList.toggle("waiting", !isOpen && !isOver);
    if (isOver) showEnd();
    else if (isOpen) propose(undefined);
    else status.textContent = match.log.at(-1) ?? match.about("turn", match.side);
    const next = () => (isComputers && reply(), show());
    if (!isOpen && !isOver) timer = setTimeout(next, isComputers ? PAUSE : PAUSE_FOR_TWO);
    hintButton?.setAttribute("aria-disabled", String(!isOpen));
    undoButton.setAttribute("aria-disabled", String(match.turnToUndo < 0 && left.length === 0));
    passButton?.setAttribute("aria-disabled", String(isOver || match.moves.length > 0 || match.computer === 0));
    const other = game.starts[1 - match.startIndex];
    if (startButton) startButton.textContent = words.say("play.other_start", { position: words.position(other.heaps.map(BigInt)) });
  }

  show();
}

for (const data of document.querySelectorAll(".play > script")) {
  const root = data.parentElement;
  root?.replaceChildren();
  if (root) present(root, JSON.parse(data.textContent ?? ""));
}
