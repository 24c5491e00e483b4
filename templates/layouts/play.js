// Plays a game from its solved positions. It knows no rule: it only follows the moves in the data.
(() => {
  /**
   * @typedef {[label: number, target: number]} Move
   * @typedef {{heaps: number[], lost: boolean, note?: number, moves: Move[]}} State
   * @typedef {{board: string, states: State[], labels: string[], words: Record<string, string>}} Game
   * @typedef {{state: State, isYours: boolean, story: string}} Turn
   */
  const MOST_DRAWN = 60;

  /** @param {Element} parent @param {string} tag @param {string} className @param {string} text */
  function add(parent, tag, className = "", text = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.className = className;
    element.textContent = text;
    return element;
  }

  /** @param {Element} parent @param {string} text @param {() => void} action @param {string} className */
  function addButton(parent, text, action, className = "") {
    const button = add(parent, "button", className, text);
    button.setAttribute("type", "button");
    button.addEventListener("click", action);
    return button;
  }

  /** @param {Element} board @param {number} items @param {number} label */
  function addHeap(board, items, label) {
    const heap = add(board, "div", "heap");
    const box = add(heap, "div", "items");
    for (let item = 0; item < items && items <= MOST_DRAWN; item++) add(box, "i");
    add(heap, "div", "", String(label));
  }

  /** @param {Element} root @param {Game} game */
  function start(root, { board: kind, states, labels, words }) {
    add(root, "p", "title", words.title);
    const board = add(root, "div", "board");
    board.setAttribute("role", "img");
    const status = add(root, "p", "status");
    status.setAttribute("role", "status");
    const moves = add(root, "div", "buttons moves");
    moves.setAttribute("role", "group");
    moves.setAttribute("aria-label", words.moves);
    const controls = add(root, "div", "buttons controls");
    const hintButton = addButton(controls, words.hint, hint, "hint-button");
    const undoButton = addButton(controls, words.undo, () => goTo(turns.slice(0, -1)), "undo");
    const passButton = addButton(controls, words.pass, () => goTo([...turns, reply(states[0], "")]), "pass");
    const restartButton = addButton(controls, words.restart, () => goTo(turns.slice(0, 1)), "restart");
    /** @type {Turn[]} */
    let turns = [{ state: states[0], isYours: true, story: "" }];
    const current = () => turns[turns.length - 1];
    /** @param {State} state */
    const winningMove = (state) => state.moves.find(([, target]) => states[target].lost);

    /** @param {State} state @param {string} story @returns {Turn} */
    function reply(state, story) {
      const move = winningMove(state) ?? state.moves[0];
      if (!move) return { state, isYours: false, story };
      return { state: states[move[1]], isYours: true, story: `${story}${words.computer_played} ${labels[move[0]]}. ` };
    }

    function hint() {
      const { state } = current();
      const move = winningMove(state);
      status.textContent = move ? `${words.hint_win} ${labels[move[0]]}.` : words.hint_loss;
      const button = move && moves.children[state.moves.indexOf(move)];
      if (button instanceof HTMLElement) {
        button.classList.add("hinted");
        button.focus();
      }
    }

    /** @param {Turn[]} history */
    function goTo(history) {
      turns = history;
      show();
      // The button that was pressed may be gone, so the keyboard needs a new place.
      (moves.querySelector("button") ?? restartButton).focus({ preventScroll: true });
    }

    /** @param {number[]} heaps */
    function draw(heaps) {
      const length = Math.max(...states[0].heaps) + 1;
      const isStrip = kind === "strip" && length <= MOST_DRAWN;
      board.replaceChildren();
      board.classList.toggle("strip", isStrip);
      board.setAttribute("aria-label", `${words.position}: ${heaps.join(", ")}`);
      if (isStrip) for (let field = length - 1; field >= 0; field--) addHeap(board, Number(heaps.includes(field)), field);
      else for (const heap of heaps) addHeap(board, kind === "strip" ? 1 : heap, heap);
    }

    function show() {
      const { state, isYours, story } = current();
      const isOver = state.moves.length === 0;
      const note = state.note === undefined ? "" : `${labels[state.note]} `;
      draw(state.heaps);
      status.textContent = story + (isOver ? words[state.lost === isYours ? "you_lose" : "you_win"] : note + words.your_turn);
      moves.replaceChildren();
      for (const [label, target] of state.moves) {
        addButton(moves, labels[label], () => goTo([...turns, reply(states[target], `${words.you_played} ${labels[label]}. `)]));
      }
      hintButton.toggleAttribute("disabled", isOver);
      undoButton.toggleAttribute("disabled", turns.length === 1);
      passButton.toggleAttribute("disabled", isOver || turns.length > 1);
    }

    show();
  }

  for (const data of document.querySelectorAll(".play > script")) {
    const root = data.parentElement;
    root?.replaceChildren();
    if (root) start(root, JSON.parse(data.textContent ?? ""));
  }
})();
