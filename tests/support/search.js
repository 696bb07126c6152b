// Runs a built site's search engine without a browser.
import fs from "node:fs";
import path from "node:path";
import vm from "node:vm";

/** Loads the engine from a site's output folder. `requested` lists the data that it asks for. */
export async function openSearch(out) {
  const requested = [];
  const run = (name) => vm.runInContext(fs.readFileSync(path.join(out, name), "utf8"), context);

  const append = (script) => {
    const name = new URL(script.src).pathname.slice(1);
    if (name.startsWith("assets/search-")) {
      requested.push(name);
    }
    setTimeout(() => {
      if (fs.existsSync(path.join(out, name))) {
        run(name);
        script.onload();
      } else {
        script.onerror();
      }
    });
  };
  const context = vm.createContext({
    document: {
      createElement: () => ({}),
      currentScript: { src: "file:///assets/core.js" },
      documentElement: { lang: "en", classList: { add() {}, toggle() {} }, dataset: {} },
      head: { append },
    },
    addEventListener() {},
    // The waits between tries are left out.
    setTimeout: (resume) => setTimeout(resume),
    URL,
  });

  vm.runInContext("var window = globalThis, parent = window;", context);
  run("assets/core.js");
  run("assets/search.js");
  const engine = context.Spellpress.search;
  await engine.load();

  /** Calls one of the engine's methods, and again until no data is on its way. */
  const settled = async (method, text) => {
    while (engine[method](text).pending) {
      await new Promise((resume) => engine.onData(resume));
    }
    return structuredClone(engine[method](text));
  };
  return {
    engine,
    requested,
    find: (text) => settled("find", text),
    query: (text) => settled("query", text),
  };
}
