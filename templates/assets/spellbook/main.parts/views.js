// A character's spells as a list by level, with numbers and counts, and as text.
"use strict";
/* global Spellpress */

(() => {
  const { casting, characters, make, marks, ticks } = Spellpress;
  const OFF_LIST = Number.MAX_SAFE_INTEGER;

  /** @type {SpellpressGlobal["label"]} */
  const label = (key, values) => Spellpress.label(`spellbook.${key}`, values);

  /** @param {BookItem} item */
  const groupOf = ({ cast }) => (cast.onList ? (cast.level ?? OFF_LIST) : OFF_LIST);

  /**
   * The worked-out values, each with a word for what it is.
   * @param {Cast} cast
   * @param {Amount[]} amounts
   */
  function numbersOf({ mark, dc, attack, lines, higherSlots }, amounts) {
    const { value } = marks;
    const parts = [
      mark && [mark],
      dc && [value(label("dc", { dc }))],
      attack && [value(label("attack", { bonus: attack }))],
      ...amounts.map(({ shown, noun, text }) => [
        Object.assign(value(shown), { title: text }),
        noun && ` ${noun}`,
      ]),
      ...Object.entries(lines).map(([key, line]) => [`${label(key)} `, value(line)]),
      ...higherSlots.map((slot) => [`${label(`slot_${slot.level}`)} `, value(slot.value)]),
    ];
    const spans = parts.flatMap((part) => (part ? [" · ", make("span", {}, ...part)] : []));
    return spans.slice(1);
  }

  /**
   * @param {BookEntry} entry
   * @param {"prepared" | "used"} what
   * @param {Character} character
   */
  function counter({ id, name }, what, character) {
    const count = character[what][id] ?? 0;

    /** @param {number} step */
    function button(step) {
      const key = `${step > 0 ? "more" : "fewer"}_${what}`;
      const isAtEnd = count + step < 0 || count + step > characters.MOST.count;
      const element = make("button", { id: `${key}:${id}`, ariaLabel: label(key, { name }) });
      element.append(step > 0 ? "+" : "−");
      element.ariaDisabled = `${isAtEnd}`;

      element.addEventListener("click", () => {
        const counts = characters.current()[what];
        const next = Math.min((counts[id] ?? 0) + step, characters.MOST.count);
        characters.change({ [what]: { ...counts, [id]: next } });
      });
      return element;
    }

    const shown = make("b", { className: count ? "" : "none" }, `${count}`);
    const parts = [make("small", {}, label(what)), button(-1), shown, button(1)];
    return make("div", { className: `counter ${what}` }, ...parts);
  }

  /**
   * @param {BookItem} item
   * @param {Character} character
   * @param {boolean} editable
   */
  function rowOf({ entry, cast }, character, editable) {
    const isAnothers = character.class && !cast.onList && cast.level !== undefined;
    const theirs = cast.whose
      ? `${cast.whose} ${cast.level}`
      : label("level_heading", { level: cast.level ?? 0 });
    const row = make(
      "li",
      {},
      make("a", { href: Spellpress.urlOf(entry.id) }, entry.name),
      make("i", {}, isAnothers ? `${entry.subtitle} · ${theirs}` : entry.subtitle),
      make("span", {}, entry.summary),
      ticks.box(entry.id, entry.name),
    );
    row.dataset.category = entry.category;

    if (cast.onList) {
      const counts = editable
        ? [counter(entry, "prepared", character), counter(entry, "used", character)]
        : [cast.prepared ? label("prepared_count", { count: cast.prepared }) : ""];
      row.append(
        make("p", { className: "numbers" }, ...numbersOf(cast, cast.amounts)),
        make("div", { className: "counts" }, ...counts),
      );
      const isSpent = cast.prepared > 0 && character.used[entry.id] >= cast.prepared;
      row.classList.toggle("spent", isSpent);
    }
    return row;
  }

  /**
   * @param {Character} character
   * @param {number} level
   */
  function slotsText(character, level) {
    const slots = casting.slots(character, level);
    if (!slots) {
      return character.level && Spellpress.bookRules ? label("too_high") : "";
    }

    const key = slots.extra ? "slots_and_extra" : "slots";
    const count = slots.count && !slots.atWill ? label(key, { count: slots.count }) : "";
    return slots.atWill ? label("at_will") : count;
  }

  /**
   * @param {number} level
   * @param {BookItem[]} items
   * @param {Character} character
   */
  function headingOf(level, items, character) {
    if (level === OFF_LIST) {
      return make("h2", { className: "level" }, label("other_heading"));
    }

    /** @param {"prepared" | "used"} what */
    function total(what) {
      const count = items.reduce((sum, { entry }) => sum + (character[what][entry.id] ?? 0), 0);
      return count ? label(`${what}_count`, { count }) : "";
    }

    const facts = [slotsText(character, level), total("prepared"), total("used")];
    const note = make("small", {}, facts.filter(Boolean).join(" · "));
    return make("h2", { className: "level" }, label("level_heading", { level }), " ", note);
  }

  Spellpress.bookViews = {
    arrange: (entries, character) =>
      entries
        .map((entry) => ({ entry, cast: casting.cast(entry, character) }))
        .sort((a, b) => groupOf(a) - groupOf(b)),

    list(items, character, editable) {
      return [...new Set(items.map(groupOf))].flatMap((level) => {
        const group = items.filter((item) => groupOf(item) === level);
        const rows = group.map((item) => rowOf(item, character, editable));
        const list = make("ul", { className: "rows" }, ...rows);
        return character.class ? [headingOf(level, group, character), list] : [list];
      });
    },

    unloaded(ids) {
      const rows = ids.map((id) => {
        const name = characters.nameOf(id);
        const link = make("a", { href: Spellpress.urlOf(id) }, name);
        return make("li", {}, link, ticks.box(id, name));
      });
      const heading = make("h2", { className: "level" }, label("not_loaded"));
      return ids.length ? [heading, make("ul", { className: "rows unloaded" }, ...rows)] : [];
    },

    withNumbers({ entry, cast }) {
      if (!cast.onList) {
        return entry;
      }

      const [start, end] = entry.descriptionAt ?? [0, 0];
      const marked = end ? marks.withAmounts(marks.description(entry), cast.amounts) : "";
      const html = entry.html.slice(0, start) + marked + entry.html.slice(end);
      const text = make("div", { innerHTML: html });

      const level = label("level_heading", { level: cast.level ?? 0 });
      const numbers = numbersOf(cast, end ? [] : cast.amounts);
      const line = make("p", { className: "numbers" }, make("b", {}, level));
      line.append(...(numbers.length ? [" · ", ...numbers] : []));

      const titles = text.querySelectorAll(":scope > :is(.block-title, .block-subtitle)");
      text.insertBefore(line, [...titles].pop()?.nextSibling ?? text.firstChild);
      return { ...entry, html: text.innerHTML };
    },
  };
})();
