// Puts questions to nimpress: to the program that serves the page, or else to WebAssembly in a worker.
import { language, word } from "./words.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {{answer(question: string): Promise<string>, stop(): void}} Engine */

/** A newer question waits no longer than this for the one before it, in milliseconds. */
const PATIENCE = 350;

/** @type {import("./types.js").Host} */
export const host = await (await fetch("host.json")).json();
const compiled = host.folder ? null : fetch("core/nimpress_bg.wasm").then(async (file) => WebAssembly.compile(await file.arrayBuffer()));

/** @param {string} path @param {string} body @returns {Promise<string>} */
async function post(path, body) {
  const response = await fetch(path, { method: "POST", body, referrerPolicy: "same-origin" });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** @param {string} key @returns {Answer} */
const failure = (key) => ({ error: { message: word(key), remedy: word(`${key}-remedy`), isPassing: true } });

/** Has the program do an errand in its folder. @param {object} errand @returns {Promise<Answer>} */
export const inFolder = (errand) =>
  post(`folder?${language()}`, JSON.stringify(errand)).then(JSON.parse, (reason) => failure(reason instanceof TypeError ? "program-gone" : "no-answer"));

/** @returns {Engine} */
function program() {
  let name = "";
  const stop = () => void fetch(`stop?${name}`, { method: "POST", keepalive: true, referrerPolicy: "same-origin" }).catch(() => {});
  addEventListener("pagehide", stop);
  return { answer: (question) => post(`answer?${(name = crypto.randomUUID())}`, question), stop };
}

/** @returns {Engine} */
function webAssembly() {
  const start = () => new Worker("worker.js", { type: "module" });
  let worker = start();
  const stop = () => {
    worker.terminate();
    worker = start();
  };
  /** @param {string} question @returns {Promise<string>} */
  const answer = (question) =>
    new Promise((resolve, reject) => {
      const own = worker;
      // After a trap, the core's memory is no longer to be trusted.
      own.onerror = () => (stop(), reject(new Error()));
      own.onmessage = ({ data }) => (data === null ? (stop(), reject(new Error())) : resolve(data));
      compiled?.then((module) => own.postMessage({ module, question }), reject);
    });
  return { answer, stop };
}

/** Works on one question at a time, and only the newest matters. */
export class Lane {
  #engine = host.folder ? program() : webAssembly();
  /** @type {{since: number, done: Promise<unknown>, drop(): void} | null} */
  #running = null;
  #newest = 0;

  /** Resolves to null if a newer question has come, or `stop`. @param {object} question @returns {Promise<Answer | null>} */
  async ask(question) {
    const number = ++this.#newest;
    if (this.#running) {
      const left = this.#running.since + PATIENCE - performance.now();
      await Promise.race([this.#running.done, new Promise((resolve) => setTimeout(resolve, left))]);
      if (number !== this.#newest) return null;
      this.#abandon();
    }
    let drop = () => {};
    /** @type {Promise<Answer | null>} */
    const done = new Promise((resolve) => {
      drop = () => resolve(null);
      const failed = (/** @type {unknown} */ reason) => resolve(failure(host.folder && reason instanceof TypeError ? "program-gone" : "no-answer"));
      this.#engine.answer(JSON.stringify({ lang: language(), ...question })).then(JSON.parse).then(resolve, failed);
    });
    const ended = done.then(() => {
      if (this.#running?.drop === drop) this.#running = null;
    });
    this.#running = { since: performance.now(), done: ended, drop };
    const answer = await done;
    return number === this.#newest ? answer : null;
  }

  #abandon() {
    if (!this.#running) return;
    this.#engine.stop();
    this.#running.drop();
    this.#running = null;
  }

  stop() {
    this.#newest++;
    this.#abandon();
  }
}
