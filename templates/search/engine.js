// Spellpress.search: loads the data, and puts words and queries to it.
// The build joins this folder's files into assets/search.js, inside one function.
/* global Spellpress, addColumns, completeAt, evaluateQuery, facetsOf, factOf */
/* global factsNeeded, findWords, focusOf, indexDescription, indexWords, openLibrary */
/* global libraryWithPages, pageEntries, parseQuery, separateWords */

/** The part that has the text of the campaign pages and volumes. It loads as a costly fact does. */
const PAGE_TEXTS = "pages";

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
  /** @type {Search.Loaded | null} */
  #loaded = null;
  /** @type {Map<string, Search.PartData>} */
  #received = new Map();
  /** @type {Promise<void> | null} */
  #loading = null;
  /** @type {(() => void)[]} */
  #listeners = [];

  get #data() {
    if (!this.#loaded) {
      throw new Error("the search's data has not been loaded");
    }
    return this.#loaded;
  }

  /** @param {string} part */
  async #fetch(part) {
    await Spellpress.load(`assets/search-${part}.js`, () => this.#received.has(part));
    const data = /** @type {Required<Search.PartData>} */ (this.#received.get(part));
    this.#received.delete(part);
    return data;
  }

  /** Loads the first part, and starts afresh from it unless it is of the same records as before. */
  async #open() {
    const part = await this.#fetch("data");
    if (part.stamp !== this.#loaded?.library.stamp) {
      const library = openLibrary(part);
      const pages = pageEntries(part.pages, library.entries.length);
      const withPages = libraryWithPages(library, pages);
      const index = indexWords(withPages);
      this.#loaded = { library, pages, withPages, index, requests: new Map() };
    }
  }

  /**
   * @param {Search.Loaded} loaded
   * @param {string} fact
   */
  async #loadCostly({ library, pages, index }, fact) {
    if (fact === PAGE_TEXTS) {
      const { texts } = await this.#fetch(PAGE_TEXTS);
      await inSlices(pages, (page) => index.descriptions.add(page.index, texts[page.id] ?? ""));
      return;
    }

    const length = Math.ceil(library.entries.length / library.shardSize);
    const parts = await Promise.all(
      Array.from({ length }, (_, shard) => this.#fetch(`${fact}-${shard}`)),
    );
    if (parts.some(({ stamp }) => stamp !== library.stamp)) {
      throw new Error(Spellpress.label("search.site_changed"));
    }
    addColumns(library, parts);

    if (fact === "text") {
      await inSlices(library.entries, (entry) => indexDescription(library, index, entry));
    }
  }

  /**
   * @param {string} fact
   * @param {Search.Request} request
   */
  async #fulfil(fact, request) {
    try {
      await this.#loadCostly(this.#data, fact);
    } catch (error) {
      // If the site was republished meanwhile, the next search asks for the new files.
      Spellpress.refreshVersions();
      await this.#open().catch(() => {});
      request.problem = /** @type {Error} */ (error).message;
    }
    request.pending = false;
    this.#listeners.forEach((listener) => listener());
  }

  /**
   * Sends for a fact that the first load lacks.
   * @param {string} fact
   * @returns {Search.Request}
   */
  #request(fact) {
    const { library, requests } = this.#data;
    const known = requests.get(fact);
    if (known || library.columns.has(fact)) {
      return known ?? { pending: false, problem: "" };
    }

    const request = { pending: true, problem: "" };
    requests.set(fact, request);
    this.#fulfil(fact, request);
    return request;
  }

  /** What a search for words looks in, besides the first part. */
  #textFacts() {
    return this.#data.pages.length ? ["text", PAGE_TEXTS] : ["text"];
  }

  /**
   * @param {string} words
   * @param {string | null} phrases
   * @param {boolean} [withPages]
   * @returns {Search.Result}
   */
  #answer(words, phrases, withPages = false) {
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
      problem: "",
    };
    if (result.fault) {
      return result;
    }

    const query = parsed?.query ?? { kind: "all", parts: [] };
    const wanted = [...factsNeeded(query), ...(words ? this.#textFacts() : [])];
    const requests = wanted.map((fact) => this.#request(fact));
    result.pending = requests.some(({ pending }) => pending);
    result.problem = requests.find(({ problem }) => problem)?.problem ?? "";

    // Without its facts, a negated phrase would match everything.
    if (factsNeeded(query).every((fact) => library.columns.has(fact))) {
      const answer = evaluateQuery(library, query);
      const candidates = words ? findWords(this.#data.withPages, index, words) : library.entries;
      const takesPages = withPages && !parsed;
      result.entries = candidates.filter((entry) =>
        entry.page ? takesPages : answer[entry.index],
      );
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
    this.#loading ??= this.#open().catch((error) => {
      this.#loading = null;
      throw error;
    });
    return this.#loading;
  }

  retry() {
    const { requests } = this.#data;
    requests.forEach(({ problem }, fact) => problem && requests.delete(fact));
  }

  async warmUp() {
    this.#textFacts().forEach((fact) => this.#request(fact));
    await inSlices(REHEARSALS, (text) => [this.find(text), this.complete(text, text.length)]);
  }

  /** @param {() => void} listener */
  onData(listener) {
    this.#listeners.push(listener);
  }

  entries() {
    return this.#data.library.entries;
  }

  pages() {
    return this.#data.pages;
  }

  /**
   * @param {Search.Entry} entry
   * @param {string} name
   */
  fact(entry, name) {
    return entry.page ? [] : factOf(this.#data.library, entry.index, name);
  }

  /** @param {string} text */
  find(text, { pages = false } = {}) {
    const { words, phrases } = separateWords(this.#data.library, this.#data.index, text);
    return this.#answer(words, phrases.trim() ? phrases : null, pages);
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
