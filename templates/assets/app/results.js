// The list of results. A screenful is drawn at once, and the rest when the typing pauses.
"use strict";
/* global Spellpress */

(() => {
  const { find, make, settings, ticks } = Spellpress;
  const FIRST_ROWS = 16;
  const BATCH_ROWS = 64;
  const PAUSE_MILLISECONDS = 200;

  const list = find("#results", HTMLOListElement);
  const colouring = find("#colouring", HTMLFieldSetElement);

  /** @type {Search.Entry[]} */
  let entries = [];
  let focus = "";
  let colourBy = "";
  let timer = 0;

  /** @type {Element | undefined} The one row that the Tab key stops at. */
  let tabStop;

  /**
   * "Level 3" for the query's class, and else the span of its levels.
   * @param {Search.Entry} entry
   */
  function levelOf({ levels }) {
    const numbers = levels.has(focus) ? [levels.get(focus) ?? 0] : [...levels.values()];
    const ends = new Set([Math.min(...numbers), Math.max(...numbers)]);
    return numbers.length ? `Level ${[...ends].join("–")}` : "";
  }

  /**
   * @param {HTMLElement} row
   * @param {Search.Entry} entry
   */
  function colour(row, entry) {
    const swatches = { school: entry.category, source: entry.sourceGroup };
    row.dataset.swatch = swatches[/** @type {keyof swatches} */ (colourBy)] ?? "";

    // The colour is never the only sign of what it stands for.
    const source = Spellpress.search.fact(entry, "source")[0]?.text;
    const caption = (colourBy === "source" && source) || entry.subtitle;
    row.querySelector("small")?.replaceChildren(caption);
  }

  /** @param {Search.Entry} entry */
  function rowOf(entry) {
    const parts = [make("b", {}, entry.name), make("small"), make("small", {}, levelOf(entry))];
    const link = make("a", { href: entry.url, tabIndex: -1 }, ...parts);
    const tick = Object.assign(ticks.box(entry.id, entry.name), { tabIndex: -1 });
    const row = make("li", {}, link, tick);
    colour(row, entry);
    return row;
  }

  /** @param {number} count */
  function drawUpTo(count) {
    list.append(...entries.slice(list.childElementCount, count).map(rowOf));
  }

  function drawRest() {
    drawUpTo(list.childElementCount + BATCH_ROWS);
    if (list.childElementCount < entries.length) {
      timer = setTimeout(drawRest);
    }
  }

  /** @param {Element | undefined} row */
  function moveTabStop(row) {
    tabStop?.querySelectorAll("a, input").forEach((part) => part.setAttribute("tabindex", "-1"));
    row?.querySelectorAll("a, input").forEach((part) => part.removeAttribute("tabindex"));
    tabStop = row;
  }

  Spellpress.results = {
    list,

    show(result) {
      ({ entries, focus } = result);
      list.replaceChildren();
      list.parentElement?.scrollTo(0, 0);
      drawUpTo(FIRST_ROWS);
      moveTabStop(list.children[0]);

      clearTimeout(timer);
      timer = setTimeout(drawRest, PAUSE_MILLISECONDS);
    },

    select(id) {
      list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      const index = entries.findIndex((entry) => entry.id === id);
      if (index < 0) {
        return undefined;
      }

      drawUpTo(index + FIRST_ROWS);
      moveTabStop(list.children[index]);
      const link = list.children[index].querySelector("a") ?? undefined;
      link?.setAttribute("aria-current", "true");
      return link;
    },
  };

  colouring.addEventListener("change", () => {
    settings.set("colouring", find("#colouring :checked", HTMLInputElement).value);
  });

  settings.watch("colouring", (value) => {
    colourBy = value || "school";
    for (const input of colouring.querySelectorAll("input")) {
      input.checked = input.value === colourBy;
    }
    list.querySelectorAll("li").forEach((row, index) => colour(row, entries[index]));
  });
})();
