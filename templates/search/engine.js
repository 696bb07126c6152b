// Spellpress.search: loads the data, and puts words and queries to it.
// The build joins this folder's files into assets/search.js, inside one function.
/* global Spellpress, addColumns, completeAt, evaluateQuery, facetsOf, factOf */
/* global factsNeeded, findWords, focusOf, indexDescription, indexWords, openLibrary */
/* global parseQuery, separateWords */

/** How long work in the background may keep a keystroke waiting. */
const SLICE_MILLISECONDS = 4;

/** Between them these run most of the engine, which is several times slower the first time. */
const REHEARSALS = ["a", "wall of fier", "the spell", "kind is spell & level <= 3", "kind is spel"];

/**
 * Does something with each item, and lets the page have its turn in between.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} work
 */
async function inSlices(items, work) {
  let started = 0;
  for (const item of items) {
    if (Date.now() - started >= SLICE_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      started = Date.now();
    }
    work(item);
  }
}

/** @implements {Search.Engine} */
class SearchEngine {
  /** @type {{library: Search.Library, index: Search.WordIndex} | null} */
  #loaded = null;
  /** @type {Map<string, Search.PartData>} */
  #received = new Map();
  /** @type {Promise<void> | null} */
  #loading = null;
  /** @type {Map<string, boolean>} The costly facts asked for, and whether each is still awaited. */
  #awaited = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];

  get #data() {
    if (!this.#loaded) {
      throw new Error("the search's data has not been loaded");
    }
    return this.#loaded;
  }

  /**
   * A page opened from disk may not fetch, but it may run a script.
   * @param {string} part
   * @param {string} suffix
   * @returns {Promise<Search.PartData>}
   */
  #fetch(part, suffix) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${Spellpress.root}assets/search-${part}.js${suffix}`;
      script.charset = "utf-8";
      script.onload = script.onerror = () => {
        const data = this.#received.get(part);
        this.#received.delete(part);
        return data ? resolve(data) : reject(new Error(`cannot load ${script.src}`));
      };
      document.head.append(script);
    });
  }

  /** @param {string} fact */
  async #loadCostly(fact) {
    const { library, index } = this.#data;
    const length = Math.ceil(library.entries.length / library.shardSize);
    const parts = await Promise.all(
      Array.from({ length }, (_, shard) => this.#fetch(`${fact}-${shard}`, `?${library.stamp}`)),
    );
    if (parts.some(({ stamp }) => stamp !== library.stamp)) {
      throw new Error("the site has changed since this page was loaded");
    }
    addColumns(library, parts);

    if (fact === "text") {
      await inSlices(library.entries, (entry) => indexDescription(library, index, entry));
    }
  }

  /**
   * Sends for a fact that the first load lacks. Returns whether it is still to come.
   * @param {string} fact
   */
  #request(fact) {
    if (!this.#data.library.columns.has(fact) && !this.#awaited.has(fact)) {
      this.#awaited.set(fact, true);
      this.#loadCostly(fact)
        .catch((error) => console.warn(error))
        .then(() => {
          this.#awaited.set(fact, false);
          this.#listeners.forEach((listener) => listener());
        });
    }
    return this.#awaited.get(fact) ?? false;
  }

  /**
   * @param {string} words
   * @param {string | null} phrases
   * @returns {Search.Result}
   */
  #answer(words, phrases) {
    const { library, index } = this.#data;
    const parsed = phrases === null ? null : parseQuery(library, phrases);
    const queryMode = words ? "mixed" : "query";
    const wordsMode = words ? "words" : "all";

    /** @type {Search.Result} */
    const result = {
      state: parsed?.fault?.state ?? "ok",
      fault: parsed?.fault ?? null,
      mode: parsed ? queryMode : wordsMode,
      words,
      entries: [],
      focus: (parsed?.query && focusOf(parsed.query)) ?? "",
      pending: false,
    };
    if (result.fault) {
      return result;
    }

    const query = parsed?.query ?? { kind: "all", parts: [] };
    const queryWaits = factsNeeded(query).filter((fact) => this.#request(fact)).length > 0;
    result.pending = (Boolean(words) && this.#request("text")) || queryWaits;

    // Without its facts, a negated phrase would match everything.
    if (!queryWaits && factsNeeded(query).every((fact) => library.columns.has(fact))) {
      const answer = evaluateQuery(library, query);
      const candidates = words ? findWords(library, index, words) : library.entries;
      result.entries = candidates.filter((entry) => answer[entry.index]);
    }
    return result;
  }

  /**
   * @param {string} part
   * @param {unknown} data
   */
  receive(part, data) {
    this.#received.set(part, /** @type {Search.PartData} */ (data));
  }

  load() {
    this.#loading ??= this.#fetch("data", "").then((part) => {
      const library = openLibrary(/** @type {Required<Search.PartData>} */ (part));
      this.#loaded = { library, index: indexWords(library) };
    });
    return this.#loading;
  }

  async warmUp() {
    this.#request("text");
    await inSlices(REHEARSALS, (text) => [this.find(text), this.complete(text, text.length)]);
  }

  /** @param {() => void} listener */
  onData(listener) {
    this.#listeners.push(listener);
  }

  entries() {
    return this.#data.library.entries;
  }

  /**
   * @param {Search.Entry} entry
   * @param {string} name
   */
  fact(entry, name) {
    return factOf(this.#data.library, entry.index, name);
  }

  /** @param {string} text */
  find(text) {
    const { words, phrases } = separateWords(this.#data.library, this.#data.index, text);
    return this.#answer(words, phrases.trim() ? phrases : null);
  }

  /** @param {string} text */
  query(text) {
    return this.#answer("", text);
  }

  /**
   * @param {string} text
   * @param {number} caret
   */
  complete(text, caret) {
    return completeAt(this.#data.library, text, caret);
  }

  filters() {
    return this.#data.library.filters;
  }

  facets(focus = "") {
    return facetsOf(this.#data.library, focus);
  }
}

Spellpress.search = new SearchEngine();
