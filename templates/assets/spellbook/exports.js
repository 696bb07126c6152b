// The forms in which a spellbook leaves the browser: a link, rich text and a saved query.
"use strict";
/* global Spellpress */

(() => {
  const { label, make, root } = Spellpress;

  /**
   * A word processor has none of the site's CSS, so the markup alone must carry the look.
   * @param {BookEntry} entry
   */
  function portable(entry) {
    const text = Spellpress.entries.render(entry);
    for (const title of text.querySelectorAll(".block-title")) {
      title.replaceWith(make("h2", {}, title.textContent ?? ""));
    }
    for (const list of text.querySelectorAll("dl")) {
      const lines = [...list.children].flatMap(({ children: [label, value] }) => [
        make("br"),
        make("b", {}, ...label.childNodes),
        " ",
        ...value.childNodes,
      ]);
      list.replaceWith(make("p", {}, ...lines.slice(1)));
    }
    for (const mark of text.querySelectorAll(".mark-value")) {
      mark.replaceWith(make("b", {}, ...mark.childNodes));
    }
    text.querySelectorAll("table").forEach((table) => table.setAttribute("border", "1"));
    text.querySelectorAll("a").forEach((link) => link.setAttribute("href", link.href));
    text.querySelectorAll("img").forEach((image) => image.setAttribute("src", image.src));
    return text;
  }

  /**
   * How a saved query names a record. Where kinds share a name, the bare one is the spell's. The id
   * stands in for a name that is shared, that a list would misread, or that has nothing to go by.
   * @param {BookEntry} entry
   */
  function reference({ id, kind, name, needsPath }) {
    const misread = /[;:+]|( x|[×*]) *\d+$/i.test(name);
    if (needsPath || misread || !/[\p{L}\p{N}]/u.test(name)) {
      return id;
    }
    return kind === "spell" ? name : `${kind}:${name}`;
  }

  /**
   * The keys that describe a caster. It gives none that the build would refuse.
   * @param {BookEntry[]} entries
   * @param {Character} character
   * @returns {[string, string | number][]}
   */
  function casterKeys(entries, character) {
    const { bookRules, casting } = Spellpress;
    const canCast = [0, 1].some((level) => casting.slots(character, level));
    const prepared = entries.flatMap((entry) => {
      const { prepared: count, level = 0 } = casting.cast(entry, character);
      const hasSlot = !canCast || casting.slots(character, level, entry.game);
      const wanted = count && hasSlot && entry.game === character.game;
      return wanted ? reference(entry) + (count > 1 ? ` x${count}` : "") : [];
    });

    /** @type {[string, string | number][]} */
    const numbers = [
      ["level", character.level],
      ["stat", character.stat],
      ["caster_level", character.casterLevel],
      ["dc_bonus", casting.readDcBonuses(character.dcBonus) ? character.dcBonus : ""],
    ];
    return [
      ["game", Object.keys(bookRules?.games ?? {}).length > 1 ? character.game : ""],
      ["class", character.class],
      ...(canCast ? numbers : []),
      [bookRules?.listsKey ?? "", bookRules ? character.extraLists.join(", ") : ""],
      ["prepared", prepared.join("; ")],
    ];
  }

  /** @type {SpellpressGlobal["exports"]["savedQuery"]} */
  function savedQuery(entries, character) {
    const name = character?.name ?? "";
    const words = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z\d]+/g);
    const keys = [
      ["title", name || label("spellbook.title")],
      ...(character?.class ? casterKeys(entries, character) : []),
      ["include", entries.map(reference).join("; ")],
      ["outputs", "page, cards, book"],
    ];
    const lines = keys.filter(([, value]) => value).map(([key, value]) => `${key} = ${value}\n`);
    return `[query ${words?.join("-") ?? "my"}-spellbook]\n${lines.join("")}`;
  }

  Spellpress.exports = {
    link: (entries) => `${root}spellbook.html#${encodeURI(entries.map(({ id }) => id).join())}`,

    readLink(fragment) {
      // Unlike decodeURI, this takes a link that was cut short in the middle of a character.
      const ids = new URLSearchParams(`ids=${fragment.slice(1)}`).get("ids") ?? "";
      return [...new Set(ids.split(",").filter((id) => id.includes("/")))];
    },

    richText(entries) {
      const all = make("div", {}, ...entries.map(portable));

      // Only an element that is laid out knows where its lines end.
      document.body.append(all);
      const forms = { "text/html": all.innerHTML, "text/plain": all.innerText };
      all.remove();
      return forms;
    },

    savedQuery,
  };
})();
