// Marks worked-out values, dice and saves in a record's text.
"use strict";
/* global Spellpress */

(() => {
  const { make } = Spellpress;
  const INLINE = "a, strong, em, u, s, code, sup, sub, mark, img";

  // As src/pdf/text/highlights.c finds them.
  const DICE =
    /\b\d*d(?:\d+|%)(?:x\d+)?(?: ?[+–−-] ?\d+\b(?!\/| (?:points? )?per | for ))?(?!\w)/;
  const DIFFICULTY = /\bDC \d+\b(?! ?\+)/;
  const SAVE = /(?<=[^.!?: ] +)[A-Z][a-z]{2,} (?:saving throws?|saves?|negates|half|partial)\b/;
  const HIGHLIGHT = new RegExp(`(${DICE.source}|${DIFFICULTY.source}|${SAVE.source})`);

  /** @param {string} text */
  const value = (text) => make("mark", { className: "mark-value" }, text);

  /**
   * The words as amounts quote them, and where each text node starts in them.
   * @param {Node} parent
   * @param {{text: string, runs: {node: Text, start: number}[]}} flat
   */
  function flatten(parent, flat = { text: "", runs: [] }) {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        flat.runs.push({ node, start: flat.text.length });
        flat.text += node.data;
      } else if (node instanceof Element) {
        flatten(node, flat);
        flat.text += node.matches(INLINE) ? "" : "\n";
      }
    }
    return flat;
  }

  /**
   * Where the amount's rule ends; or -1.
   * @param {string} flat
   * @param {Amount} amount
   */
  function endOfRule(flat, { text, skip }) {
    const pieces = flat.split(text, skip + 2);
    return pieces.length > skip + 1 ? pieces.slice(0, -1).join(text).length + text.length : -1;
  }

  Spellpress.marks = {
    value,

    withAmounts(html, amounts) {
      const content = make("div", { innerHTML: html });
      const { text, runs } = flatten(content);
      const placed = amounts.map((amount) => ({ amount, end: endOfRule(text, amount) }));

      // From the last to the first, so that a cut moves no place that is still to come.
      const added = [];
      for (const { amount, end } of placed.sort((a, b) => a.end - b.end).reverse()) {
        const run = runs.find(({ node, start }) => end > start && end <= start + node.length);
        if (run) {
          run.node.splitText(end - run.start).before(" ", value(`[${amount.shown}]`));
        } else {
          added.unshift(make("p", {}, `${amount.text} `, value(`[${amount.shown}]`)));
        }
      }
      content.append(...added);
      return content.innerHTML;
    },

    description: (entry) => entry.description ?? entry.html.slice(...(entry.descriptionAt ?? [])),

    highlight(element) {
      for (const { node } of flatten(element).runs) {
        const pieces = node.data.split(HIGHLIGHT);
        if (pieces.length > 1 && !node.parentElement?.closest("mark, code")) {
          node.replaceWith(...pieces.map((piece, i) => (i % 2 ? make("b", {}, piece) : piece)));
        }
      }
    },
  };
})();
