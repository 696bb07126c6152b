// The spellbook page: one of the reader's characters, or a shared one, in one of three views.
"use strict";
/* global Spellpress */

(() => {
  const { bookViews, characterForm, characters, entryStore } = Spellpress;
  const { copy, exports, find, make, settings, ticks } = Spellpress;
  const CARD_BATCH_MILLISECONDS = 50;

  /** @type {SpellpressGlobal["label"]} */
  const label = (key, values) => Spellpress.label(`spellbook.${key}`, values);

  // A site's own copy of entries.js would keep the entries to itself.
  Spellpress.entries.add = entryStore.add;

  const book = find("#book", HTMLElement);
  const size = find("#size", HTMLSelectElement);

  // These are made here, so that a site's own copy of the page has them too.
  const retry = make("button", { id: "retry", className: "button" }, label("retry"));
  const failure = make("span");
  const notice = make("p", { id: "failed", className: "notice", role: "alert", hidden: true });
  notice.append(failure, " ", retry);
  find("#missing", HTMLElement).before(characterForm.element, notice);
  const newDay = make("button", { id: "new-day", className: "button" }, label("new_day"));
  find("#print", HTMLElement).before(newDay);

  let character = characters.current();

  /** @type {BookItem[]} What is printed, copied and shared. */
  let items = [];

  /** @type {BookItem[]} The list also keeps what was just unticked, so that a slip is undone. */
  let listed = [];

  /** @type {Set<string>} */
  const justUnticked = new Set();

  /** @type {Pick<LookUp, "gone" | "failed">} */
  let missing = { gone: [], failed: [] };

  /** @type {Iterator<unknown>} Each step lays out the cards of one more entry. */
  let dealing = [].values();

  const sharedIds = () => exports.readLink(location.hash);
  const isShared = () => sharedIds().length > 0;
  const currentView = () => find("#views :checked", HTMLInputElement).value;
  const entries = () => items.map(({ entry }) => entry);
  const ids = () => items.map(({ entry }) => entry.id);

  /** @param {BookItem} item */
  function previewOf(item) {
    const preview = Spellpress.entries.render(bookViews.withNumbers(item));
    preview.className = "prose";
    preview.dataset.category = item.entry.category;
    return preview;
  }

  /** @param {HTMLElement} tray */
  function* deal(tray) {
    for (const { entry, cast } of items) {
      yield Spellpress.dealCards(entry, tray, cast);
    }
    tray.ariaBusy = "false";
  }

  /** @param {number} milliseconds */
  function dealFor(milliseconds) {
    const end = performance.now() + milliseconds;
    while (performance.now() < end) {
      if (dealing.next().done) {
        return true;
      }
    }
    return false;
  }

  /** Deals in batches, so that the page stays alive. */
  async function finishDealing() {
    while (!dealFor(CARD_BATCH_MILLISECONDS)) {
      await new Promise((resume) => setTimeout(resume));
    }
  }

  function showList() {
    const focused = book.contains(document.activeElement) ? document.activeElement : null;
    book.replaceChildren(
      ...bookViews.list(listed, character, !isShared()),
      ...bookViews.unloaded(missing.failed),
    );

    // The keyboard keeps its place.
    const controls = [...book.querySelectorAll("button"), ...book.querySelectorAll("input")];
    const keyOf = (/** @type {Element | null} */ part) => part?.id || part?.getAttribute("value");
    controls.find((control) => keyOf(control) === keyOf(focused))?.focus({ preventScroll: true });
  }

  function showView() {
    const view = currentView();
    size.hidden = view !== "cards";
    dealing = [].values();

    if (view === "cards") {
      const tray = make("div", { className: "tray", ariaBusy: "true" });
      tray.dataset.size = size.value;
      book.replaceChildren(tray);
      dealing = deal(tray);
      finishDealing();
    } else if (view === "text" && items.length) {
      book.replaceChildren(make("div", { className: "sheet preview" }, ...items.map(previewOf)));
    } else {
      showList();
    }
  }

  function showHeading() {
    const shared = isShared();
    const heading = find(shared ? "#shared-title" : "#own-title", HTMLElement);
    heading.dataset.usual ??= heading.textContent ?? "";
    heading.textContent = character.name || heading.dataset.usual;

    const caster = `${Spellpress.casting.className(character.class)} ${character.level || ""}`;
    const score = character.stat ? `${label("stat")} ${character.stat}` : "";
    const facts = [
      shared && character.name ? heading.dataset.usual : "",
      ...(character.class ? [caster.trim(), shared ? score : ""] : []),
      label(shared ? "entries" : "kept", { count: items.length }),
    ];
    find("#extent", HTMLElement).textContent = facts.filter(Boolean).join(" · ");
  }

  function showFrame() {
    const shared = isShared();
    const { gone, failed } = missing;
    const isEmpty = listed.length + failed.length === 0;
    const hidden = {
      "#own-title": shared,
      "#shared-title": !shared,
      ".character": shared,
      "#adopt": !shared,
      "#clear": shared,
      "#forget": shared,
      "#new-day": shared || !character.class,
      "#tools": items.length === 0,
      "#blank": !isEmpty,
      "#book": isEmpty,
      "#missing": gone.length === 0,
      "#failed": failed.length === 0 && Boolean(Spellpress.bookRules),
    };
    for (const [selector, hide] of Object.entries(hidden)) {
      find(selector, HTMLElement).hidden = hide;
    }

    const names = gone.map(characters.nameOf).join("; ");
    find("#missing span", HTMLElement).textContent = label("gone", { names });
    const count = failed.length;
    failure.textContent = count ? label("failed", { count }) : label("rules_failed");
    find("#adopt", HTMLElement).textContent = label(isCharacter() ? "adopt_character" : "adopt");
    showHeading();
  }

  const isCharacter = () => Boolean(character.name || character.class);

  // A failure shows as rules that are missing.
  const loadRules = () =>
    Spellpress.load("entries/rules.js", () => Boolean(Spellpress.bookRules)).catch(() => {});

  // Cards are measured, so their fonts must be there first.
  const loadFonts = () => Promise.allSettled([...document.fonts].map((font) => font.load()));

  let loadingRules = loadRules();
  const loadingFonts = loadFonts();

  /** @param {() => boolean} isOvertaken */
  async function loadAndShow(isOvertaken) {
    const wanted = isShared() ? sharedIds() : ticks.all();
    const { found, renamed, gone, failed } = await entryStore.lookUp(wanted);
    const unticked = await entryStore.lookUp([...justUnticked]);
    await Promise.all([loadingRules, loadingFonts]);
    if (isOvertaken()) {
      return;
    }

    if (isShared()) {
      character = characters.fromLink(location.hash);
      renamed.forEach((id, old) => (character.prepared[id] ??= character.prepared[old] ?? 0));
    } else if (renamed.size) {
      characters.rename(renamed);
      return;
    } else {
      character = characters.current();
      characters.rememberNames(found);
      characterForm.show(found);
    }

    const { compare } = new Intl.Collator();
    const all = [...new Set([...found, ...unticked.found])].sort((a, b) => compare(a.name, b.name));
    listed = bookViews.arrange(all, character);
    items = listed.filter(({ entry }) => found.includes(entry));
    missing = { gone, failed };
    showFrame();
    showView();
  }

  /** @type {Promise<void>} */
  let updating = Promise.resolve();
  let updates = 0;

  function update() {
    const turn = ++updates;
    updating = loadAndShow(() => turn !== updates);
  }

  /** Waits until the page shows the latest ticks, and all of their cards. */
  async function settle() {
    let turn;
    do {
      turn = updates;
      await updating;
      await finishDealing();
    } while (turn !== updates);
  }

  let printing = false;

  /** @param {MouseEvent} event */
  async function print(event) {
    if (printing || event.detail > 1) {
      return;
    }

    printing = true;
    try {
      find("#views [value=cards]", HTMLInputElement).checked = true;
      update();
      await settle();
      if (items.length && (!missing.failed.length || confirm(label("print_partly")))) {
        window.print();
      }
    } finally {
      printing = false;
    }
  }

  /** @param {string[]} unwanted */
  function untick(unwanted) {
    const none = Object.fromEntries(unwanted.map((id) => [id, 0]));
    const { prepared, used } = characters.current();
    justUnticked.clear();
    characters.change({ prepared: { ...prepared, ...none }, used: { ...used, ...none } });
    ticks.set(unwanted, false);
  }

  /** @type {Record<string, (event: MouseEvent) => unknown>} */
  const actions = {
    print,

    share() {
      // What did not load here may well load for whoever gets the link.
      const unloaded = missing.failed.map((id) => /** @type {BookEntry} */ ({ id }));
      const link = exports.link([...entries(), ...unloaded]);
      const rest = characters.toLink(character, [...ids(), ...missing.failed]);
      copy({ "text/plain": link + rest }, label("shared"));
    },

    "copy-text": () =>
      copy(exports.richText(items.map(bookViews.withNumbers)), label("copied_text")),

    "copy-query": () =>
      copy({ "text/plain": exports.savedQuery(entries(), character) }, label("copied_query")),

    "new-day"() {
      characters.change({ used: {} });
      Spellpress.announce(label("rested"));
    },

    retry() {
      loadingRules = Spellpress.bookRules ? loadingRules : loadRules();
      entryStore.doubt();
      update();
    },

    // The notice may be old, so the site is asked again.
    async forget() {
      entryStore.doubt();
      untick((await entryStore.lookUp(missing.gone)).gone);
    },

    adopt() {
      const wanted = [...ids(), ...missing.failed];
      if (isCharacter()) {
        characters.add(character, wanted);
      } else {
        ticks.set(wanted, true);
      }
      location.hash = "";
    },

    clear() {
      if (confirm(label("confirm_clear"))) {
        untick(ticks.all());
      }
    },
  };

  /**
   * A link to a part of the page must not replace the fragment, which may hold a shared spellbook.
   * @param {MouseEvent} event
   */
  function jumpWithinPage(event) {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    if (link instanceof HTMLAnchorElement) {
      event.preventDefault();
      const target = document.getElementById(link.hash.slice(1));
      target?.setAttribute("tabindex", "-1");
      target?.focus();
    }
  }

  for (const [id, action] of Object.entries(actions)) {
    find(`#${id}`, HTMLButtonElement).addEventListener("click", action);
  }
  find("#views", HTMLElement).addEventListener("change", showView);
  size.addEventListener("change", showView);
  document.addEventListener("click", jumpWithinPage);
  addEventListener("beforeprint", () => dealFor(Infinity));

  book.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".tick") && !isShared()) {
      justUnticked[target.checked ? "delete" : "add"](target.value);
    }
  });

  addEventListener("hashchange", () => {
    justUnticked.clear();
    update();
  });

  let shownIndex = characters.currentIndex();
  settings.watch("characters", () => {
    if (shownIndex !== characters.currentIndex()) {
      shownIndex = characters.currentIndex();
      justUnticked.clear();
    }
    update();
  });
  ticks.watch(update);
})();
