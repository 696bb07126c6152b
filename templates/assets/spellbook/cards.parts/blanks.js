// Fills in the blanks that the build leaves in a card for the tags that depend on the caster.
"use strict";
/* global Spellpress */

(() => {
  const { label, make } = Spellpress;
  const MOST_BOXES = 12;

  // src/format/formatter_blanks.h puts these two noncharacters around a tag's name.
  const BLANK = /\uFDE0([\w-]+)\uFDE1/g;
  const CONDITION = /^mark-(if|unless)-(.*)/;

  /** @param {string | number | undefined} text */
  const plain = (text) => make("span", {}, `${text ?? ""}`).innerHTML;

  /** @param {string | undefined} text */
  const marked = (text) => (text ? Spellpress.marks.value(text).outerHTML : "");

  /** @param {number} count */
  function boxes(count) {
    const box = '<mark class="mark-box">☐</mark> ';
    return count > MOST_BOXES ? `${box}× ${count}` : box.repeat(count);
  }

  /**
   * What each tag prints, as HTML. src/site/spellbook/entry.c has the same tags.
   * @type {Record<string, (cast: Cast, entry: BookEntry) => string>}
   */
  const tags = {
    caster: (cast) => plain(cast.caster),
    "caster-class": (cast) => plain(cast.class),
    "caster-level": (cast) => plain(cast.casterLevel || ""),
    "cast-level": (cast) => plain(cast.level),
    "cast-class": (cast) => plain(cast.whose),
    "cast-mark": (cast) => plain(cast.mark),
    "slot-level": (cast) => plain(cast.prepared ? cast.level : ""),
    copies: (cast) => plain(cast.prepared || ""),
    boxes: (cast) => boxes(cast.prepared),
    dc: (cast) => plain(cast.dc || ""),
    "attack-bonus": (cast) => plain(cast.attack),
    "cast-save": ({ dc }) => marked(dc ? label("spellbook.dc", { dc }) : ""),
    "cast-time": (cast) => marked(cast.lines.casting_time),
    "cast-range": (cast) => marked(cast.lines.range),
    "cast-area": (cast) => marked(cast.lines.area),
    "cast-effect": (cast) => marked(cast.lines.effect),
    "cast-targets": (cast) => marked(cast.lines.targets),
    "cast-duration": (cast) => marked(cast.lines.duration),
    amounts: (cast) => cast.amounts.map(({ shown }) => marked(shown)).join(", "),

    "higher-slots": (cast) =>
      cast.higherSlots
        .map(({ level, value }) => [plain(label(`spellbook.slot_${level}`)), marked(value)])
        .map((pair) => pair.join("\u00A0"))
        .join(" "),

    "cast-text": (cast, entry) =>
      Spellpress.marks.withAmounts(Spellpress.marks.description(entry), cast.amounts),

    "cast-card-text": (cast, entry) =>
      Spellpress.marks.withAmounts(
        entry.cardText ?? Spellpress.marks.description(entry),
        cast.cardAmounts,
      ),
  };

  /**
   * Like the formatter, this leaves out a block that prints nothing, and a label with no value.
   * @param {Element} card
   */
  function removeEmptyBlocks(card) {
    for (const block of card.querySelectorAll("p, dd, dl, [class^=block-]")) {
      if (!block.textContent?.trim() && !block.querySelector("img, hr")) {
        (block.matches("dd") ? block.parentElement : block)?.remove();
      }
    }
    card.querySelectorAll("dl:empty").forEach((list) => list.remove());
  }

  Spellpress.fillCard = (entry, cast) => {
    /** @param {string} name */
    const print = (name) => (Object.hasOwn(tags, name) ? tags[name](cast, entry) : "");
    const card = make("div", { innerHTML: entry.card });

    for (const mark of card.querySelectorAll("mark")) {
      const [, word, name] = CONDITION.exec(mark.className) ?? [];
      if (word) {
        mark.replaceWith(...((word === "if") === (print(name) !== "") ? mark.childNodes : []));
      }
    }

    // A description is paragraphs, and the parser ends the paragraph that its blank stood in.
    card.innerHTML = card.innerHTML.replace(BLANK, (_, name) => print(name));
    removeEmptyBlocks(card);
    return card;
  };
})();
