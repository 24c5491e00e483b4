// Prints what the script of a page knows of its start: all moves if it can list them, the outcome, and a winning move.
import { readFileSync } from "node:fs";

import { engineOf } from "../../templates/layouts/play/engines.js";

const game = JSON.parse(readFileSync(process.argv[2], "utf8").split('<script type="application/json">')[1].split("</script>")[0]);
const [engine, [{ heaps, memory }]] = [engineOf(game), game.starts];
const start = { heaps: heaps.map(BigInt), memory: memory.map(BigInt) };
const winning = engine.moves(start).moves.filter(({ to }) => engine.isLost(to));
const [first, all] = [engine.winningMove(start)?.to.heaps.join(), winning.map(({ to }) => to.heaps.join())];
console.log(JSON.stringify({ engine: Object.keys(game.engine)[0], lost: engine.isLost(start), first, all: engine.moves(start).isComplete ? all : null }));
