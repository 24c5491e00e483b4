// What nimpress says of the game beside its page: the rules in words, and whether the proof is short.
import { Lane } from "./core.js";
import { aboutSource, desk, enter, on } from "./desk.js";
import { byId, element } from "./dom.js";
import { language, word } from "./words.js";

export const reading = new Lane();
/** What the two texts are about, so that typing in the source asks for neither again. */
let [ofRules, ofProof] = ["", ""];

/** The proof waits for this, since both share a lane. @type {Promise<unknown>} */
let rulesRead = Promise.resolve();

const subject = () => JSON.stringify([language(), desk.form.settings]);

export function forgetReading() {
  [ofRules, ofProof] = ["", ""];
}

async function readRules() {
  // With a flaw, the source may still have the rules from before it.
  const isFlawed = desk.form.error || desk.form.flaws?.some(({ field = "" }) => /^(rules|notation)-/.test(field));
  [byId("rules").hidden, byId("rules-unclear").hidden] = [Boolean(isFlawed), !isFlawed];
  if (subject() === ofRules) return;
  [ofRules, ofProof, byId("proof").hidden] = [subject(), "", true];
  const answer = await reading.ask({ ask: "rules", ...aboutSource() });
  if (answer) byId("rules").textContent = answer.rules ?? word("rules-unclear");
}

/** Call this once the page stands, which it must not hold up. */
export async function judgeProof() {
  await rulesRead;
  if (subject() === ofProof) return;
  const own = (ofProof = subject());
  for (const wants_nearby of [false, true]) {
    const answer = await reading.ask({ ask: "proof", ...aboutSource(), wants_nearby });
    if (!answer?.length || own !== ofProof) return;
    const start = answer.nearby;
    const offer = start ? element("button", { onclick: () => enter({ "question-start": start }) }, word("proof-nearby", { start })) : "";
    byId("proof").replaceChildren(word("proof", { length: answer.length, words: answer.words ?? 0 }), " ", offer);
    Object.assign(byId("proof"), { hidden: false, className: answer.length === "short" ? "note" : "warning" });
    if (answer.length === "short") return;
  }
}

export function startReading() {
  on(["form"], () => (rulesRead = Promise.all([rulesRead, readRules()])));
}
