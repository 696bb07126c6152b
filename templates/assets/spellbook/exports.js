// The forms in which a spellbook leaves the browser: a link, rich text and a saved query.
"use strict";
/* global Spellpress */

(() => {
  const { make, root } = Spellpress;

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
    text.querySelectorAll("table").forEach((table) => table.setAttribute("border", "1"));
    text.querySelectorAll("a").forEach((link) => link.setAttribute("href", link.href));
    text.querySelectorAll("img").forEach((image) => image.setAttribute("src", image.src));
    return text;
  }

  /**
   * How an `include` list names a record. Where kinds share a name, the bare one is the spell's.
   * The slug stands in for a name that the list would cut in two, or that has nothing to go by.
   * @param {BookEntry} entry
   */
  function reference({ id, kind, name }) {
    const usable = /[\p{L}\p{N}]/u.test(name) && !/[;:]/.test(name);
    const spelling = usable ? name : id.slice(id.indexOf("/") + 1);
    return kind === "spell" ? spelling : `${kind}:${spelling}`;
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

    savedQuery: (entries) =>
      [
        "[query my-spellbook]",
        "title = My spellbook",
        `include = ${entries.map(reference).join("; ")}`,
        "outputs = page, cards, book",
        "",
      ].join("\n"),
  };
})();
