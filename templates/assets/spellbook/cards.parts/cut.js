// Cuts formatted text in two, so that it can continue on another card.
"use strict";
/* global Spellpress */

(() => {
  const { make } = Spellpress;

  // A long run without spaces, as in Chinese, may be cut anywhere.
  const WORD = /\S{1,24}/gu;

  // These move whole to the next card, unless they are too long for any.
  const UNBROKEN = "tr, dl > div, h2, h3, h4, h5, h6";

  /** @typedef {{node: Node, offset: number}} Point */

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

  Spellpress.cutText = (content, fits) => {
    const cut = findCut(content, fits);
    return cut && [copyPart(content, cut, "before"), continuation(content, cut)];
  };
})();
