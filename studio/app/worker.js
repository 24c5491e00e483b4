// Runs the core off the page's thread. An answer of null says that it has crashed.
const bindings = "./core/nimpress.js";
/** @type {Promise<{initSync(options: object): void, answer(question: string): string}>} */
const loaded = import(bindings);

onmessage = async ({ data: { module, question } }) => {
  try {
    const core = await loaded;
    core.initSync({ module });
    postMessage(core.answer(question));
  } catch {
    postMessage(null);
  }
};
