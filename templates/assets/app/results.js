// The list of results. A screenful is drawn at once, and the rest when the typing pauses.
"use strict";
/* global Spellpress */

(() => {
  const { find, label, make, search, settings, ticks, update } = Spellpress;
  const ROW_PIXELS = 52; // at least: see --row-height in styles/search.css
  const PIXELS_ABOVE_LIST = 190;
  const BATCH_ROWS = 32;
  const PAUSE_MILLISECONDS = 400;
  const SCREENS_AHEAD = 3;

  const list = find("#results", HTMLOListElement);
  const scroller = find(".scroller", HTMLElement);
  const colouring = find("#colouring", HTMLFieldSetElement);

  function rowsInSight() {
    return Math.max(1, Math.ceil((innerHeight - PIXELS_ABOVE_LIST) / ROW_PIXELS));
  }

  /** @type {Pick<Search.Result, "entries" | "focus" | "mode">} */
  let shown = { entries: [], focus: "", mode: "all" };
  let colourBy = "";
  let timer = 0;
  let screenful = rowsInSight();

  /** Asking the scroller itself would have the page laid out. */
  let scrolled = false;

  /** @type {Row[]} */
  const rows = [];

  /** @type {Row | undefined} The one row that the Tab key stops at. */
  let tabStop;

  /** @type {Row | undefined} */
  let selected;

  /**
   * "Level 3" for the query's class, and else the span of its levels.
   * @param {Search.Entry} entry
   */
  function levelOf({ levels }) {
    const own = levels.get(shown.focus);
    const numbers = own === undefined ? [...levels.values()] : [own];
    const ends = new Set([Math.min(...numbers), Math.max(...numbers)]);
    return numbers.length ? label("search.level", { levels: [...ends].join("–") }) : "";
  }

  /** Rows are filled again rather than replaced, which spares the browser most of its work. */
  class Row {
    name = new Text();
    caption = new Text();
    level = new Text();
    tick = Object.assign(ticks.box("", ""), { tabIndex: -1 });
    link = make(
      "a",
      { tabIndex: -1 },
      make("b", {}, this.name),
      make("small", {}, this.caption),
      make("small", {}, this.level),
    );
    item = make("li", {}, this.link, this.tick);

    /** @param {Search.Entry} entry */
    fill(entry) {
      const filter = search.filters().find(({ name }) => name === colourBy);
      const category = filter?.categories ? entry.category : "";
      const key = filter ? (search.fact(entry, filter.fact)[0]?.key ?? category) : "";

      // The colour is never the only sign of what it stands for.
      const caption = search.fact(entry, colourBy)[0]?.text || entry.subtitle;
      const level = levelOf(entry);

      update(this.name, { data: entry.name });
      update(this.caption, { data: caption });
      update(this.level, { data: caption.startsWith(level) ? "" : level });
      update(this.item.dataset, { swatch: key.replaceAll(" ", "-") });
      update(this.tick, { hidden: Boolean(entry.page) });
      if (this.tick.value !== entry.id) {
        this.link.href = entry.url;
        ticks.assign(this.tick, entry.id, entry.name);
      }
    }

    /** @param {boolean} tabbable */
    setTabbable(tabbable) {
      this.link.tabIndex = this.tick.tabIndex = tabbable ? 0 : -1;
    }

    /** @param {boolean} current */
    setCurrent(current) {
      this.item.classList.toggle("current", current);
      this.link.ariaCurrent = current ? "true" : null;
    }
  }

  /** @param {number} count */
  function drawUpTo(count) {
    for (const entry of shown.entries.slice(rows.length, count)) {
      const row = new Row();
      row.fill(entry);
      rows.push(row);
      list.append(row.item);
    }
  }

  /** The list of everything is mostly there to be typed over, so it waits to be scrolled. */
  function wantsMore() {
    const bottom = rows.at(-1)?.item.getBoundingClientRect().bottom ?? 0;
    const nearSight = list.offsetHeight > 0 && bottom < innerHeight * SCREENS_AHEAD;
    return rows.length < shown.entries.length && (shown.mode !== "all" || nearSight);
  }

  function drawRest() {
    clearTimeout(timer);
    if (wantsMore()) {
      drawUpTo(rows.length + BATCH_ROWS);
      timer = setTimeout(drawRest);
    }
  }

  /** @param {Row | undefined} row */
  function moveTabStop(row) {
    if (row !== tabStop) {
      tabStop?.setTabbable(false);
      row?.setTabbable(true);
      tabStop = row;
    }
  }

  /** @param {Row | undefined} row */
  function mark(row) {
    selected?.setCurrent(false);
    row?.setCurrent(true);
    selected = row;
    moveTabStop(row ?? rows[0]);
  }

  const refill = () => rows.forEach((row, index) => row.fill(shown.entries[index]));

  Spellpress.results = {
    list,

    show(result, keepingPlace = false) {
      shown = result;
      if (scrolled && !keepingPlace) {
        scroller.scrollTop = 0;
      }

      const mostKept = keepingPlace ? rows.length : screenful;
      list.style.minHeight = `calc(${shown.entries.length} * var(--row-height))`;
      rows.splice(Math.min(mostKept, shown.entries.length)).forEach(({ item }) => item.remove());
      refill();
      drawUpTo(screenful);
      mark(undefined);

      clearTimeout(timer);
      timer = setTimeout(drawRest, PAUSE_MILLISECONDS);
    },

    select(id) {
      const index = shown.entries.findIndex((entry) => entry.id === id);
      drawUpTo(index + 1);
      mark(rows[index]);
      return selected?.link;
    },
  };

  scroller.addEventListener("scroll", () => {
    scrolled = scroller.scrollTop > 0;
    if (scrolled) {
      drawRest();
    }
  });
  addEventListener("resize", () => {
    screenful = rowsInSight();
    drawRest();
  });

  colouring.addEventListener("change", () => {
    settings.set("colouring", find("#colouring :checked", HTMLInputElement).value);
  });

  settings.watch("colouring", (value) => {
    colourBy = value || find("#colouring input", HTMLInputElement).value;
    for (const input of colouring.querySelectorAll("input")) {
      input.checked = input.value === colourBy;
    }
    refill();
  });
})();
