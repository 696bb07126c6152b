// The panel that has every filter. The one that is unfolded counts what each value would find.
"use strict";
/* global Spellpress */

(() => {
  const { label, make, search, update } = Spellpress;

  /** A longer list is put in alphabetical order. */
  const MOST_IN_GAME_ORDER = 12;

  /**
   * @param {string[]} values
   * @param {string} value
   * @param {boolean} present
   */
  function toggled(values, value, present) {
    const others = values.filter((other) => other !== value);
    return present ? [...others, value] : others;
  }

  /** One filter: a heading, and a row for each value. */
  class Section {
    wanted = /** @type {string[]} */ ([]);
    unwanted = /** @type {string[]} */ ([]);
    tally = make("span", { className: "tally" });

    /**
     * @param {Search.Filter} filter
     * @param {(wanted: string[], unwanted: string[]) => void} change
     */
    constructor(filter, change) {
      this.filter = filter;
      this.change = change;
      this.values = Spellpress.chosen.choicesOf(filter).map(({ value }) => value);
      if (!filter.numbers && this.values.length > MOST_IN_GAME_ORDER) {
        const { compare } = new Intl.Collator();
        const { nameOf } = Spellpress.chosen;
        this.values.sort((a, b) => compare(nameOf(filter, a), nameOf(filter, b)));
      }

      this.rows = this.values.map((value) => this.rowOf(value));
      this.ends = filter.numbers ? [this.endOfRange(), this.endOfRange()] : [];
      const list = make("ul", {}, ...this.rows.map(({ item }) => item));
      this.element = make("details", {}, make("summary", {}, filter.label, this.tally), list);
      this.element.setAttribute("name", "filter");
      this.element.dataset.filter = filter.name;
      if (filter.numbers) {
        const from = make("label", {}, label("filters.from"), this.ends[0]);
        const to = make("label", {}, label("filters.to"), this.ends[1]);
        list.before(make("p", { className: "range" }, from, to));
      }
    }

    /** @param {string} value */
    rowOf(value) {
      const name = Spellpress.chosen.nameOf(this.filter, value);
      const count = make("span", { className: "count" });
      const box = make("input", { type: "checkbox", value });
      box.onchange = () =>
        this.change(toggled(this.wanted, value, box.checked), toggled(this.unwanted, value, false));

      const title = label("filters.exclude", { name });
      const exclude = make("button", { className: "exclude", title, ariaLabel: title });
      exclude.hidden = this.filter.numbers;
      exclude.onclick = () => {
        const excludes = !this.unwanted.includes(value);
        this.change(toggled(this.wanted, value, false), toggled(this.unwanted, value, excludes));
      };

      const item = make("li", {}, make("label", {}, box, make("span", {}, name), count), exclude);
      return { value, item, box, count, exclude };
    }

    endOfRange() {
      const options = this.values.map((value) => make("option", { value }, value));
      const any = make("option", { value: "" }, label("filters.any"));
      return make("select", { onchange: () => this.chooseRange() }, any, ...options);
    }

    chooseRange() {
      const [from, to] = this.ends.map(({ value }) => value);
      const [least, most] = [Number(from || 0), Number(to || Infinity)].sort((a, b) => a - b);
      const inRange = this.values.filter((value) => +value >= least && +value <= most);
      this.change(from || to ? inRange : [], []);
    }

    /** @param {Chosen} chosen */
    show(chosen) {
      this.wanted = chosen.wanted.get(this.filter.name) ?? [];
      this.unwanted = chosen.unwanted.get(this.filter.name) ?? [];
      update(this.tally, { textContent: String(this.wanted.length + this.unwanted.length || "") });

      for (const { value, box, exclude } of this.rows) {
        update(box, { checked: this.wanted.includes(value) });
        update(exclude, { ariaPressed: String(this.unwanted.includes(value)) });
      }

      // An end that takes in every level on its side is left open, unless the range is one level.
      const inOrder = this.values.filter((value) => this.wanted.includes(value));
      const ends = [inOrder[0], inOrder.at(-1)];
      const limits = [this.values[0], this.values.at(-1)];
      this.ends.forEach((select, side) => {
        const staysOpen = !select.value && ends[side] === limits[side];
        update(select, { value: staysOpen ? "" : (ends[side] ?? "") });
      });
    }

    /**
     * @param {Chosen} chosen
     * @param {Search.Result} within
     */
    showCounts(chosen, within) {
      const { changed, narrow } = Spellpress.chosen;
      for (const { value, item, count } of this.rows) {
        const unwanted = toggled(this.unwanted, value, false);
        const found = narrow(within, changed(chosen, this.filter.name, [value], unwanted)).entries;
        update(count, { textContent: label("filters.count", { count: found.length }) });
        item.classList.toggle("fruitless", found.length === 0);
      }
    }
  }

  Spellpress.filterPanel = (change) => {
    const title = label("filters.title");
    const panel = make("div", { id: "filter-panel", popover: "auto", role: "dialog" });
    const list = make("div", { className: "sections" });
    const clear = make("button", { className: "button" }, label("filters.clear"));
    const done = make("button", { className: "button primary" });
    panel.ariaLabel = title;
    panel.append(list, make("p", { className: "actions" }, clear, done));

    /** @type {{chosen: Chosen, within: () => Search.Result}} */
    let state;
    /** @type {Section[]} */
    let sections = [];
    /** @type {Search.Entry[] | undefined} Those that the sections were made for. */
    let records;

    /** @param {Search.Filter} filter */
    const sectionOf = (filter) =>
      new Section(filter, (wanted, unwanted) =>
        change(Spellpress.chosen.changed(state.chosen, filter.name, wanted, unwanted)),
      );

    function draw() {
      if (!panel.matches(":popover-open")) {
        return;
      }
      if (records !== search.entries()) {
        records = search.entries();
        sections = Spellpress.chosen.filters().map(sectionOf);
        list.replaceChildren(...sections.map(({ element }) => element));
      }

      const within = state.within();
      const count = Spellpress.chosen.narrow(within, state.chosen).entries.length;
      sections.forEach((section) => section.show(state.chosen));
      sections.find(({ element }) => element.open)?.showCounts(state.chosen, within);
      update(done, { textContent: label("filters.show", { count }) });
    }

    /** A long filter that folds away would take the one below it out of sight. */
    function onToggle() {
      draw();
      const unfolded = sections.find(({ element }) => element.open)?.element;
      if (unfolded) {
        const showingEnd = unfolded.offsetTop + unfolded.offsetHeight - list.clientHeight;
        list.scrollTop = Math.min(unfolded.offsetTop, Math.max(list.scrollTop, showingEnd));
      }
    }

    clear.onclick = () => change({ ...state.chosen, wanted: new Map(), unwanted: new Map() });
    done.onclick = () => panel.hidePopover();
    list.addEventListener("toggle", onToggle, { capture: true });

    // A click in the viewer's frame does not reach this page, but takes the focus from it.
    addEventListener("blur", () => {
      if (document.activeElement instanceof HTMLIFrameElement) {
        panel.togglePopover(false);
      }
    });
    document.body.append(panel);

    return {
      open(below, name) {
        panel.style.setProperty("--top", `${below.getBoundingClientRect().bottom}px`);
        panel.togglePopover(true);
        draw();
        sections.forEach(({ element, filter }) => (element.open = filter.name === name));

        const { element } = sections.find(({ filter }) => filter.name === name) ?? sections[0];
        list.scrollTop = 0;
        onToggle();
        element.querySelector("summary")?.focus({ preventScroll: true });
      },

      show(chosen, within) {
        state = { chosen, within };
        draw();
      },
    };
  };
})();
