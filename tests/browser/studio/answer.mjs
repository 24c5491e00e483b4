// Puts each line of a file as a question to the static site's WebAssembly, and prints the answers: `answer.mjs FOLDER FILE`.
import { readFileSync } from "node:fs";

const [site, questions] = process.argv.slice(2);
const core = await import(`data:text/javascript;base64,${readFileSync(`${site}/core/nimpress.js`, "base64")}`);
core.initSync({ module: readFileSync(`${site}/core/nimpress_bg.wasm`) });
for (const question of readFileSync(questions, "utf8").split("\n")) console.log(core.answer(question));
