// The buttons that open the filters, and a chip for each choice. They keep nothing of their own:
// they show what a query says, and write a new one.
"use strict";
/* global Spellpress */

(() => {
  const { find, label, make, search, update } = Spellpress;
  const { changed, filters, nameOf, read, write } = Spellpress.chosen;

  const bar = find(".filters", HTMLElement);
  const chips = make("ul", { className: "chosen", ariaLabel: label("filters.title") });

  /** @type {(text: string) => void} */
  let listener = () => {};

  /** @type {{text: string, records: Search.Entry[], chosen: Chosen} | undefined} */
  let shown;

  /** @param {Chosen} chosen */
  const change = (chosen) => listener(write(chosen));
  const panel = Spellpress.filterPanel(change);

  /**
   * @param {string} name
   * @param {string} words
   */
  function buttonOf(name, words) {
    const button = make("button", { type: "button", id: `filter-${name || "all"}` }, words);
    button.ariaHasPopup = "dialog";
    button.disabled = true;
    button.onclick = () => panel.open(bar, name);
    return button;
  }

  // The template has a list for each filter that is to have a button.
  const buttons = new Map([["", buttonOf("", label("filters.more"))]]);
  for (const select of bar.querySelectorAll("select[id^=filter-]")) {
    const name = select.id.slice("filter-".length);
    const button = buttonOf(name, select.querySelector("option")?.text ?? name);
    buttons.set(name, button);
    select.replaceWith(button);
  }
  bar.append(buttons.get("") ?? "");
  bar.classList.add("filter-buttons");
  bar.after(chips);

  /**
   * @param {string} words
   * @param {Chosen} without what is chosen once the chip is removed
   */
  function chipOf(words, without) {
    const button = make("button", { type: "button" }, words);
    button.ariaLabel = label("filters.remove", { name: words });
    button.onclick = () => {
      change(without);
      buttons.get("")?.focus();
    };
    return make("li", {}, button);
  }

  /**
   * "1–3" for a run of levels, and else the values' names.
   * @param {Search.Filter} filter
   * @param {string[]} values
   */
  function listOf(filter, values) {
    if (!filter.numbers) {
      return values.map((value) => nameOf(filter, value)).join(", ");
    }
    const levels = values.map(Number).sort((a, b) => a - b);
    const [from, to] = [levels[0], levels[levels.length - 1]];
    const isRun = levels.length > 1 && to - from === levels.length - 1;
    return isRun ? label("filters.range", { from, to }) : levels.join(", ");
  }

  /**
   * @param {Chosen} chosen
   * @param {Search.Filter} filter
   */
  function chipsOf(chosen, filter) {
    const wanted = chosen.wanted.get(filter.name) ?? [];
    const unwanted = chosen.unwanted.get(filter.name) ?? [];

    /** @param {string} values */
    const named = (values) =>
      filter.flag ? values : label("filters.chosen", { filter: filter.label, values });
    const some = [];
    if (wanted.length) {
      some.push(chipOf(named(listOf(filter, wanted)), changed(chosen, filter.name, [], unwanted)));
    }
    if (unwanted.length) {
      const words = named(label("filters.excluded", { name: listOf(filter, unwanted) }));
      some.push(chipOf(words, changed(chosen, filter.name, wanted, [])));
    }
    return some;
  }

  /** @param {Chosen} chosen */
  function draw(chosen) {
    chips.replaceChildren(...search.filters().flatMap((filter) => chipsOf(chosen, filter)));
    for (const [name, button] of buttons) {
      const offered = filters().some((filter) => filter.name === name || !name);
      update(button, { disabled: false, hidden: !offered });
      button.classList.toggle("set", chosen.wanted.has(name) || chosen.unwanted.has(name));
    }
  }

  Spellpress.filters = {
    reflect(text, typed) {
      if (shown?.text !== text || shown.records !== search.entries()) {
        shown = { text, records: search.entries(), chosen: read(text) };
        draw(shown.chosen);
      }
      const { chosen } = shown;
      panel.show(chosen, () => typed ?? search.find(chosen.others.join(" & ")));
    },

    describe: () => [...chips.children].map(({ textContent }) => textContent).join(" · "),

    listen(newListener) {
      listener = newListener;
    },
  };
})();
