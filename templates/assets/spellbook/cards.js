// Lays a record out on cards. Text that is too long shrinks, and then continues on more cards.
"use strict";
/* global Spellpress */

(() => {
  const { make } = Spellpress;
  const POINT_SIZES = [9, 8.5, 8, 7.5, 7, 6.5];
  const CONTINUED_POINT_SIZE = 7;
  const LEAST_TABLE_SCALE = 0.75;

  // A long run without spaces, as in Chinese, may be cut anywhere.
  const WORD = /\S{1,24}/gu;

  // These move whole to the next card, unless they are too long for any.
  const UNBROKEN = "tr, dl > div, h2, h3, h4, h5, h6";

  /** @typedef {{node: Node, offset: number}} Point */

  /** @param {BookEntry} entry */
  function contentOf(entry) {
    const content = Spellpress.entries.render(entry);
    content.querySelectorAll(".block-title, .block-subtitle").forEach((part) => part.remove());
    content.querySelectorAll("[tabindex]").forEach((part) => part.removeAttribute("tabindex"));
    content.querySelectorAll("a").forEach((link) => link.replaceWith(...link.childNodes));

    const description = content.querySelector(".block-body");
    if (description && entry.cardText) {
      description.innerHTML = entry.cardText;
    }
    return content;
  }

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

  /**
   * @param {BookEntry} entry
   * @param {HTMLElement} tray
   */
  function addCard(entry, tray) {
    const number = make("span");
    const subtitle = make("p", {}, make("i", {}, entry.subtitle), number);
    const header = make("header", {}, make("h2", {}, entry.name), subtitle);
    const body = make("div", { className: "card-body" });
    const card = make("article", { className: "card" }, header, body);
    card.dataset.category = entry.category;
    tray.append(card);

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
    return { holds, number };
  }

  /**
   * Where each word and image starts. A table's head is repeated, so it is never cut.
   * @param {Node} node
   * @returns {Point[]}
   */
  function pointsIn(node) {
    if (node instanceof Text) {
      return [...node.data.matchAll(WORD)].map(({ index }) => ({ node, offset: index ?? 0 }));
    }
    if (node.nodeName === "IMG") {
      return [{ node, offset: 0 }];
    }
    return node.nodeName === "THEAD" ? [] : [...node.childNodes].flatMap(pointsIn);
  }

  /**
   * The same place, but outside the elements that begin there, so that none is left empty.
   * @param {Point} point
   */
  function hoisted({ node, offset }) {
    while (node.parentNode) {
      const previous = node.childNodes[offset - 1];
      if (offset > 0 && previous?.nodeName !== "THEAD") {
        break;
      }
      offset = [...node.parentNode.childNodes].indexOf(/** @type {ChildNode} */ (node));
      node = node.parentNode;
    }
    return { node, offset };
  }

  /**
   * @param {Element} content
   * @param {Point} point
   * @param {"before" | "after"} side
   */
  function copyPart(content, point, side) {
    const { node, offset } = hoisted(point);
    const range = new Range();
    range.selectNodeContents(content);
    if (side === "before") {
      range.setEnd(node, offset);
    } else {
      range.setStart(node, offset);
    }
    return make("div", {}, range.cloneContents());
  }

  /**
   * The part from `point` on, with the table head, cells and item number that lead up to it.
   * @param {Element} content
   * @param {Point} point
   */
  function continuation(content, point) {
    const rest = copyPart(content, point, "after");
    const { node, offset } = hoisted(point);

    // Each element that was cut is the first child of the copy of its parent.
    /** @type {Node[]} */
    const path = [];
    for (let at = node; at.parentNode; at = at.parentNode) {
      path.unshift(at);
    }

    let copy = rest.firstChild;
    path.forEach((original, depth) => {
      const inner = copy?.firstChild ?? null;
      const cutAt = path[depth + 1] ?? original.childNodes[offset];
      const passed = [...original.childNodes].indexOf(/** @type {ChildNode} */ (cutAt));

      if (original instanceof HTMLTableElement && copy instanceof Element && original.tHead) {
        copy.prepend(original.tHead.cloneNode(true));
      } else if (copy instanceof HTMLTableRowElement) {
        copy.prepend(...Array.from({ length: passed }, () => make("td")));
      } else if (copy instanceof HTMLOListElement) {
        copy.start += passed;
      }
      copy = inner;
    });
    return rest;
  }

  /**
   * The last point, after the first, such that all before it fits. Null if there is only one.
   * @param {Element} content
   * @param {(part: Element) => boolean} fits
   */
  function findCut(content, fits) {
    const points = pointsIn(content);
    let low = 1;
    let high = points.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (fits(copyPart(content, points[middle], "before"))) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }

    const whole = points[low]?.node.parentElement?.closest(UNBROKEN);
    const movable = whole && !whole.contains(points[0].node);
    return movable ? { node: whole, offset: 0 } : (points[low] ?? null);
  }

  Spellpress.dealCards = (entry, tray) => {
    let content = contentOf(entry);
    let card = addCard(entry, tray);
    if (POINT_SIZES.some((points) => card.holds(content, points))) {
      return;
    }

    const cards = [card];
    /** @param {Element} part */
    const fits = (part) => card.holds(part, CONTINUED_POINT_SIZE);

    while (!fits(content)) {
      content.remove();
      const cut = findCut(content, fits);
      fits(cut ? copyPart(content, cut, "before") : content);
      if (!cut) {
        break;
      }
      content = continuation(content, cut);
      card = addCard(entry, tray);
      cards.push(card);
    }
    cards.forEach(({ number }, index) => number.append(`${index + 1}/${cards.length}`));
  };
})();
