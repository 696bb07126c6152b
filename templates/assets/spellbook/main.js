// The spellbook page: the reader's own ticks, or those in a shared link, in one of three views.
"use strict";
/* global Spellpress */

(() => {
  const { copy, exports, find, make, ticks } = Spellpress;
  const CARD_BATCH_MILLISECONDS = 50;

  const book = find("#book", HTMLElement);
  const size = find("#size", HTMLSelectElement);

  /** @type {BookEntry[]} What is printed, copied and shared. */
  let entries = [];

  /** @type {BookEntry[]} The list also keeps what was just unticked, so that a slip is undone. */
  let listed = [];

  /** @type {string[]} Ids that the site has no record for. */
  let missing = [];

  const sharedIds = () => exports.readLink(location.hash);
  const currentView = () => find("#views :checked", HTMLInputElement).value;

  /** @param {BookEntry} entry */
  function rowOf(entry) {
    const row = make(
      "li",
      {},
      make("a", { href: Spellpress.urlOf(entry.id) }, entry.name),
      make("i", {}, entry.subtitle),
      make("span", {}, entry.summary),
      ticks.box(entry.id, entry.name),
    );
    row.dataset.category = entry.category;
    return row;
  }

  /** @param {BookEntry} entry */
  function previewOf(entry) {
    const preview = Spellpress.entries.render(entry);
    preview.className = "prose";
    preview.dataset.category = entry.category;
    return preview;
  }

  /** Deals in batches, so that the page stays alive, and stops if the view is replaced. */
  async function showCards() {
    const tray = make("div", { className: "tray", ariaBusy: "true" });
    tray.dataset.size = size.value;
    book.replaceChildren(tray);

    let started = performance.now();
    for (const entry of entries) {
      if (performance.now() - started > CARD_BATCH_MILLISECONDS) {
        await new Promise((resume) => setTimeout(resume));
        started = performance.now();
      }
      if (!tray.isConnected) {
        return;
      }
      Spellpress.dealCards(entry, tray);
    }
    tray.ariaBusy = "false";
  }

  async function showView() {
    const view = currentView();
    size.hidden = view !== "cards";
    if (view === "cards") {
      await showCards();
    } else if (view === "text" && entries.length) {
      book.replaceChildren(make("div", { className: "sheet preview" }, ...entries.map(previewOf)));
    } else {
      book.replaceChildren(make("ul", { className: "rows" }, ...listed.map(rowOf)));
    }
  }

  /** @param {boolean} shared */
  function showFrame(shared) {
    const hidden = {
      "#own-title": shared,
      "#shared-title": !shared,
      "#adopt": !shared,
      "#clear": shared,
      "#forget": shared,
      "#tools": entries.length === 0,
      "#blank": listed.length > 0,
      "#book": listed.length === 0,
      "#missing": missing.length === 0,
    };
    for (const [selector, hide] of Object.entries(hidden)) {
      find(selector, HTMLElement).hidden = hide;
    }

    const extent = entries.length === 1 ? "1 entry" : `${entries.length} entries`;
    find("#extent", HTMLElement).textContent = shared ? extent : `${extent}, kept in this browser`;
    find("#missing span", HTMLElement).textContent = `Could not be found: ${missing.join(", ")}.`;
  }

  let updates = 0;

  async function update() {
    const turn = ++updates;
    const shared = sharedIds().length > 0;
    const ids = new Set(shared ? sharedIds() : ticks.all());
    const loaded = await Spellpress.entries.load([...new Set([...ids, ...listed.map(idOf)])]);
    if (turn !== updates) {
      return;
    }

    // Leaving the rows alone keeps the keyboard's place in them.
    const sameRows = currentView() === "list" && loaded.length === listed.length;
    const found = new Set(loaded.map(idOf));
    listed = loaded;
    entries = loaded.filter(({ id }) => ids.has(id));
    missing = [...ids].filter((id) => !found.has(id));

    showFrame(shared);
    if (!sameRows) {
      await showView();
    }
  }

  /** @param {BookEntry} entry */
  function idOf(entry) {
    return entry.id;
  }

  /** @type {Record<string, () => unknown>} */
  const actions = {
    share: () => copy({ "text/plain": exports.link(entries) }, "Copied a link to this spellbook."),
    "copy-text": () => copy(exports.richText(entries), "Copied as rich text."),
    "copy-query": () =>
      copy({ "text/plain": exports.savedQuery(entries) }, "Copied for site.conf."),
    forget: () => ticks.set(missing, false),

    async print() {
      find("#views [value=cards]", HTMLInputElement).checked = true;
      await showView();
      window.print();
    },

    adopt() {
      ticks.set(entries.map(idOf), true);
      location.hash = "";
    },

    clear() {
      if (confirm("Remove everything from your spellbook?")) {
        listed = [];
        ticks.set(ticks.all(), false);
      }
    },
  };

  for (const [id, action] of Object.entries(actions)) {
    find(`#${id}`, HTMLButtonElement).addEventListener("click", action);
  }
  find("#views", HTMLElement).addEventListener("change", showView);
  size.addEventListener("change", showView);
  addEventListener("hashchange", () => {
    listed = [];
    update();
  });
  ticks.watch(update);
})();
