// Lays a record out on cards, as the PDF decks do. Text that is too long shrinks, and then
// continues on more cards.
"use strict";
/* global Spellpress */

(() => {
  const { make } = Spellpress;
  const POINT_SIZES = [7.5, 7.25, 7, 6.75, 6.5];
  const CONTINUED_POINT_SIZE = 7;
  const TITLE_POINT_SIZES = [11, 10, 9, 8];
  const LEAST_TABLE_SCALE = 0.75;
  const SVG = "http://www.w3.org/2000/svg";

  /** @typedef {(name: string) => Node[]} Blocks Gives copies of what the blocks of a name hold. */

  /**
   * A table that is too wide gets smaller type, and breaks words only if that is not enough.
   * @param {HTMLTableElement} table
   * @param {number} width
   */
  function narrow(table, width) {
    table.style.cssText = "overflow-wrap: normal";
    if (table.offsetWidth > width) {
      table.style.fontSize = `${Math.max((width - 2) / table.offsetWidth, LEAST_TABLE_SCALE)}em`;
    }
    if (table.offsetWidth > width) {
      table.style.overflowWrap = "anywhere";
    }
  }

  /** @param {string} category */
  function emblemOf(category) {
    const emblems = new Map(Object.entries(Spellpress.bookRules?.emblems ?? {}));
    const outline = emblems.get(category) ?? emblems.get("default");
    if (!outline) {
      return [];
    }

    const emblem = document.createElementNS(SVG, "svg");
    emblem.setAttribute("viewBox", "0 0 1000 1000");
    emblem.setAttribute("aria-hidden", "true");
    emblem.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outline);
    return [emblem];
  }

  /**
   * Takes the blocks that have a fixed place on the card out of its text.
   * @param {Element} content
   * @returns {Blocks}
   */
  function takeFixedBlocks(content) {
    const names = ["title", "tagline", "level", "level-note", "bottom", "footer"];
    const taken = [...content.querySelectorAll(names.map((name) => `.block-${name}`).join())];
    taken.forEach((block) => block.remove());

    return (name) =>
      taken
        .filter((block) => block.matches(`.block-${name}`))
        .flatMap((block) => [...block.childNodes])
        .flatMap((node) => (node.nodeName === "P" ? [...node.childNodes] : [node]))
        .map((node) => node.cloneNode(true));
  }

  /**
   * @param {BookEntry} entry
   * @param {Blocks} blocks
   * @param {HTMLElement} tray
   */
  function addCard(entry, blocks, tray) {
    /** @param {string} name */
    const part = (name) => make("div", { className: `card-${name}` }, ...blocks(name));

    const title = make("h2", {}, ...blocks("title"));
    const names = make("div", { className: "card-names" }, title, part("tagline"));
    const rank = make("div", { className: "card-rank" }, part("level"), part("level-note"));
    const header = make("header", {}, ...emblemOf(entry.category), names, rank);

    const body = make("div", { className: "card-body" });
    const bottom = part("bottom");
    const panel = make("div", { className: "card-panel" }, body, bottom);
    const number = make("span");
    const footer = make("footer", {}, part("footer"), number);

    const card = make("article", { className: "card face" }, header, panel, footer);
    card.dataset.category = entry.category;
    tray.append(card);

    const fitsOnOneLine = TITLE_POINT_SIZES.some((points) => {
      title.style.fontSize = `${points}pt`;
      return title.scrollWidth <= title.clientWidth;
    });
    title.classList.toggle("wrapped", !fitsOnOneLine);

    /**
     * Shows the content, and returns whether it fits.
     * @param {Element} content
     * @param {number} points
     */
    function holds(content, points) {
      body.style.fontSize = `${points}pt`;
      body.replaceChildren(content);
      content.querySelectorAll("table").forEach((table) => narrow(table, body.clientWidth));
      return content.clientHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth;
    }
    return { holds, number, body, bottom };
  }

  /**
   * Adds the optional blocks to the last card, up to the first that does not fit. The emblem fills
   * a large space that is left.
   * @param {HTMLElement} body
   * @param {Element[]} optional
   * @param {string} category
   */
  function fillRoom(body, optional, category) {
    const content = /** @type {HTMLElement} */ (body.firstElementChild);
    for (const block of optional) {
      content.append(block);
      if (content.clientHeight > body.clientHeight || body.scrollWidth > body.clientWidth) {
        block.remove();
        break;
      }
    }

    if (body.clientHeight - content.clientHeight > body.clientWidth * 0.45) {
      body.append(make("div", { className: "card-ornament" }, ...emblemOf(category)));
    }
  }

  /**
   * @param {BookEntry} entry
   * @param {Cast} cast
   */
  function contentOf(entry, cast) {
    const content = Spellpress.fillCard(entry, cast);
    content.querySelectorAll("[tabindex]").forEach((part) => part.removeAttribute("tabindex"));
    content.querySelectorAll("a").forEach((link) => link.replaceWith(...link.childNodes));
    for (const block of content.querySelectorAll(".block-body, .block-aside, .block-optional")) {
      Spellpress.marks.highlight(block);
    }

    // On a card, a value stands out by its colour.
    for (const value of content.querySelectorAll(".mark-value")) {
      value.textContent = value.textContent?.replace(/^\[(.*)\]$/, "$1") ?? "";
    }
    return content;
  }

  Spellpress.dealCards = (entry, tray, cast = Spellpress.casting.cast(entry)) => {
    let content = contentOf(entry, cast);
    const blocks = takeFixedBlocks(content);
    const optional = [...content.querySelectorAll(".block-optional")];
    optional.forEach((block) => block.remove());

    let card = addCard(entry, blocks, tray);
    const cards = [card];
    /** @param {Element} part */
    const fits = (part) => card.holds(part, CONTINUED_POINT_SIZE);

    let done = POINT_SIZES.some((points) => card.holds(content, points));
    while (!done) {
      content.remove();
      const parts = Spellpress.cutText(content, fits);
      fits(parts ? parts[0] : content);
      if (!parts) {
        break;
      }
      content = parts[1];
      card = addCard(entry, blocks, tray);
      card.bottom.remove();
      cards.push(card);
      done = fits(content);
    }

    fillRoom(card.body, optional, entry.category);
    if (cards.length > 1) {
      cards.forEach(({ number }, index) => number.append(`${index + 1}/${cards.length}`));
    }
  };
})();
