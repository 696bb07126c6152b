// Finds names that look like words which match nothing, such as "cure lite wounds".
"use strict";
/* global Spellpress */

(() => {
  const MOST_OFFERED = 3;

  /** The share of their pairs of letters that two texts must have in common. */
  const LEAST_LIKENESS = 0.5;

  /** @type {WeakMap<Search.Entry, Set<string>>} */
  const pairsByEntry = new WeakMap();

  /** @param {string} text */
  function pairsOf(text) {
    const letters = ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, " ");
    return new Set(Array.from(letters.slice(1), (_, at) => letters.slice(at, at + 2)));
  }

  /**
   * @param {string[]} typed pairs of letters
   * @param {Search.Entry} entry
   */
  function likeness(typed, entry) {
    const pairs = pairsByEntry.get(entry) ?? pairsOf(entry.name);
    pairsByEntry.set(entry, pairs);
    return (2 * typed.filter((pair) => pairs.has(pair)).length) / (typed.length + pairs.size);
  }

  Spellpress.similarNames = (words, entries) => {
    const typed = [...pairsOf(words)];
    return entries
      .map((entry) => ({ entry, share: likeness(typed, entry) }))
      .filter(({ share }) => share >= LEAST_LIKENESS)
      .sort((a, b) => b.share - a.share)
      .slice(0, MOST_OFFERED)
      .map(({ entry }) => entry);
  };
})();
